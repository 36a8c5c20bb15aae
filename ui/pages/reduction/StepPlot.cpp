#include "ui/pages/reduction/StepPlot.h"

#include "ui/widgets/Text.h"

#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace ww::ui {

QList<double> cyclesPerStep(const Report* report, StepCycles Measurement::* kind) {
    // Probes are placed in the first launch only.
    if (!report || !report->timing || !report->trace() || report->request.watch.launch != 0)
        return {};
    const StepCycles& cycles = report->timing->measurement.*kind;
    if (cycles.size() != report->trace()->steps.size() ||
        std::ranges::none_of(cycles, [](const auto& count) { return count.has_value(); }))
        return {};
    QList<double> values;
    for (const auto& count : cycles) values << (count ? *count : qQNaN());
    return values;
}

QList<double> instructionsPerStep(const Report* report) {
    QList<double> values;
    if (const BlockSteps* trace = report ? report->trace() : nullptr)
        for (const Step& step : trace->steps) values << static_cast<double>(step.instructions);
    return values;
}

StepPlot::StepPlot(const std::function<void(int)>& choose,
                   const std::function<QString(int)>& describe) {
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    axisRect()->insetLayout()->setMargins({});
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setMargins({});
    yAxis->ticker()->setTickCount(3);
    connect(this, &QCustomPlot::mousePress, this, [this, choose](const QMouseEvent* event) {
        if (const auto step = stepAt(event->position())) choose(*step);
    });
    connect(this, &QCustomPlot::mouseMove, this, [this, describe](const QMouseEvent* event) {
        const auto step = stepAt(event->position());
        QToolTip::showText(event->globalPosition().toPoint(),
                           step ? plainToolTip(describe(*step)) : QString(), this);
    });
}

void StepPlot::setSteps(const QStringList& names) {
    m_steps = static_cast<int>(names.size());
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    // On a crowded axis, words would run into their neighbours.
    for (int step = 0; step < m_steps; step += 1 + m_steps / 14)
        ticks->addTick(step, m_steps > 10 ? QString::number(step) : names[step]);
    xAxis->setTicker(ticks);
    xAxis->setRange(-0.55, std::max(m_steps, 1) - 0.45);
}

std::optional<int> StepPlot::stepAt(QPointF point) const {
    const double nearest = std::round(xAxis->pixelToCoord(point.x()));
    if (nearest >= 0 && nearest < m_steps) return static_cast<int>(nearest);
    return std::nullopt;
}

} // namespace ww::ui
