#include "ui/pages/explore/HotspotView.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <limits>

namespace ww::ui {
namespace {

bool clickable(const HotspotView::Hotspot& hotspot) {
    return !std::holds_alternative<std::monostate>(hotspot.choice);
}

} // namespace

HotspotView::HotspotView() {
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QString HotspotView::describe(QPointF point) const { return hotspotAt(point).toolTip; }

void HotspotView::write(QPainter& painter, const QRectF& box, Qt::Alignment alignment,
                        const QColor& colour, const QString& text, bool bold) {
    QFont font = theme().font(Theme::Type::Caption);
    font.setBold(bold);
    painter.setFont(font);
    drawLabel(painter, box, text, colour, alignment | Qt::AlignVCenter);
}

bool HotspotView::event(QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut ||
        event->type() == QEvent::Resize)
        point({});
    return Canvas::event(event);
}

void HotspotView::paintEvent(QPaintEvent* event) {
    Canvas::paintEvent(event);
    if (m_pointed.isEmpty()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().text);
    painter.drawRoundedRect(m_pointed.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

void HotspotView::mouseMoveEvent(QMouseEvent* event) {
    point(hotspotAt(event->position()));
    Canvas::mouseMoveEvent(event);
}

void HotspotView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) choose(hotspotAt(event->position()));
}

void HotspotView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: return step({-1, 0});
    case Qt::Key_Right: return step({1, 0});
    case Qt::Key_Up: return step({0, -1});
    case Qt::Key_Down: return step({0, 1});
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!m_pointed.isEmpty()) choose(hotspotAt(m_pointed.center()));
        return;
    default: Canvas::keyPressEvent(event);
    }
}

HotspotView::Hotspot HotspotView::hotspotAt(const QPointF& position) const {
    for (const Hotspot& hotspot : hotspots())
        if (hotspot.area.contains(position)) return hotspot;
    return {};
}

void HotspotView::point(const Hotspot& hotspot) {
    const QRectF area = clickable(hotspot) ? hotspot.area : QRectF();
    if (area == m_pointed) return;
    m_pointed = area;
    setCursor(area.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void HotspotView::choose(const Hotspot& hotspot) {
    if (const auto* request = std::get_if<Request>(&hotspot.choice)) emit launchChosen(*request);
    if (const auto* row = std::get_if<std::size_t>(&hotspot.choice)) emit rowChosen(*row);
}

/// Moves to the nearest hotspot in a direction, or to the first one.
void HotspotView::step(const QPointF& direction) {
    const QRectF from = m_pointed;
    double nearest = std::numeric_limits<double>::max();
    for (const Hotspot& hotspot : hotspots()) {
        const QPointF way = hotspot.area.center() - from.center();
        const bool ahead = from.isEmpty() || QPointF::dotProduct(way, direction) > 1;
        if (!clickable(hotspot) || !ahead || way.manhattanLength() >= nearest) continue;
        nearest = way.manhattanLength();
        point(hotspot);
    }
    if (m_pointed.isEmpty()) return;
    QToolTip::showText(mapToGlobal(m_pointed.bottomLeft().toPoint()),
                       plainToolTip(describe(m_pointed.center())), this);
}

} // namespace ww::ui
