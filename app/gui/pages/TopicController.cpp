#include "app/gui/pages/TopicController.h"

#include "ui/widgets/ProgressRow.h"
#include "ui/widgets/Text.h"

namespace ww::app {

TopicController::TopicController(Session& session, const std::string& name)
    : PageController(session), m_topic(session.topic(name)), m_page(new ui::TopicPage) {
    ui::ProgressRow* progress = &m_page->progress();
    connect(&m_progressDelay, &ProgressDelay::progressed, progress, &ui::ProgressRow::showProgress);
    connect(&m_progressDelay, &ProgressDelay::finished, progress, &QWidget::hide);
    connect(progress, &ui::ProgressRow::cancelRequested, this, &TopicController::cancel);
    connect(m_page, &ui::TopicPage::changed, this, &TopicController::start);
}

Settings TopicController::settings() const {
    Settings all = m_topic.controls;
    all["scene"] = m_topic.scene;
    return all;
}

void TopicController::open(const Settings& settings) {
    Settings own = settings;
    ui::Scene& scene = m_page->findScene(ui::toText(own["scene"]));
    own.erase("scene");
    scene.setSettings(own);
    m_page->turnTo(scene);
    start();
}

Facts TopicController::facts(int step) const {
    const bool shown = m_page->isCurrent() && step >= 0 && step < m_page->playhead().steps();
    return shown ? m_page->scene().facts(step) : Facts();
}

void TopicController::readControls() {
    m_topic = {m_page->scene().objectName().toStdString(), m_page->scene().settings()};
}

void TopicController::start() try {
    readControls();
    run(m_jobs.at(&m_page->scene())());
} catch (const Error& error) {
    refuse(error);
}

void TopicController::present() {
    m_page->refresh();
    if (noteAnswer())
        emit pictureShown();
    else
        emit pictureCompleted();
}

void TopicController::showError(const Error& error) {
    if (answered())
        m_page->showProblem(ui::toText(error.message()));
    else
        markOutOfDate(ui::toText(error.message()));
}

} // namespace ww::app
