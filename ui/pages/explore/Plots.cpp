#include "ui/pages/explore/Plots.h"

#include "ui/pages/explore/SweepText.h"
#include "ui/theme/Theme.h"
#include "ui/views/KeyCursor.h"
#include "ui/views/Plot.h"
#include "ui/widgets/Text.h"

#include <cmath>

namespace ww::ui {
namespace {

void setTicks(QCPAxis& axis, const QMap<double, QString>& ticks) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(ticks);
    axis.setTicker(ticker);
}

QCPGraph* addLine(QCustomPlot& plot, const QString& name, const QPen& pen) {
    QCPGraph* graph = plot.addGraph();
    graph->setName(name);
    graph->setPen(pen);
    graph->setAdaptiveSampling(false);
    return graph;
}

double octaveOf(std::uint64_t n) { return std::log2(static_cast<double>(n)); }

void addSweep(QCustomPlot& plot, const Sweep& sweep, std::size_t rank) {
    const Theme& t = theme();
    const std::array colours{t.accent, t.series[2], t.rule};
    constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssDiamond,
                                QCPScatterStyle::ssSquare};
    const QColor colour = colours.at(rank);
    QCPGraph* line = addLine(plot, SweepText::title(sweep.settings.variant),
                             QPen(colour, (rank == 0 ? 2.4 : 1.4) * t.scale));
    line->setScatterStyle({shapes.at(rank), colour, colour, (rank == 2 ? 4 : 6) * t.scale});
    QCPGraph* gaps = addLine(plot, {}, Qt::NoPen);
    gaps->setScatterStyle({QCPScatterStyle::ssCross, colour, 8 * t.scale});
    gaps->removeFromLegend();
    for (const SweepPoint& point : sweep.points) {
        line->addData(octaveOf(point.request.n),
                      point.timed() ? point.gigabytesPerSecond() : qQNaN());
        if (!point.timed() && point.state != PointState::Pending)
            gaps->addData(octaveOf(point.request.n), 0);
    }
}

void drawCurve(QCustomPlot& plot, const OccupancyCurve& curve, double here, double occupancy,
               double unit, const QString& label) {
    const Theme& t = theme();
    QCPGraph* line = addLine(plot, {}, QPen(t.accent, 1.6 * t.scale));
    line->setLineStyle(QCPGraph::lsStepRight);
    QColor fill = t.accent;
    fill.setAlphaF(0.12F);
    line->setBrush(fill);
    for (std::size_t i = 0; i < curve.values.size(); ++i)
        line->addData(curve.values[i] / unit, curve.fractions[i]);
    QCPGraph* marker = addLine(plot, {}, Qt::NoPen);
    marker->setScatterStyle({QCPScatterStyle::ssCircle, t.panel, t.series[1], 10 * t.scale});
    marker->addData(here / unit, occupancy);

    const double last = curve.values.back() / unit;
    const double middle = std::round(last / 2);
    plot.xAxis->setRange(-0.05 * last, 1.05 * last);
    plot.xAxis->setLabel(label);
    setTicks(*plot.xAxis,
             {{0, "0"}, {middle, QString::number(middle)}, {last, QString::number(last)}});
}

} // namespace

BandwidthPlot::BandwidthPlot() : m_plot(new Plot) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignTop | Qt::AlignLeft);
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        const SweepPoint* point = pointNear(event->position());
        m_plot->setCursor(point ? Qt::PointingHandCursor : Qt::ArrowCursor);
        QToolTip::showText(event->globalPosition().toPoint(),
                           point ? plainToolTip(SweepText::details(*point, m_sweeps.front().source))
                                 : QString(),
                           m_plot);
    });
    m_plot->setAccessibleName(tr("GB/s against n"));
    m_plot->setAccessibleDescription(
        tr("A line for each of a few variants. The arrows point at a run, and Enter watches it."));
    new KeyCursor(*m_plot, [this] {
        const QPointF half = QPointF(5, 5) * theme().scale;
        std::vector<QRectF> spots;
        for (const Sweep& sweep : m_sweeps)
            for (const SweepPoint& point : sweep.points)
                spots.emplace_back(positionOf(point) - half, positionOf(point) + half);
        return spots;
    });
    connect(m_plot, &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        const SweepPoint* point = pointNear(event->position());
        if (point && event->button() == Qt::LeftButton) emit launchChosen(Request(point->request));
    });
    rebuild();
}

void BandwidthPlot::setSweeps(const std::vector<Sweep>& sweeps) {
    m_sweeps = sweeps;
    rebuild();
}

QPointF BandwidthPlot::positionOf(const SweepPoint& point) const {
    return {m_plot->xAxis->coordToPixel(octaveOf(point.request.n)),
            m_plot->yAxis->coordToPixel(point.timed() ? point.gigabytesPerSecond() : 0)};
}

const SweepPoint* BandwidthPlot::pointNear(const QPointF& position) const {
    const SweepPoint* nearest = nullptr;
    double reach = theme().px(14);
    for (const Sweep& sweep : m_sweeps)
        for (const SweepPoint& point : sweep.points) {
            const double distance = QLineF(position, positionOf(point)).length();
            // Where markers overlap, the earlier sweep's is the one on top.
            if (distance + 1 >= reach) continue;
            reach = distance;
            nearest = &point;
        }
    return nearest;
}

void BandwidthPlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) rebuild();
}

void BandwidthPlot::rebuild() {
    const Theme& t = theme();
    m_plot->reset();
    m_plot->legend->setVisible(true);
    m_plot->legend->setBrush(t.panel);
    m_plot->legend->setMargins({});
    m_plot->axisRect()->insetLayout()->setMargins({t.px(6), t.px(18), 0, 0});

    QMap<double, QString> ticks;
    for (const std::uint64_t n : sweepSizes)
        if (std::countr_zero(n) % 4 == 0) ticks[octaveOf(n)] = SweepText::power(n);
    setTicks(*m_plot->xAxis, ticks);
    m_plot->xAxis->setRange(octaveOf(sweepSizes.front()) - 0.5, octaveOf(sweepSizes.back()) + 0.7);
    m_plot->yAxis->setTickLabels(!m_sweeps.empty());
    if (m_sweeps.empty()) return;

    for (std::size_t rank = 0; rank < m_sweeps.size(); ++rank)
        addSweep(*m_plot, m_sweeps[rank], rank);
    // Drawn last, and so on top, though first in the legend.
    m_plot->graph(0)->setLayer("axes");

    QCPGraph* cub = addLine(*m_plot, tr("CUB"), QPen(t.series[1], 1.4 * t.scale, Qt::DashLine));
    Sweep all;
    for (const Sweep& sweep : m_sweeps)
        all.points.insert(all.points.end(), sweep.points.begin(), sweep.points.end());
    for (const SweepPoint& point : m_sweeps.front().points)
        if (const std::optional<double> time = all.cubMicroseconds(point.request.n))
            cub->addData(octaveOf(point.request.n), point.configuration.gigabytesPerSecond(*time));

    const double peak = m_sweeps.front().source.device.peakGigabytesPerSecond;
    addLine(*m_plot, tr("the GPU's peak"), QPen(t.muted, 1.2 * t.scale, Qt::DotLine))
        ->setData({m_plot->xAxis->range().lower, m_plot->xAxis->range().upper}, {peak, peak});
    const double top = std::max(peak, all.best() ? all.best()->gigabytesPerSecond() : 1);
    m_plot->yAxis->setRange(-0.03 * top, 1.03 * top);
}

OccupancyCurves::OccupancyCurves() {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    setAccessibleName(tr("Occupancy curves"));
    setAccessibleDescription(
        tr("Occupancy against threads, registers and shared memory of a block."));
    for (Plot*& plot : m_plots) {
        plot = new Plot;
        // The first one also carries the labels of the axis that they share.
        layout->addWidget(plot, plot == m_plots.front() ? 5 : 4);
    }
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    rebuild();
}

void OccupancyCurves::setStudy(const OccupancyStudy* study) {
    m_study = study ? std::optional(*study) : std::nullopt;
    rebuild();
}

void OccupancyCurves::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) rebuild();
}

void OccupancyCurves::rebuild() {
    for (Plot* plot : m_plots) {
        plot->reset();
        setTicks(*plot->yAxis, {{0, percentText(0)}, {0.5, percentText(0.5)}, {1, percentText(1)}});
        plot->yAxis->setRange(0, 1.06);
        plot->yAxis->setTickLabels(plot == m_plots.front());
        plot->xAxis->setVisible(m_study.has_value());
    }
    if (!m_study) return;
    const BlockNeeds& needs = m_study->needs;
    const double now = m_study->occupancy.fraction;
    drawCurve(*m_plots[0], m_study->byThreads, needs.threads, now, 1,
              tr("threads: %1").arg(needs.threads));
    drawCurve(*m_plots[1], m_study->byRegisters, needs.registers, now, 1,
              tr("registers: %1").arg(needs.registers));
    drawCurve(*m_plots[2], m_study->bySharedBytes, needs.sharedBytes, now, 1024,
              tr("shared KiB: %1").arg(needs.sharedBytes / 1024.0, 0, 'g', 3));
}

} // namespace ww::ui
