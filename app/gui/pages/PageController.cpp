#include "app/gui/pages/PageController.h"

#include <algorithm>
#include <utility>

namespace ww::app {

PageController::PageController(Session& session, QObject* parent)
    : QObject(parent), m_session(session) {
    connect(&m_progressDelay, &ProgressDelay::ranOut, this, [this] {
        if (!m_answered) markOutOfDate(tr("Running the kernel…"));
    });
}

void PageController::run(Run work) {
    m_answered = false;
    m_progressDelay.start(tr("Running"));
    m_worker.start([&runner = m_session.runner(),
                    work = std::move(work)](const Worker::Job& job) { work(runner, job); },
                   [this](const Error& error) { fail(error); });
}

void PageController::refuse(const Error& error) {
    m_worker.cancel();
    m_answered = false;
    fail(error);
}

void PageController::fail(const Error& error) {
    m_progressDelay.stop();
    showError(error);
    emit failed(error);
}

void PageController::cancel() {
    m_worker.cancel();
    if (!m_answered) markOutOfDate(tr("Cancelled. Change any control to run again."));
}

bool PageController::noteAnswer() { return !std::exchange(m_answered, true); }

bool PageController::busy() const {
    return std::ranges::any_of(findChildren<Worker*>(), &Worker::busy);
}

} // namespace ww::app
