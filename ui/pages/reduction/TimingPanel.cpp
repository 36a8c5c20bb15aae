#include "ui/pages/reduction/TimingPanel.h"

#include "ui/pages/reduction/StepPlot.h"
#include "ui/views/Canvas.h"
#include "ui/views/KeyCursor.h"
#include "ui/views/block/Narration.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>
#include <QRegularExpression>
#include <QToolButton>

namespace ww::ui {
namespace {

QLabel* paragraph(const char* name, Look look) {
    QLabel* label = plainLabel({}, look);
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

} // namespace

TimingPanel::TimingPanel()
    : Panel(tr("Cycles per step")),
      m_plot(new StepPlot([this](int step) { emit stepChosen(step); },
                          [this](int step) { return describe(step); })),
      m_origin(paragraph("origin", Look::Caption)), m_totals(paragraph("totals", Look::Caption)),
      m_overhead(new QWidget),
      m_largeN(linkButton("largeN", tr("Try n = %1").arg(sizeText(largeN)))) {
    auto* offer = new QHBoxLayout(m_overhead);
    offer->setContentsMargins({});
    offer->addWidget(plainLabel(tr("Mostly launch overhead."), Look::Caption));
    offer->addWidget(m_largeN);
    offer->addStretch();
    m_overhead->hide();
    body()->setSpacing(2);
    body()->addWidget(m_origin);
    body()->addWidget(m_plot, 1);
    body()->addWidget(m_totals);
    body()->addWidget(m_overhead);

    m_plot->setAccessibleName(tr("Chart of the steps"));
    m_plot->setAccessibleDescription(
        tr("A bar for each step. The arrows point at one, and Enter goes to its step."));
    new KeyCursor(*m_plot, [this] {
        const QRect area = m_plot->axisRect()->rect();
        std::vector<QRectF> spots;
        spots.reserve(bars().size());
        for (int step = 0; step < bars().size(); ++step)
            spots.emplace_back(QPointF(m_plot->xAxis->coordToPixel(step - 0.45), area.top()),
                               QPointF(m_plot->xAxis->coordToPixel(step + 0.45), area.bottom()));
        return spots;
    });
    m_plot->setMinimumHeight(100);
    m_plot->axisRect()->setMinimumMargins({0, 4, 0, 0});
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setBrush(Qt::NoBrush);
    m_plot->legend->setIconTextPadding(4);
    m_plot->setAutoAddPlottableToLegend(false);
    styleAxes();
    connect(m_largeN, &QToolButton::clicked, this, &TimingPanel::largeNRequested);
}

QString TimingPanel::describe(int step) const {
    QStringList lines;
    for (const Series& series : m_series)
        if (const double value = series.values.value(step, qQNaN()); !qIsNaN(value))
            lines << tr("%1: %2").arg(series.name, countText(static_cast<std::uint64_t>(value)));
    return lines.join('\n');
}

void TimingPanel::showReport(std::shared_ptr<const Report> report, bool measuring) {
    m_report = std::move(report);
    chooseSeries();
    setTitle(m_cycles ? tr("Cycles per step") : tr("Instructions per step"));
    m_origin->setText(origin(measuring));
    m_totals->setText(totals());
    m_totals->setHidden(m_totals->text().isEmpty());
    const std::optional<Timing>& timing = m_report->timing;
    m_overhead->setVisible(timing && timing->mostlyOverhead());
    m_largeN->setVisible(m_report->request.n < largeN && !m_report->request.input.listed);
    plot();
}

void TimingPanel::showStep(int step) {
    if (std::exchange(m_step, step) != step) plot();
}

QList<double> TimingPanel::bars() const {
    return m_series.empty() ? QList<double>() : m_series.front().values;
}

DataTable TimingPanel::table() const {
    DataTable all{
        {tr("series"), tr("step"), tr("line"), m_cycles ? tr("cycles") : tr("count"), tr("origin")},
        {}};
    for (const Series& series : m_series)
        for (int step = 0; step < series.values.size(); ++step)
            all.rows.append({series.name, step, m_report->trace()->steps[step].line,
                             series.values[step], m_origin->text()});
    return all;
}

void TimingPanel::chooseSeries() {
    m_series.clear();
    const auto add = [this](const QString& name, const QList<double>& values) {
        if (!values.isEmpty()) m_series.push_back({name, values});
    };
    add(tr("block alone"), cyclesPerStep(m_report.get(), &Measurement::cyclesAlone));
    add(tr("in the grid"), cyclesPerStep(m_report.get(), &Measurement::cyclesInGrid));
    m_cycles = !m_series.empty();
    if (!m_cycles) add(tr("warp instructions"), instructionsPerStep(m_report.get()));
}

QString TimingPanel::origin(bool measuring) const {
    const std::optional<Timing>& timing = m_report->timing;
    QStringList parts;
    if (!m_cycles) parts << tr("Counted by the interpreter, not timed.");
    if (m_report->request.onToy()) {
        parts << tr("The toy machine has no timings.");
    } else if (measuring) {
        parts << tr("Waiting for the times…");
    } else if (!timing) {
        parts << tr("Nothing was measured or recorded for this run.");
    } else {
        const bool measured = timing->origin == Origin::Measured;
        const Configuration& made = timing->measurement.configuration;
        QString source = (m_cycles   ? (measured ? tr("Measured on %1") : tr("Recorded on %1"))
                          : measured ? tr("Total measured on %1")
                                     : tr("Total recorded on %1"))
                             .arg(toText(timing->device));
        if (!timing->sameConfiguration)
            source = tr("%1 with n = %2, block %3, grid %4, %5 %6")
                         .arg(source, sizeText(made.n), dimText(made.block), dimText(made.grid),
                              toText(cudaTypeNames(made.type)), toText(operationNames(made.op)));
        parts << tr("%1.").arg(source);
    }
    if (!m_report->gpuNote.empty()) parts << toText(m_report->gpuNote);
    return parts.join(' ');
}

QString TimingPanel::totals() const {
    if (!m_report->timing) return {};
    const Measurement& made = m_report->timing->measurement;
    QString text =
        tr("Total %1 (spread %2), %3.")
            .arg(durationText(made.total.median), durationText(made.total.spread),
                 bandwidthText(made.configuration.gigabytesPerSecond(made.total.median)));
    QStringList launches;
    for (const double each : made.launchMicroseconds) launches << durationText(each);
    if (made.cubMicroseconds)
        text += " " + tr("CUB\u00a0%1.").arg(durationText(*made.cubMicroseconds));
    if (launches.size() > 1) text += "\n" + tr("Launches: %1.").arg(launches.join(", "));
    // A number stays on the line of its unit.
    return text.replace(QRegularExpression("(\\d) "), "\\1\u00a0");
}

void TimingPanel::styleAxes() {
    const Theme& t = theme();
    const QFont font = digitFont(t.px(10), false);
    m_plot->setBackground(t.panel);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelFont(font);
        axis->setTickLabelColor(t.muted);
        axis->setTickLabelPadding(3);
        axis->setPadding(0);
    }
    m_plot->xAxis->grid()->setVisible(false);
    m_plot->yAxis->grid()->setPen(QPen(t.idle, 0));
    m_plot->yAxis->grid()->setZeroLinePen(QPen(t.border, 0));
    m_plot->legend->setFont(font);
    m_plot->legend->setIconSize(t.px(10), t.px(10));
    m_plot->legend->setTextColor(t.muted);
}

void TimingPanel::plot() {
    const Theme& t = theme();
    m_plot->clearPlottables();
    m_plot->clearItems();
    const auto steps = static_cast<int>(bars().size());
    const double width = 0.8 / static_cast<double>(std::max<std::size_t>(1, m_series.size()));
    double tallest = 1;
    for (std::size_t i = 0; i < m_series.size(); ++i) {
        const QColor ink = t.series.at(i * 2);
        auto* others = new QCPBars(m_plot->xAxis, m_plot->yAxis);
        auto* current = new QCPBars(m_plot->xAxis, m_plot->yAxis);
        for (QCPBars* set : {others, current}) {
            set->setWidth(width * 0.94);
            set->setPen(Qt::NoPen);
            set->setBrush(set == current ? ink : mix(t.panel, ink, 0.4));
        }
        current->setName(m_series[i].name);
        current->addToLegend();
        for (int step = 0; step < steps; ++step) {
            const double value = m_series[i].values[step];
            if (qIsNaN(value)) continue;
            const double key = step - 0.4 + width * (static_cast<double>(i) + 0.5);
            (step == m_step ? current : others)->addData(key, value);
            tallest = std::max(tallest, value);
        }
    }
    labelStep();
    m_plot->legend->setVisible(m_cycles);
    m_plot->setSteps(Narration::shortNames(m_report ? m_report->trace() : nullptr));
    m_plot->yAxis->setRange(0, tallest * 1.25);
    m_plot->redraw();
}

void TimingPanel::labelStep() {
    QStringList values;
    double top = 0;
    for (const Series& series : m_series)
        if (const double value = series.values.value(m_step, qQNaN()); !qIsNaN(value)) {
            values << countText(static_cast<std::uint64_t>(value));
            top = std::max(top, value);
        }
    // The label is wider than its bars, so it clears neighbours of about their height.
    const double own = top;
    for (const Series& series : m_series)
        for (const int step : {m_step - 1, m_step + 1})
            if (const double value = series.values.value(step); value < own * 2)
                top = std::max(top, value);
    auto* label = new QCPItemText(m_plot);
    label->position->setCoords(m_step, top);
    const Qt::Alignment side = m_series.size() < 2           ? Qt::AlignHCenter
                               : m_step == 0                 ? Qt::AlignLeft
                               : m_step == bars().size() - 1 ? Qt::AlignRight
                                                             : Qt::AlignHCenter;
    label->setPositionAlignment(Qt::AlignBottom | side);
    label->setClipToAxisRect(false);
    label->setText(values.join(" / "));
    label->setFont(digitFont(theme().px(10)));
    label->setColor(theme().text);
}

void TimingPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        styleAxes();
        plot();
    }
    Panel::changeEvent(event);
}

} // namespace ww::ui
