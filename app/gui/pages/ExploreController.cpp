#include "app/gui/pages/ExploreController.h"

#include "app/formats/RecordingFile.h"
#include "app/formats/RequestSettings.h"
#include "app/gui/pages/ExploreJob.h"
#include "app/process/GpuRunner.h"
#include "app/session/OwnSweep.h"
#include "ui/pages/explore/SweepBar.h"
#include "ui/widgets/Text.h"

#include <QScopeGuard>

#include <atomic>
#include <utility>

namespace ww::app {

using ui::SweepBar;

ExploreController::ExploreController(ui::ExplorePage* page, Session& session, QObject* parent)
    : PageController(session, parent), m_page(page), m_asked(session.exploration()),
      m_sweeper(std::make_shared<std::optional<Sweeper>>()) {
    SweepBar* bar = &page->bar();
    m_asked.sweep = bar->settings();
    connect(page, &ui::ExplorePage::shown, this, [this] {
        if (!std::exchange(m_started, true) || (m_studied && m_studied != m_session.request()))
            start();
    });
    const auto offer = [this, bar] {
        const std::optional<UserKernel>& own = m_session.request().user;
        bar->offerOwnKernel(own ? ui::toText(own->fileName) : QString());
        if (std::exchange(m_awaitsOwnKernel, false)) bar->chooseOwnKernel(true);
    };
    connect(&session, &Session::requestChanged, this, offer);
    offer();
    connect(bar, &SweepBar::settingsChanged, this, &ExploreController::start);
    connect(bar, &SweepBar::resumeRequested, this, &ExploreController::start);
    connect(bar, &SweepBar::measureRequested, this, [this] { changeSource(nullptr); });
    connect(bar, &SweepBar::recordingChosen, this, &ExploreController::openRecording);
    connect(bar, &SweepBar::cancelRequested, this, [this, bar] {
        cancel();
        bar->setState(SweepBar::State::Stopped);
    });
    connect(&m_worker, &Worker::progressed, bar, &SweepBar::setProgress);
}

Settings ExploreController::settings() const {
    const SweepSettings& asked = m_asked.sweep;
    Settings all{{"variant", asked.variant},
                 {"n", std::to_string(asked.n)},
                 {"block", std::to_string(asked.block)},
                 {"type", typeNames(asked.type)},
                 {"op", operationNames(asked.op)}};
    if (m_page->bar().exploresOwnKernel()) all["explores"] = "own";
    return all;
}

void ExploreController::open(const Settings& settings) {
    Settings ofSweep = settings;
    const bool own = ofSweep.erase("explores") > 0;
    setSettings(sweepSettingsOf(requestOf(ofSweep, sweepRequest({}))));
    exploreOwnKernel(own);
    const std::shared_ptr<const Recording> saved = m_session.runner().measurements().openedSweeps();
    if (std::exchange(m_savedSweeps, saved) != saved)
        changeSource(saved);
    else
        start();
}

void ExploreController::setSettings(const SweepSettings& settings) {
    m_page->bar().setSettings(settings);
    m_asked.sweep = m_page->bar().settings();
}

void ExploreController::exploreOwnKernel(bool own) {
    m_page->bar().chooseOwnKernel(own);
    m_awaitsOwnKernel = own && !m_page->bar().exploresOwnKernel();
}

void ExploreController::studyOwnKernel() {
    m_studied = m_session.request();
    run([this, request = *m_studied](Runner& runner, const Worker::Job& job) {
        const auto show = [&](const ShapeStudy& study) {
            job.deliver([this, study] {
                m_page->setStudy(study);
                if (noteAnswer()) emit pictureShown();
            });
        };
        ShapeStudy study = sweepOwnKernel(runner, request, SweepKind::Shapes, job.progress, show);
        for (const GpuModel& device : knownGpus()) {
            show(study);
            if (device.capability >= request.arch)
                study.occupancy.push_back(
                    studyOccupancy(device, ownNeeds(runner, request, device, {job.progress.stop})));
        }
        show(study);
        job.deliver([this] { m_page->bar().setState(SweepBar::State::Done); });
    });
}

void ExploreController::openRecording(const QString& path) {
    m_reader.start(
        [this, path](const Worker::Job& job) {
            job.deliver([this, recording = readRecording(path)] { useRecording(recording); });
        },
        [this](const Error& error) { m_page->setProblem(ui::toText(error.message())); });
}

void ExploreController::useRecording(Recording recording) {
    m_session.runner().useRecording(std::move(recording));
    changeSource(m_session.runner().recording());
    emit recordingOpened();
}

void ExploreController::changeSource(std::shared_ptr<const Recording> recording) {
    m_asked.recording = std::move(recording);
    m_sweeper = std::make_shared<std::optional<Sweeper>>();
    start();
}

void ExploreController::start() {
    m_asked.sweep = m_page->bar().settings();
    if (!m_started) return;
    m_page->setProblem({});
    m_page->bar().setState(SweepBar::State::Running);
    m_studied.reset();
    if (m_page->bar().exploresOwnKernel()) return studyOwnKernel();
    run([this, slot = m_sweeper, asked = m_asked](Runner& runner, const Worker::Job& job) {
        sweep(runner, *slot, asked.recording, asked.sweep, job);
    });
}

void ExploreController::showError(const Error& error) {
    m_page->setProblem(ui::toText(error.message()));
    m_page->bar().setState(SweepBar::State::Stopped);
}

void ExploreController::sweep(Runner& runner, std::optional<Sweeper>& sweeper,
                              const std::shared_ptr<const Recording>& chosen,
                              const SweepSettings& wanted, const Worker::Job& job) {
    const std::optional<GpuModel> gpu = gpuStatus(job.progress).device;
    if (!sweeper) sweeper.emplace(runner.compiler(), chosen || gpu ? chosen : runner.recording());
    const auto freeTheGpu = qScopeGuard([&sweeper] { sweeper->rest(); });
    // Points can come faster than the charts are rebuilt, so a state that is overtaken is skipped.
    const auto sent = std::make_shared<std::atomic<int>>(0);
    explore(*sweeper, wanted, gpu, job.progress, [&](const Exploration& exploration) {
        if (chosen || gpu) runner.measurements().note(exploration);
        job.deliver([this, exploration, sent, number = ++*sent] {
            const bool first = number == 1;
            if (first || number == *sent) m_page->setExploration(exploration);
            if (first) emit pictureShown();
        });
    });
    job.deliver([this] { m_page->bar().setState(SweepBar::State::Done); });
}

} // namespace ww::app
