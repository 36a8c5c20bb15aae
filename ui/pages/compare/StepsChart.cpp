#include "ui/pages/compare/StepsChart.h"

#include "ui/pages/reduction/StepPlot.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>

namespace ww::ui {
namespace {

QString provenanceOf(const Timing& timing) {
    const Configuration& made = timing.measurement.configuration;
    QString origin = originText(timing.origin, timing.device);
    if (timing.sameConfiguration) return origin;
    return StepsChart::tr("%1 with n = %2, grid %3, %4 %5")
        .arg(origin, sizeText(made.n), dimText(made.grid), toText(cudaTypeNames(made.type)),
             toText(operationNames(made.op)));
}

} // namespace

StepsChart::StepsChart()
    : Panel(tr("Cycles per step")),
      m_plot(new StepPlot([this](int step) { emit stepChosen(step); },
                          [this](int step) { return valuesAt(step); })),
      m_origins(plainLabel({}, Look::Caption)) {
    setAccessibleName(tr("Chart of both runs, step by step"));
    m_origins->setObjectName("origins");
    m_origins->setWordWrap(true);
    m_plot->legend->setVisible(true);
    body()->setSpacing(2);
    body()->addWidget(m_plot, 1);
    body()->addWidget(m_origins);
    plot();
}

bool StepsChart::takeCycles(const ReportPair& reports, StepCycles Measurement::* kind) {
    QStringList lines;
    for (const Side side : bothSides) {
        m_series[side].values = cyclesPerStep(reports[side].get(), kind);
        if (m_series[side].values.isEmpty()) return false;
        const Timing& timing = *reports[side]->timing;
        m_series[side].origin = provenanceOf(timing);
        lines << tr("%1: %2; %3 in all.")
                     .arg(Sides::name(side), m_series[side].origin,
                          durationText(timing.measurement.total.median).replace(u' ', QChar::Nbsp));
    }
    setTitle(kind == &Measurement::cyclesAlone ? tr("Cycles per step, block alone")
                                               : tr("Cycles per step"));
    m_origins->setText(lines.join('\n'));
    return true;
}

void StepsChart::takeCounts(const ReportPair& reports) {
    PerSide<bool> timed{};
    for (const Side side : bothSides) {
        const Report* report = reports[side].get();
        timed[side] = !cyclesPerStep(report, &Measurement::cyclesAlone).isEmpty();
        m_series[side] = {instructionsPerStep(report), tr("counted by the interpreter")};
    }
    setTitle(tr("Instructions per step"));
    m_origins->setText(timed[Left] == timed[Right]
                           ? tr("Counted, not timed: neither side has cycles.")
                       : timed[Left] ? tr("Counted, not timed: the right side has no cycles.")
                                     : tr("Counted, not timed: the left side has no cycles."));
}

void StepsChart::showReports(const ReportPair& reports, const QStringList& stepNames) {
    m_stepNames = stepNames;
    if (!takeCycles(reports, &Measurement::cyclesInGrid) &&
        !takeCycles(reports, &Measurement::cyclesAlone))
        takeCounts(reports);
    setAccessibleDescription(m_origins->text());
    plot();
}

void StepsChart::showStep(int step) {
    if (std::exchange(m_step, step) != step) plot();
}

QString StepsChart::valuesAt(int step) const {
    const auto text = [&](Side side) {
        const double value = m_series[side].values.value(step, qQNaN());
        return qIsNaN(value) ? "–" : countText(static_cast<std::uint64_t>(value));
    };
    return step >= 0 && step < m_stepNames.size() ? tr("%1 against %2").arg(text(Left), text(Right))
                                                  : QString();
}

DataTable StepsChart::table() const {
    DataTable all{{tr("side"), tr("step"), title(), tr("origin")}, {}};
    for (const Side side : bothSides)
        for (int step = 0; step < m_series[side].values.size(); ++step)
            if (const double value = m_series[side].values[step]; !qIsNaN(value))
                all.rows.append({Sides::name(side), step, value, m_series[side].origin});
    return all;
}

void StepsChart::plot() {
    const Theme& t = theme();
    m_plot->reset();
    m_plot->legend->setIconSize(t.px(14), t.px(14));
    constexpr double barWidth = 0.38;
    double tallest = 1;
    for (const Side side : bothSides) {
        auto* bars = new QCPBars(m_plot->xAxis, m_plot->yAxis);
        bars->setName(Sides::name(side));
        bars->setWidth(barWidth * 0.94);
        bars->setPen(Qt::NoPen);
        bars->setBrush(Sides::colour(side));
        for (int step = 0; step < m_series[side].values.size(); ++step) {
            const double value = m_series[side].values[step];
            if (qIsNaN(value)) continue;
            bars->addData(step + (side == Left ? -barWidth : barWidth) / 2, value);
            tallest = std::max(tallest, value);
        }
    }
    m_plot->setSteps(m_stepNames);
    m_plot->yAxis->setRange(0, tallest * 1.3);

    auto* current = new QCPItemRect(m_plot);
    current->topLeft->setCoords(m_step - 0.5, m_plot->yAxis->range().upper);
    current->bottomRight->setCoords(m_step + 0.5, 0);
    current->setPen(Qt::NoPen);
    current->setBrush(t.highlight);
    current->setLayer("background");
    setNote(valuesAt(m_step));
}

void StepsChart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) plot();
    Panel::changeEvent(event);
}

} // namespace ww::ui
