#include "app/gui/files/WorkKeeper.h"

#include "app/formats/RequestOptions.h"
#include "app/gui/MainWindow.h"
#include "app/gui/pages/ReductionController.h"
#include "ui/widgets/Text.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

namespace ww::app {
namespace {

/// It alone has an editor, which keeps what Settings leave out.
constexpr const char* editorPage = "reduction";

} // namespace

WorkKeeper::WorkKeeper(MainWindow& window, QObject* parent) : QObject(parent), m_window(window) {}

SavedWork WorkKeeper::gather() const {
    SavedWork work{.page = m_window.pageName().toStdString(),
                   .step = m_window.current().page().playhead().frame().step,
                   .measurements = m_window.runner().measurements().gathered()};
    for (const QString& name : m_window.openedPages())
        work.pages[name.toStdString()] = m_window.controller(name).settings();
    MeasurementStore& store = m_window.runner().measurements();
    std::ignore = store.recognise(m_window.session().request()); // it may not have run yet
    const MeasurementStore::Contents known = store.contents();
    for (const auto& [page, settings] : work.pages)
        for (const auto& [name, value] : settings) {
            if (!name.ends_with("code")) continue;
            const std::string digest = digestOf(value);
            if (known.ownKernels.contains(digest))
                work.ownKernels[digest] = known.ownKernels.at(digest);
            if (known.headers.contains(digest)) work.headers[digest] = known.headers.at(digest);
        }
    return work;
}

void WorkKeeper::show(SavedWork work) { setUp(work, {.opened = std::move(work.measurements)}); }

void WorkKeeper::setUp(const SavedWork& work, MeasurementStore::Contents contents) {
    MeasurementStore& store = m_window.runner().measurements();
    MeasurementStore::Contents before = store.contents();
    SavedWork undo = gather();
    std::erase_if(undo.pages, [&](const auto& page) {
        return page.first == editorPage || !work.pages.contains(page.first);
    });
    contents.headers = work.headers;
    // First, so that no page starts to measure what the file has brought.
    store.replace(std::move(contents));
    try {
        setUpPages(work);
    } catch (const Error&) {
        store.replace(std::move(before));
        setUpPages(undo);
        throw;
    }
    m_window.showPage(ui::toText(work.page));
    PageController* shown = &m_window.current();
    m_awaitingPicture = std::make_unique<QObject>();
    connect(
        shown, &PageController::pictureShown, m_awaitingPicture.get(),
        [shown, step = work.step] {
            ui::Playhead& playhead = shown->page().playhead();
            playhead.showStep(std::min(step, playhead.steps()));
        },
        Qt::SingleShotConnection);
}

/// The editor's page comes last: once it is set, nothing can fail that would have to undo it.
void WorkKeeper::setUpPages(const SavedWork& work) {
    for (const auto& [name, settings] : work.pages)
        if (name != editorPage) m_window.setUpPage(ui::toText(name), settings);
    if (work.pages.contains(editorPage)) m_window.reduction().open(work.pages.at(editorPage));
}

void WorkKeeper::measureAfresh() {
    m_window.runner().measurements().measureAfresh();
    SavedWork work = gather();
    work.pages.erase(editorPage);
    setUpPages(work);
    m_window.session().setRequest(m_window.session().request());
}

QString WorkKeeper::lastStatePath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/warpwalk/last.warpwalk";
}

void WorkKeeper::keepLastState() const {
    SavedWork work = gather();
    // What this machine measured, it can measure again.
    work.measurements = m_window.runner().measurements().contents().opened;
    QFileInfo(lastStatePath()).dir().mkpath(".");
    writeWork(work, lastStatePath());
}

void WorkKeeper::restoreLastState() {
    const QFileInfo state(lastStatePath());
    if (!state.exists()) return;
    try {
        const SavedWork work = readWork(state.filePath());
        setUp(work, {.opened = work.measurements, .ownKernels = work.ownKernels});
    } catch (const Error& error) {
        const QString aside = state.dir().filePath(
            "unread-" + state.lastModified().toString("yyyyMMdd-hhmmss") + ".warpwalk");
        QFile::rename(state.filePath(), aside);
        throw Error(Engine::tr("The last state did not come back, and is kept as %1. %2")
                        .arg(aside.toStdString())
                        .arg(error.message()));
    }
    // A kernel's file that has been edited elsewhere since then is the truth.
    std::optional<UserKernel> kernel = m_window.session().request().user;
    if (!kernel || kernel->includeFolder.empty()) return;
    const QFileInfo file(QDir(ui::toText(kernel->includeFolder)), ui::toText(kernel->fileName));
    if (file.isFile() && file.lastModified() > state.lastModified()) {
        kernel->source = readKernelFile(file.filePath()).source;
        m_window.session().setUserKernel(kernel);
    }
}

} // namespace ww::app
