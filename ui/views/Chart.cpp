#include "ui/views/Chart.h"

#include "ui/theme/Theme.h"
#include "ui/views/Plot.h"
#include "ui/widgets/Text.h"

namespace ww::ui {
namespace {

/// Fits an axis to the data, with room for the markers at either end.
void fitAxis(QCPAxis& axis, const Chart::Axis& wanted) {
    axis.setLabel(wanted.label);
    axis.setScaleType(wanted.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    if (!wanted.ticks.isEmpty()) {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        ticker->setTicks(wanted.ticks);
        axis.setTicker(ticker);
    } else if (wanted.logarithmic) {
        axis.setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    } else {
        axis.setTicker(QSharedPointer<QCPAxisTicker>::create());
        axis.ticker()->setTickCount(4);
    }
    axis.rescale();
    const QCPRange data = axis.range();
    constexpr double margin = 0.05;
    if (wanted.logarithmic) {
        const double factor = std::pow(data.upper / data.lower, margin);
        axis.setRange(data.lower / factor, data.upper * factor);
    } else {
        axis.setRange(0, data.upper * (1 + margin));
    }
}

} // namespace

Chart::Chart() : m_plot(new Plot) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->setFocusPolicy(Qt::NoFocus);
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        QToolTip::showText(event->globalPosition().toPoint(),
                           plainToolTip(describe(event->position())), this);
    });
    rebuild();
}

void Chart::setContent(Content content) {
    m_content = std::move(content);
    setAccessibleName(tr("Chart of %1 against %2").arg(m_content.y.label, m_content.x.label));
    setAccessibleDescription(m_content.origin);
    rebuild();
}

void Chart::setCursorAt(std::optional<double> x) {
    if (std::exchange(m_cursor, x) != x) rebuild();
}

void Chart::rebuild() {
    const Theme& t = theme();
    m_plot->reset();
    constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare,
                                QCPScatterStyle::ssTriangle, QCPScatterStyle::ssDiamond,
                                QCPScatterStyle::ssTriangleInverted};
    std::size_t rank = 0;
    for (const Series& series : m_content.series) {
        QCPGraph* line = m_plot->addGraph();
        line->setName(series.name);
        line->setAdaptiveSampling(false);
        for (const QPointF point : series.points) line->addData(point.x(), point.y());
        if (series.guide) {
            line->setPen(QPen(t.muted, 1.2 * t.scale, Qt::DashLine));
            continue;
        }
        const QColor colour = t.series[rank % t.series.size()];
        line->setPen(QPen(colour, 1.8 * t.scale));
        line->setScatterStyle({shapes[rank++ % shapes.size()], colour, colour, 5 * t.scale});
    }
    fitAxis(*m_plot->xAxis, m_content.x);
    fitAxis(*m_plot->yAxis, m_content.y);
    m_plot->legend->setVisible(m_content.series.size() > 1);
    m_plot->axisRect()->insetLayout()->setInsetAlignment(0, m_content.legend);
    if (m_cursor) {
        auto* cursor = new QCPItemStraightLine(m_plot);
        cursor->point1->setCoords(*m_cursor, 1);
        cursor->point2->setCoords(*m_cursor, 2);
        cursor->setPen(QPen(t.waiting, 2 * t.scale));
        cursor->setLayer("grid");
    }
}

QString Chart::describe(QPointF position) const {
    QString words;
    double nearest = theme().px(16);
    for (const Series& series : m_content.series) {
        for (const QPointF point : series.points) {
            const QPointF drawn(m_plot->xAxis->coordToPixel(point.x()),
                                m_plot->yAxis->coordToPixel(point.y()));
            const double distance = QLineF(drawn, position).length();
            if (distance >= nearest) continue;
            nearest = distance;
            words =
                QString("%1\n%2: %3\n%4: %5\n%6")
                    .arg(series.name, m_content.x.label,
                         QLocale(QLocale::English).toString(point.x(), 'g', 12), m_content.y.label,
                         QLocale(QLocale::English).toString(point.y(), 'g', 4), m_content.origin);
        }
    }
    return words;
}

DataTable Chart::table() const {
    DataTable all{{tr("series"), m_content.x.label, m_content.y.label, tr("origin")}, {}};
    for (const Series& series : m_content.series)
        for (const QPointF point : series.points)
            all.rows.append({series.name, point.x(), point.y(), m_content.origin});
    return all;
}

void Chart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) rebuild();
    QWidget::changeEvent(event);
}

} // namespace ww::ui
