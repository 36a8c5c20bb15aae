#include "app/formats/TextFile.h"

#include "cuda/support/Limits.h"
#include "cuda/support/Message.h"

#include <QFile>
#include <QTextStream>

namespace ww::app {

void requireWithinLimit(qint64 bytes, qint64 maxBytes, const std::string& name) {
    if (bytes > maxBytes)
        throw Error(
            Engine::tr("%1 is longer than the limit of %2 MiB.").arg(name).arg(maxBytes >> 20));
}

QString readTextFile(const QString& path, qint64 maxBytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Engine::tr("%1 cannot be read: %2")
                        .arg(path.toStdString())
                        .arg(file.errorString().toStdString()));
    requireWithinLimit(file.size(), maxBytes, path.toStdString());
    // A pipe has no size.
    const QByteArray bytes = file.read(file.size() > 0 ? file.size() : maxBytes + 1);
    requireWithinLimit(bytes.size(), maxBytes, path.toStdString());
    return QTextStream(bytes).readAll().replace("\r\n", "\n").replace('\r', '\n');
}

QString readSourceFile(const QString& path) {
    return readTextFile(path, limits::sourceBytes).replace(QChar::Nbsp, u' ');
}

} // namespace ww::app
