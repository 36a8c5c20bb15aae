#include "ui/pages/hardware/BlockLook.h"

#include "ui/theme/Theme.h"

#include <QPainter>

#include <algorithm>

namespace ww::ui {

void drawBlock(QPainter& painter, const QRectF& box, BlockLook look, const QString& text) {
    const Theme& t = theme();
    QColor ink = t.text;
    switch (look) {
    case BlockLook::Queued: drawBox(painter, box, t.panel, t.accent, t.scale); break;
    case BlockLook::Resident:
        drawBox(painter, box, t.accent);
        ink = t.onAccent;
        break;
    case BlockLook::Retired:
        drawBox(painter, box, t.idle);
        ink = t.muted;
        break;
    case BlockLook::Held: {
        drawBox(painter, box, t.waiting);
        ink = t.onWaiting;
        const double notch = std::min({box.width() / 2, box.height() / 2, 9 * t.scale});
        const QPointF corner = box.bottomRight() - QPointF(1, 1);
        painter.setBrush(mix(t.waiting, t.onWaiting, 0.55));
        painter.drawConvexPolygon(
            QPolygonF{corner, corner - QPointF(notch, 0), corner - QPointF(0, notch)});
        break;
    }
    case BlockLook::Vacant: drawBox(painter, box, t.panel, t.border, t.scale); break;
    case BlockLook::Barred: drawHatching(painter, box, t.rule); break;
    }
    drawIfItFits(painter, box, text, ink);
}

CellKey::Symbol symbolOf(BlockLook look) {
    return [look](QPainter& painter, const QRectF& box) { drawBlock(painter, box, look); };
}

void drawIfItFits(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour) {
    if (text.isEmpty()) return;
    painter.setFont(theme().font(Theme::Type::Caption));
    const QFontMetricsF metrics(painter.font());
    if (metrics.horizontalAdvance(text) + 1 <= box.width() &&
        metrics.capHeight() * 1.2 <= box.height())
        drawDigits(painter, box, text, colour);
}

void drawHatching(QPainter& painter, const QRectF& box, const QColor& colour) {
    const double pitch = theme().px(7);
    QList<QLineF> lines;
    // Along x + y = sum, so that the lines of neighbouring boxes join up.
    for (int k = static_cast<int>((box.left() + box.top()) / pitch) + 1;
         k * pitch < box.right() + box.bottom(); ++k) {
        const double sum = k * pitch;
        const double left = std::max(box.left(), sum - box.bottom());
        const double right = std::min(box.right(), sum - box.top());
        lines.emplace_back(left, sum - left, right, sum - right);
    }
    painter.setPen(QPen(colour, 1));
    painter.drawLines(lines);
}

} // namespace ww::ui
