#include "ui/pages/explore/HeatMap.h"

#include "ui/pages/explore/SweepText.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Text.h"

#include <QPainter>

#include <algorithm>

namespace ww::ui {
namespace {

constexpr double lineHeight = 16;
constexpr double labelWidth = 40;

} // namespace

void HeatMap::setShapes(const Sweep& shapes) {
    m_shapes = shapes;
    update();
}

bool HeatMap::overGrids() const { return m_shapes.points.front().request.grid.has_value(); }

QRectF HeatMap::cell(std::size_t point) const {
    const int line = theme().px(lineHeight);
    const QRectF all = rect().adjusted(theme().px(labelWidth), 2 * line, 0, -line - theme().px(4));
    const QSizeF size(all.width() / sweepBlocks.size(), all.height() / static_cast<double>(rows()));
    const std::size_t column = point / rows();
    return {all.topLeft() + QPointF(size.width() * static_cast<double>(column),
                                    size.height() * static_cast<double>(point % rows())),
            size};
}

/// Launches compete only with others of the same n.
bool HeatMap::isBest(const SweepPoint& point) const {
    return point.timed() && std::ranges::none_of(m_shapes.points, [&](const SweepPoint& other) {
               return other.timed() && other.request.n == point.request.n &&
                      std::pair(other.total.median, &other) < std::pair(point.total.median, &point);
           });
}

QString HeatMap::verdict() const {
    const SweepPoint* best = m_shapes.best();
    if (!best) return {};
    if (!overGrids()) return tr("★ the best block for each n. Here the grid follows from n.");
    return tr("★ best: %1 blocks of %2 threads, %3")
        .arg(countText(best->configuration.grid.count()), dimText(best->configuration.block),
             durationText(best->total.median));
}

void HeatMap::paint(QPainter& painter) const {
    if (m_shapes.points.empty()) return;
    paintAxes(painter);
    for (std::size_t index = 0; index < m_shapes.points.size(); ++index) paintCell(painter, index);
    const int line = theme().px(lineHeight);
    write(painter, QRectF(0, height() - line, width(), line), Qt::AlignLeft, theme().text,
          verdict());
}

void HeatMap::paintAxes(QPainter& painter) const {
    const Theme& t = theme();
    const int line = t.px(lineHeight);
    const double labels = t.px(labelWidth - 5);
    write(painter, QRectF(0, 0, width(), line), Qt::AlignLeft, t.text,
          tr("%1: GB/s").arg(SweepText::title(m_shapes.settings.variant)), true);
    write(painter, QRectF(0, 0, width(), line), Qt::AlignRight, t.muted, tr("threads a block"));
    write(painter, QRectF(0, line, labels, line), Qt::AlignRight, t.muted,
          overGrids() ? tr("grid") : tr("n"));
    for (std::size_t column = 0; column < sweepBlocks.size(); ++column) {
        const QRectF top = cell(column * rows());
        write(painter, QRectF(top.left(), line, top.width(), line), Qt::AlignHCenter, t.muted,
              QString::number(sweepBlocks[column]));
    }
    for (std::size_t row = 0; row < rows(); ++row) {
        const Request& request = m_shapes.points[row].request;
        const QString label = !overGrids()   ? SweepText::power(request.n)
                              : request.grid ? dimText(*request.grid)
                                             : tr("auto");
        write(painter, QRectF(0, cell(row).top(), labels, cell(row).height()), Qt::AlignRight,
              t.muted, label);
    }
}

void HeatMap::paintCell(QPainter& painter, std::size_t index) const {
    const Theme& t = theme();
    const SweepPoint& point = m_shapes.points[index];
    const QRectF box = cell(index).adjusted(1, 1, -1, -1);
    painter.setPen(Qt::NoPen);
    if (!point.timed()) {
        const bool faulty = point.state == PointState::Wrong;
        painter.setBrush(faulty ? t.badFill : mix(t.panel, t.idle, 0.6));
        painter.drawRoundedRect(box, 4, 4);
        write(painter, box, Qt::AlignHCenter, faulty ? t.bad : t.muted,
              SweepText::state(point.state));
        return;
    }
    // Squared, so that the good cells differ visibly from the best.
    const double share = point.gigabytesPerSecond() / m_shapes.best()->gigabytesPerSecond();
    const double heat = share * share;
    const bool best = isBest(point);
    const QColor fill = mix(t.accentWash, t.accent, heat);
    painter.setBrush(fill);
    if (best) painter.setPen(QPen(t.waiting, t.px(2)));
    painter.drawRoundedRect(box, 4, 4);
    const QString rate = SweepText::rate(point.gigabytesPerSecond());
    write(painter, box, Qt::AlignHCenter, inkOn(fill), best ? "★" + rate : rate);
}

std::vector<HotspotView::Hotspot> HeatMap::hotspots() const {
    std::vector<Hotspot> spots;
    spots.reserve(m_shapes.points.size());
    for (const SweepPoint& point : m_shapes.points)
        spots.push_back(
            {cell(spots.size()), SweepText::details(point, m_shapes.source), point.request});
    return spots;
}

} // namespace ww::ui
