#pragma once

#include "cuda/support/Message.h"

#include <QSaveFile>

namespace ww::app {

/// Replaces a file whole or not at all. Throws an Error that names it and the cause.
inline void writeFile(const QString& path, const QByteArray& contents) {
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a short write and a failed flush, and keeps the cut file.
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() ||
        !file.flush() || !file.commit())
        throw Error(Engine::tr("Cannot write %1: %2")
                        .arg(path.toStdString())
                        .arg(file.errorString().toStdString()));
}

} // namespace ww::app
