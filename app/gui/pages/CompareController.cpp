#include "app/gui/pages/CompareController.h"

#include "app/formats/RequestSettings.h"
#include "app/gui/FreedElsewhere.h"
#include "app/process/GpuRunner.h"
#include "ui/pages/compare/CompareBar.h"
#include "ui/views/block/BlockPicture.h"
#include "ui/widgets/ProgressRow.h"
#include "ui/widgets/Text.h"

#include <algorithm>
#include <utility>

namespace ww::app {
namespace {

Settings settingsFor(ui::Side side, const Settings& all) {
    const std::string prefix = ui::Sides::prefix(side);
    const std::string other = ui::Sides::prefix(side == ui::Left ? ui::Right : ui::Left);
    Settings own;
    Settings shared;
    for (const auto& [name, value] : all) {
        if (name.starts_with(prefix))
            own[name.substr(prefix.size())] = value;
        else if (!name.starts_with(other))
            shared[name] = value;
    }
    own.merge(shared);
    return own;
}

} // namespace

CompareController::CompareController(Session& session, QObject* parent)
    : PageController(session, parent), m_page(*new ui::ComparePage), m_sides(session.comparison()) {
    ui::ProgressRow* progress = &m_page.controls().progress();
    connect(&m_progressDelay, &ProgressDelay::progressed, progress, &ui::ProgressRow::showProgress);
    connect(&m_progressDelay, &ProgressDelay::finished, progress, &QWidget::hide);
    connect(progress, &ui::ProgressRow::cancelRequested, this, &CompareController::cancel);
    connect(&m_page.controls(), &ui::CompareBar::changed, this, &CompareController::readControls);
    connect(&m_page.controls(), &ui::CompareBar::swapRequested, this,
            &CompareController::swapSides);
    connect(&m_page, &ui::ComparePage::cameIntoView, this, &CompareController::followEditor);
    connect(&m_page, &ui::ComparePage::openRequested, this,
            [this](ui::Side side) { emit launchChosen(m_sides.requests[side]); });
}

Settings CompareController::settings() const {
    const ui::PerSide<Settings> each{settingsOf(m_sides.requests[ui::Left]),
                                     settingsOf(m_sides.requests[ui::Right])};
    Settings all;
    for (const ui::Side side : ui::bothSides)
        for (const auto& [name, value] : each[side]) {
            const auto other = each[1 - side].find(name);
            const bool shared = other != each[1 - side].end() && other->second == value;
            all[shared ? name : ui::Sides::prefix(side) + name] = value;
        }
    return all;
}

void CompareController::open(const Settings& settings) {
    ui::PerSide<Request> requests;
    for (const ui::Side side : ui::bothSides) {
        Request opening = Session::openingRequest();
        opening.variant = side == ui::Left ? "divergent" : "sequential";
        requests[side] = requestOf(settingsFor(side, settings), opening);
        requests[side].backend = m_session.request().backend;
    }
    m_sides.requests = requests;
    m_unreadable = {};
    m_sides.followsEditor = {};
    m_sides.touched.clear();
    m_page.controls().showRequests(m_sides.requests);
    start();
}

Facts CompareController::facts(int step) const {
    Facts all;
    for (const ui::Side side : ui::bothSides)
        for (const auto& [name, value] : m_reports[side] ? m_reports[side]->facts(step) : Facts())
            all[ui::Sides::prefix(side) + name] = value;
    return all;
}

void CompareController::readSharedControl(Request& request, const std::string& name) const {
    const std::string value = m_page.controls().shared().at(name);
    if (name == "device") {
        chooseDevice(request, value);
    } else if (name != "input") {
        request = requestOf({{name, value}}, request);
    } else if (const auto kind = inputKindNames.find(value)) {
        request.input = {{*kind, request.input.formula.seed}};
    } else if (!request.input.listed) {
        if (!m_session.request().input.listed)
            throw Error(Engine::tr("First give your numbers under Input on the Reduction page."));
        request.input = m_session.request().input;
        request.n = m_session.request().n;
        request.type = m_session.request().type;
    }
}

void CompareController::readControlsOf(ui::Side side, bool kernelChosen) {
    Settings own = m_page.controls().settingsOn(side);
    Request& request = m_sides.requests[side];
    const bool usersKernel = own.at("variant") == ui::CompareBar::own;
    if (kernelChosen) {
        m_sides.followsEditor[side] = usersKernel;
        request.backend = m_session.request().backend;
        request.user.reset();
    }
    if (m_sides.followsEditor[side] && m_session.request().user) {
        request.user = m_session.request().user;
        request.detectsOp = m_session.request().detectsOp && !m_sides.touched.contains("op");
        request.backend = m_session.request().backend;
    }
    if (usersKernel && !request.user)
        throw Error(Engine::tr("First choose Edit a copy, or open a file, on the Reduction page."));
    if (usersKernel) own.erase("variant");
    const Request before = std::exchange(request, requestOf(own, request));
    // The watched block may not exist in another launch.
    if (kernelChosen || request != before) request.watch = {};
}

void CompareController::readControls(const QString& changed) {
    const std::string name = changed.toStdString();
    if (m_page.controls().shared().contains(name)) m_sides.touched.insert(name);
    for (const ui::Side side : ui::bothSides) {
        m_unreadable[side].reset();
        try {
            readControlsOf(side, name == ui::Sides::prefix(side) + "variant");
        } catch (const Error& error) {
            m_unreadable[side] = error;
        }
        try {
            for (const std::string& touched : m_sides.touched)
                if (touched != name) readSharedControl(m_sides.requests[side], touched);
            if (!m_sides.touched.contains(name)) continue;
            m_sides.requests[side].watch = {};
            readSharedControl(m_sides.requests[side], name);
        } catch (const Error& error) {
            m_unreadable[side] = error;
        }
    }
    // These two bring other values with them.
    if ((name == "device" || name == "input") && !m_unreadable[ui::Left] &&
        !m_unreadable[ui::Right])
        m_page.controls().showRequests(m_sides.requests);
    start();
}

void CompareController::followEditor() {
    const Request& edited = m_session.request();
    const auto behind = [&](ui::Side side) {
        return m_unreadable[side] || (m_sides.followsEditor[side] && edited.user &&
                                      m_sides.requests[side].user != edited.user);
    };
    if (behind(ui::Left) || behind(ui::Right))
        readControls(m_sides.touched.contains("input") ? "input" : "");
}

void CompareController::swapSides() {
    std::ranges::reverse(m_sides.requests);
    std::ranges::reverse(m_sides.followsEditor);
    // A side that was still waiting for a kernel goes back to its variant.
    for (const ui::Side side : ui::bothSides)
        m_sides.followsEditor[side] &= m_sides.requests[side].user.has_value();
    m_unreadable = {};
    m_page.controls().showRequests(m_sides.requests);
    start();
}

void CompareController::start() {
    m_reports = {};
    run([this, requests = m_sides.requests, unreadable = m_unreadable](Runner& runner,
                                                                       const Worker::Job& job) {
        runBoth(runner, requests, unreadable, job);
    });
}

void CompareController::showError(const Error& error) {
    markOutOfDate(ui::toText(error.message()));
}

void CompareController::runBoth(Runner& runner, const ui::PerSide<Request>& requests,
                                const ui::PerSide<std::optional<Error>>& unreadable,
                                const Worker::Job& job) {
    const auto reportOf = [&](const Request& request) {
        return freedElsewhere(std::make_shared<const Report>(runner.run(request, job.progress)));
    };
    // Both pictures go up before a GPU is asked for either side's times.
    ui::ComparePage::Content content;
    std::optional<Error> refusal;
    for (const ui::Side side : ui::bothSides) {
        try {
            if (const std::optional<Error>& error = unreadable[side]) throw Error(*error);
            Request interpreted = requests[side];
            interpreted.backend = Backend::Sim;
            content.reports[side] = reportOf(interpreted);
            content.pictures[side] = freedElsewhere(ui::BlockPicture::of(content.reports[side]));
        } catch (const Error& error) {
            content.refusals[side] = ui::toText(error.message());
            refusal = error;
        }
    }
    if (!refusal)
        content.difference =
            ui::differenceOf(ui::toText(content.reports[ui::Left]->listing.source),
                             ui::toText(content.reports[ui::Right]->listing.source));
    job.deliver([this, content, refusal] {
        m_progressDelay.stop();
        noteAnswer();
        m_reports = content.reports;
        m_page.showContent(content);
        if (refusal)
            emit failed(*refusal);
        else
            emit pictureShown();
    });
    if (refusal) return;

    ui::ReportPair reports = content.reports;
    for (const ui::Side side : ui::bothSides) {
        const Request& request = requests[side];
        if (request.backend == Backend::Gpu ||
            (request.backend == Backend::Auto && !request.onToy() && gpuStatus().device))
            reports[side] = reportOf(request);
    }
    if (reports != content.reports)
        job.deliver([this, reports] { m_page.showOutcome(m_reports = reports); });
}

} // namespace ww::app
