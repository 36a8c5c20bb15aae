#include "ui/views/Plot.h"

#include "ui/export/Relay.h"
#include "ui/theme/Theme.h"

#include <utility>

namespace ww::ui {

Plot::Plot() {
    setMinimumSize(1, 1);                            // it cannot paint into a buffer of no size
    setPlottingHint(QCP::phImmediateRefresh, false); // or each replot repaints the window
}

void Plot::reset() {
    const Theme& t = theme();
    clearPlottables();
    clearItems();
    setBackground(t.panel);
    axisRect()->setMinimumMargins({t.px(6), t.px(6), t.px(12), 0});
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setBasePen(axis == xAxis ? QPen(t.rule) : QPen(Qt::NoPen));
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelFont(t.font(Theme::Type::Caption));
        axis->setTickLabelColor(t.muted);
        axis->setLabelFont(t.font(Theme::Type::Caption));
        axis->setLabelColor(t.text);
        axis->setLabelPadding(t.px(2));
        axis->setPadding(0);
        axis->grid()->setPen(axis == yAxis ? QPen(t.idle) : QPen(Qt::NoPen));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    legend->setFont(t.font(Theme::Type::Caption));
    legend->setTextColor(t.text);
    legend->setBrush(Qt::NoBrush);
    legend->setBorderPen(Qt::NoPen);
    legend->setIconSize(t.px(22), t.px(10));
    legend->setRowSpacing(0);
    redraw();
}

void Plot::redraw() {
    m_drawn = false;
    update();
}

void Plot::resizeEvent(QResizeEvent*) {
    setViewport(rect());
    redraw();
}

void Plot::paintEvent(QPaintEvent* event) {
    if (!std::exchange(m_drawn, true)) replot();
    QCustomPlot::paintEvent(event);
}

bool paintIfPlot(QWidget& widget, QPaintDevice& device) {
    auto* plot = qobject_cast<QCustomPlot*>(&widget);
    if (plot == nullptr) return false;
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized);
    plot->toPainter(&painter);
    return true;
}

} // namespace ww::ui
