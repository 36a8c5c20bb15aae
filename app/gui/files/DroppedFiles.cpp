#include "app/gui/files/DroppedFiles.h"

#include "app/formats/SourceFile.h"
#include "app/gui/MainWindow.h"
#include "app/gui/Warning.h"
#include "app/gui/files/FileMenu.h"
#include "app/gui/program/ProgramController.h"
#include "cuda/compiler/Toolkit.h"

#include <QDir>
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
    QStringList sources;
    QString work;
    for (const QUrl& url : drop->mimeData()->urls()) {
        const QString path = url.toLocalFile();
        if (QFileInfo(path).isDir() || QDir::match(sourcePatterns(), QFileInfo(path).fileName()))
            sources << path;
        else if (hasSuffix(path, {"warpwalk"}))
            work = path;
    }
    if (sources.isEmpty() && work.isEmpty()) return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop)
        attempt(m_window, [&] { sources.isEmpty() ? m_window.files().open(work) : open(sources); });
    return true;
}

void DroppedFiles::open(const QStringList& sources) {
    if (sources.size() == 1 && isLoneKernel(sources.first())) {
        m_window.openKernel(sources.first());
    } else {
        m_window.showPage("program");
        m_window.program().files().open(sources);
    }
}

} // namespace ww::app
