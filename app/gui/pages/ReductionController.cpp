#include "app/gui/pages/ReductionController.h"

#include "app/formats/RequestSettings.h"
#include "app/formats/numbers/NumberList.h"
#include "app/gui/FreedElsewhere.h"
#include "app/gui/pages/NumbersController.h"
#include "cuda/reduction/Catalogue.h"
#include "ui/pages/reduction/ControlBar.h"
#include "ui/pages/reduction/DetailsBar.h"
#include "ui/pages/reduction/TimingPanel.h"
#include "ui/views/block/BlockPicture.h"
#include "ui/views/source/FindingsPanel.h"
#include "ui/views/source/SourcePanel.h"
#include "ui/widgets/Text.h"

#include <QScopedValueRollback>

namespace ww::app {

ReductionController::ReductionController(Session& session, ui::ReductionPage& page, QObject* parent)
    : PageController(session, parent), m_page(page) {
    new NumbersController(session, page, this);
    connect(&session, &Session::requestChanged, this, &ReductionController::follow);
    connect(&m_progressDelay, &ProgressDelay::progressed, &page.controls(),
            &ui::ControlBar::showProgress);
    connect(&m_progressDelay, &ProgressDelay::finished, &page.controls(),
            &ui::ControlBar::hideProgress);

    connect(&page.controls(), &ui::ControlBar::changed, this, &ReductionController::readControls);
    connect(&page.controls(), &ui::ControlBar::cancelRequested, this, [this] {
        cancel();
        if (m_pictureCurrent) m_page.showOutcome(m_session.report());
    });
    connect(&page, &ui::ReductionPage::watchChosen, this, &ReductionController::watch);
    connect(&page, &ui::ReductionPage::largeNRequested, this, &ReductionController::tryLargeN);
    connect(&page.findings(), &ui::FindingsPanel::findingChosen, this,
            [this](const Finding& finding) {
                if (finding.moment) goTo(*finding.moment);
                m_page.source().showCulprits(finding.lines());
            });
    connect(&page.findings(), &ui::FindingsPanel::forceGpuRequested, this, [this] {
        if (!m_launchesCurrent) return; // the offer was for another kernel
        rerun([](Request& request) { request.forceGpu = true; });
    });
    connect(&page.findings(), &ui::FindingsPanel::usualOrderRequested, this,
            [this] { rerun([](Request& request) { request.order.reset(); }); });
    connect(&page.findings(), &ui::FindingsPanel::anotherOrderRequested, this, [this] {
        rerun([](Request& request) { request.order = request.order.value_or(0) + 1; });
    });
}

void ReductionController::open(const Settings& settings) {
    Settings ofRequest = settings;
    const std::string details = ofRequest["show"];
    ofRequest.erase("show");
    Request request = requestOf(ofRequest, Session::openingRequest());
    m_page.details().setNames(details);
    request.backend = m_session.request().backend;
    m_session.setRequest(m_session.runner().measurements().recognise(std::move(request)));
}

Settings ReductionController::settings() const {
    Settings all = settingsOf(m_session.request());
    if (std::string details = m_page.details().names(); !details.empty())
        all["show"] = std::move(details);
    return all;
}

Facts ReductionController::facts(int step) const {
    return m_pictureCurrent ? m_session.report()->facts(step) : Facts();
}

void ReductionController::readControls() {
    m_launchesCurrent = false;
    try {
        const Request& last = m_session.request();
        Request next = m_page.controls().applyTo(last);
        // The watched block may not exist in another launch.
        if (std::tie(next.variant, next.n, next.block, next.grid, next.type, next.device) !=
                std::tie(last.variant, last.n, last.block, last.grid, last.type, last.device) ||
            next.user != last.user)
            next.watch = {};
        next.forceGpu = false;
        const QScopedValueRollback editing(m_editor, Editor::Controls);
        m_session.setRequest(std::move(next));
    } catch (const Error& error) {
        refuse(error);
    }
}

void ReductionController::tryLargeN() {
    Request large = m_session.request();
    large.n = ui::TimingPanel::largeN;
    large.grid.reset();
    if (!large.user && findVariant(large.variant).grid == Variant::Grid::Tuned) large.block.reset();
    large.watch = {};
    m_session.setRequest(large);
}

void ReductionController::watch(const Watch& block) {
    if (!m_launchesCurrent || (m_pictureCurrent && block == m_session.request().watch)) return;
    rerun([&](Request& request) { request.watch = block; });
}

void ReductionController::goTo(const Moment& moment) {
    if (!m_launchesCurrent) return;
    watch(moment.watch);
    if (m_pictureCurrent)
        m_page.showMoment(moment);
    else
        m_wantedMoment = moment;
}

void ReductionController::rerun(const std::function<void(Request&)>& change) {
    Request next = m_session.request();
    change(next);
    const QScopedValueRollback editing(m_editor, Editor::Rerun);
    m_session.setRequest(std::move(next));
}

void ReductionController::follow(const Request& before) {
    const Request& now = m_session.request();
    if (m_editor != Editor::Rerun) m_launchesCurrent = false;
    // These choices bring other values with them.
    if (m_editor == Editor::Other || now.user != before.user || now.onToy() != before.onToy() ||
        now.input.listed != before.input.listed)
        m_page.controls().showRequest(now);
    m_pictureCurrent = false;
    m_wantedMoment.reset();
    m_page.controls().clearOutcome();
    run([this, request = now](Runner& runner, const Worker::Job& job) {
        if (request.input.listed) textOfList(request.input.listed); // ready for settings()
        std::shared_ptr<const ui::BlockPicture> picture;
        const auto send = [&](Report report, bool measuring) {
            const auto sent = freedElsewhere(std::make_shared<const Report>(std::move(report)));
            if (!picture) picture = freedElsewhere(ui::BlockPicture::of(sent));
            job.deliver([this, sent, picture, measuring] { present(sent, picture, measuring); });
        };
        const auto preview = [&](const Report& early) { send(early, true); };
        send(runner.run(request, job.progress, preview), false);
    });
}

void ReductionController::present(const std::shared_ptr<const Report>& report,
                                  const std::shared_ptr<const ui::BlockPicture>& picture,
                                  bool measuring) {
    m_session.setReport(report);
    m_launchesCurrent = m_pictureCurrent = true;
    if (!noteAnswer()) {
        m_page.showOutcome(report, measuring);
    } else {
        m_page.showReport(report, picture, measuring);
        if (m_wantedMoment) m_page.showMoment(*m_wantedMoment);
        emit pictureShown();
    }
    if (!measuring) emit finished();
}

void ReductionController::showError(const Error& error) {
    m_pictureCurrent = false;
    m_page.controls().showRefusal(error);
    const bool inSource = dynamic_cast<const SourceError*>(&error) != nullptr;
    m_page.markOutOfDate(!m_session.report() ? ui::toText(error.message())
                         : inSource          ? tr("Out of date: this is the last source that ran.")
                                    : tr("Out of date. %1").arg(ui::toText(error.message())));
}

} // namespace ww::app
