#include "app/gui/files/DroppedFiles.h"

#include "app/formats/SourceFile.h"
#include "app/gui/MainWindow.h"
#include "app/gui/Warning.h"
#include "app/gui/files/FileMenu.h"
#include "app/gui/program/ProgramController.h"
#include "cuda/compiler/Toolkit.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

namespace ww::app {
namespace {

bool hasSuffix(const QString& path, const QStringList& suffixes) {
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

/// A file with a main has launches of its own. In a guessed one, right code could seem faulty.
bool isLoneKernel(const QString& path) {
    return hasSuffix(path, {"cu", "cuh"}) && !QFileInfo(path).isDir() &&
           !(runsHostCode && definesMain(readSourceFile(path)));
}

} // namespace

DroppedFiles::DroppedFiles(MainWindow& window, QObject* parent)
    : QObject(parent), m_window(window) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

bool DroppedFiles::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QString path = drop->mimeData()->urls().value(0).toLocalFile();
    if (!hasSuffix(path, {"warpwalk"}) && !isNamedAsSource(path) && !QFileInfo(path).isDir())
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop) attempt(m_window, [&] { open(path); });
    return true;
}

void DroppedFiles::open(const QString& path) {
    if (hasSuffix(path, {"warpwalk"})) {
        m_window.files().open(path);
    } else if (isLoneKernel(path)) {
        m_window.openKernel(path);
    } else {
        m_window.showPage("program");
        m_window.program().files().open(path);
    }
}

} // namespace ww::app
