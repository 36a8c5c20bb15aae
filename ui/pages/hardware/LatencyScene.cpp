#include "ui/pages/hardware/LatencyScene.h"

#include "ui/pages/hardware/IssueView.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/views/CellKey.h"
#include "ui/views/Chart.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>

#include <algorithm>

namespace ww::ui {

LatencyScene::LatencyScene()
    : Scene("latency", tr("Hiding latency")), m_view(new IssueView), m_chart(new Chart),
      m_smPanel(panelOf(tr("One SM"), m_view)), m_chartPanel(panelOf(tr("GPU"), m_chart)) {
    controls().addNumber("warps", tr("Resident warps"), 16, 1, 64);
    controls().addChoice("loads", tr("Loads in flight a thread"), {{"1", "1"}, {"4", "4"}});

    const auto symbol = [](WarpIssue::State state) {
        return [state](QPainter& painter, const QRectF& box) {
            IssueView::drawState(painter, box, state);
        };
    };
    m_smPanel->body()->addWidget(
        new CellKey({{symbol(WarpIssue::State::Loads), tr("loads")},
                     {symbol(WarpIssue::State::Waits), tr("waits")},
                     {symbol(WarpIssue::State::Adds), tr("adds")},
                     {symbol(WarpIssue::State::Ready), tr("ready, not chosen")}}),
        0, Qt::AlignRight);
    m_smPanel->setNote(
        tr("modelled: a load takes %1 cycles here, hundreds on a GPU").arg(WarpIssue::loadCycles));
    m_chart->setObjectName("bandwidth-by-warps");
    addPanelRow({{m_smPanel, 65}, {m_chartPanel, 35}});
}

LatencyScene::Question LatencyScene::question() const {
    return {controls().count("warps"), controls().count("loads")};
}

void LatencyScene::showAnswer(const Answer& answer) {
    m_answer = answer;
    m_view->setIssue(answer.issue);
    m_chart->setCursorAt(answer.issue.warps());
    if (!answer.readings) return;

    Chart::Content content{.x = {tr("resident warps an SM")},
                           .y = {tr("GB/s read")},
                           .origin = originText(*answer.readings),
                           .legend = Qt::AlignBottom | Qt::AlignRight};
    for (int warps = 0; warps <= 64; warps += 16) content.x.ticks[warps] = QString::number(warps);
    double most = 0;
    for (const auto& [loads, rates] : answer.bandwidth) {
        Chart::Series& line = content.series.emplace_back();
        line.name = loads == 1 ? tr("1 load") : tr("%1 loads").arg(loads);
        for (const auto& [warps, rate] : rates) line.points.append(QPointF(warps, rate));
        most = std::max(most, line.points.back().x());
    }
    if (const double peak = answer.readings->device.peakGigabytesPerSecond; peak > 0)
        content.series.push_back({tr("peak"), {{0, peak}, {most, peak}}, true});
    m_chartPanel->setNote(content.origin);
    m_chart->setContent(std::move(content));
}

QStringList LatencyScene::stepNames() const {
    QStringList names;
    for (int step = 1; step <= cycleSteps; ++step) names << QString::number(step * cyclesPerStep);
    return names << tr("SM") << tr("GPU");
}

void LatencyScene::showFrame(const Frame& frame) {
    m_view->setCycle(frame.position() * cyclesPerStep);
}

int LatencyScene::issued(int step, WarpIssue::State kind) const {
    int count = 0;
    for (int cycle = step * cyclesPerStep; cycle < (step + 1) * cyclesPerStep; ++cycle)
        if (const auto warp = m_answer.issue.issuing(0, cycle);
            warp && m_answer.issue.states[*warp][cycle] == kind)
            ++count;
    return count;
}

std::optional<LatencyScene::GpuFigures> LatencyScene::gpuFigures() const {
    const auto own = m_answer.bandwidth.find(m_answer.issue.loads);
    if (own == m_answer.bandwidth.end()) return std::nullopt;
    const auto nearest = std::ranges::min_element(own->second, {}, [&](const auto& point) {
        return std::abs(static_cast<double>(point.first) - m_answer.issue.warps());
    });
    GpuFigures figures{nearest->first, nearest->second};
    for (const auto& line : m_answer.bandwidth)
        for (const auto& point : line.second) figures.best = std::max(figures.best, point.second);
    const auto enough = std::ranges::find_if(
        own->second, [&](const auto& point) { return point.second >= 0.9 * figures.best; });
    if (enough != own->second.end()) figures.enoughWarps = enough->first;
    return figures;
}

QString LatencyScene::gpuCaption() const {
    const std::optional<GpuFigures> gpu = gpuFigures();
    if (!gpu || !m_answer.readings) return tr("There are no readings from a GPU yet.");
    const QString rate = bandwidthText(gpu->rate);
    const QString origin = originText(*m_answer.readings);
    if (!gpu->enoughWarps)
        return tr("At %1 warps an SM this kernel reads %2 (%3). At no occupancy does it reach 90% "
                  "of the other kernel's best rate.")
            .arg(gpu->warps)
            .arg(rate, origin);
    return tr("At %1 warps an SM this kernel reads %2 (%3). With %4 it passes 90% of the best "
              "rate: then memory is the limit, and more occupancy gains little.")
        .arg(gpu->warps)
        .arg(rate, origin)
        .arg(*gpu->enoughWarps);
}

QString LatencyScene::caption(int step) const {
    const WarpIssue& issue = m_answer.issue;
    if (step > cycleSteps) return gpuCaption();
    if (step == cycleSteps)
        return (issue.busyShare < 0.99
                    ? tr("Over a long run the model's schedulers issue in %1 of their cycles. More "
                         "loads in flight would fill the gaps, from more warps or from each warp.")
                    : tr("Over a long run the model's schedulers issue in %1 of their cycles. The "
                         "latency is hidden, and further warps would only wait their turn."))
            .arg(percentText(issue.busyShare));
    if (step == 0)
        return tr(
            "A warp issues its loads and must wait for the values. Its scheduler turns to any "
            "warp that is ready, at no cost: every resident warp keeps its registers.");
    const int busy = issued(step, WarpIssue::State::Loads) + issued(step, WarpIssue::State::Adds);
    QString words = tr("Cycles %1–%2: scheduler 0 issues in %3 of them. In the others, every warp "
                       "that it has is waiting for a load.");
    if (busy == 0)
        words = tr("Cycles %1–%2: scheduler 0 issues in %3 of them. Every warp that it has waits "
                   "for memory, so the latency shows as idle time.");
    if (busy == cyclesPerStep)
        words = tr("Cycles %1–%2: scheduler 0 issues in all %3. No load is any faster, but there "
                   "is other work to do while it is under way.");
    return words.arg(step * cyclesPerStep).arg((step + 1) * cyclesPerStep - 1).arg(busy);
}

Scene::Source LatencyScene::source() const { return Source::builtIn("hardware/latency.cu"); }

std::vector<int> LatencyScene::lines(int step) const {
    const bool one = m_answer.issue.loads == 1;
    const bool whole = step >= cycleSteps;
    std::vector<int> found;
    if (whole || issued(step, WarpIssue::State::Loads) > 0)
        found = source().linesWith(one ? "v = in[i]" : "= in[i + ");
    // A warp that waits stands at the line that needs the value.
    if (whole || found.empty() || issued(step, WarpIssue::State::Adds) > 0)
        found.push_back(source().linesWith(one ? "+= add(v)" : "+= add(a)").front());
    return found;
}

Facts LatencyScene::facts(int /*step*/) const {
    const WarpIssue& issue = m_answer.issue;
    Facts all{{"warps", issue.warps()},
              {"warps_per_scheduler", divideUp(issue.warps(), schedulersPerSm)},
              {"load_cycles", WarpIssue::loadCycles},
              {"busy_percent", 100 * issue.busyShare}};
    if (const std::optional<GpuFigures> gpu = gpuFigures()) {
        all["measured_warps"] = gpu->warps;
        all["gigabytes_per_second"] = gpu->rate;
        all["percent_of_best"] = 100 * gpu->rate / gpu->best;
        if (gpu->enoughWarps) all["warps_for_90_percent"] = *gpu->enoughWarps;
    }
    return all;
}

} // namespace ww::ui
