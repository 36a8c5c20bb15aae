#include "ui/views/Canvas.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace ww::ui {

Canvas::Canvas(QWidget* parent) : QWidget(parent) { setMouseTracking(true); }

QString Canvas::describe(QPointF) const { return {}; }

void Canvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(describe(event->position())),
                       this);
}

void Canvas::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) updateGeometry();
    QWidget::changeEvent(event);
}

QFont digitFont(int pixels, bool bold) {
    QFont font = theme().font(bold ? Theme::Type::Title : Theme::Type::Body);
    font.setPixelSize(theme().legible(pixels));
    return font;
}

double digitWidth(int pixels) {
    static const double perPixel = QFontMetricsF(digitFont(100)).horizontalAdvance('0') / 100;
    return perPixel * pixels;
}

double roundInterval(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5})
        if (factor * power >= least) return factor * power;
    return 10 * power;
}

void drawLabel(QPainter& painter, const QRectF& room, const QString& text, const QColor& colour,
               Qt::Alignment alignment) {
    painter.setPen(colour);
    painter.drawText(room, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(room.width())));
}

void drawDigits(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour) {
    const QFontMetricsF metrics(painter.font());
    painter.setPen(colour);
    painter.drawText(
        box.center() + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2, text);
}

void drawBox(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline,
             double outlineWidth) {
    const double radius = std::min(4.0 * theme().scale, std::min(box.width(), box.height()) / 5);
    // Two fills cost far less than an antialiased stroke.
    painter.setPen(Qt::NoPen);
    painter.setBrush(outline.isValid() ? outline : fill);
    painter.drawRoundedRect(box, radius, radius);
    if (!outline.isValid()) return;
    const double inner = std::max(0.0, radius - outlineWidth);
    painter.setBrush(fill);
    painter.drawRoundedRect(box - QMarginsF(1, 1, 1, 1) * outlineWidth, inner, inner);
}

void drawArrowHead(QPainter& painter, QPointF tip, QPointF direction, double size,
                   const QColor& colour) {
    const QPointF base = tip - direction * size;
    const QPointF side = QPointF(-direction.y(), direction.x()) * size * 0.6;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawConvexPolygon(QPolygonF{tip, base + side, base - side});
}

} // namespace ww::ui
