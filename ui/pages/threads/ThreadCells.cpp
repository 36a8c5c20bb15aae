#include "ui/pages/threads/ThreadCells.h"

#include "cuda/support/Launch.h"
#include "ui/theme/Theme.h"
#include "ui/views/block/WarpView.h"

#include <QPainter>

namespace ww::ui {
namespace {

void paintCellText(QPainter& painter, const QRectF& box, const QString& text, const QColor& ink) {
    if (text.isEmpty() || !fitsCell(box, text)) return;
    painter.setFont(theme().font(Theme::Type::Caption));
    drawDigits(painter, box, text, ink);
}

bool isTinyCell(const QRectF& box) { return std::min(box.width(), box.height()) < 6; }

/// Round corners need smoothing, and cost ten times as much.
bool isSquareCell(const QPainter& painter, const QRectF& box) {
    return isTinyCell(box) || !painter.testRenderHint(QPainter::Antialiasing);
}

} // namespace

bool fitsCell(const QRectF& box, const QString& text) {
    return box.height() >= theme().px(9) &&
           QFontMetrics(theme().font(Theme::Type::Caption)).horizontalAdvance(text) <= box.width();
}

void paintTintedCell(QPainter& painter, const QRectF& box, const QColor& fill,
                     const QString& text) {
    if (isSquareCell(painter, box))
        painter.fillRect(box, fill);
    else
        drawBox(painter, box, fill);
    paintCellText(painter, box, text, theme().text);
}

void paintThreadCell(QPainter& painter, const QRectF& box, CellLook look, const QString& text) {
    const Theme& t = theme();
    QColor ink = t.text;
    switch (look) {
    case CellLook::Working:
        paintTintedCell(painter, box, t.accent);
        ink = t.onAccent;
        break;
    case CellLook::Waiting:
        WarpView::paintLane(painter, box, WarpView::Lane::Waiting);
        ink = t.onWaiting;
        break;
    case CellLook::AtBarrier:
        paintTintedCell(painter, box, mix(t.panel, t.atomic, 0.25));
        painter.fillRect(box.adjusted(0, box.height() * 0.84, 0, 0), t.atomic);
        break;
    case CellLook::Stopped: {
        paintTintedCell(painter, box, isTinyCell(box) ? t.muted : t.idle);
        if (isTinyCell(box)) return;
        const double inset = std::min(box.width(), box.height()) / 5;
        painter.setPen(QPen(t.muted, t.scale));
        painter.drawLine(box.bottomLeft() + QPointF(inset, -inset),
                         box.topRight() + QPointF(-inset, inset));
        return;
    }
    case CellLook::Faulty:
        if (!isSquareCell(painter, box)) {
            drawBox(painter, box, t.badFill, t.bad, 1.8 * t.scale);
            break;
        }
        painter.fillRect(box, t.bad);
        if (!isTinyCell(box)) painter.fillRect(box - QMarginsF(1, 1, 1, 1) * t.px(1), t.badFill);
        break;
    case CellLook::Plain:
        paintTintedCell(painter, box, t.idle);
        ink = t.muted;
        break;
    case CellLook::Absent:
        drawBox(painter, box, t.panel, t.border, t.scale);
        ink = t.muted;
        break;
    }
    paintCellText(painter, box, text, ink);
}

CellKey::Symbol symbolOf(CellLook look) {
    return [look](QPainter& painter, const QRectF& box) { paintThreadCell(painter, box, look); };
}

void paintCellRing(QPainter& painter, const QRectF& box) {
    const double width = 2 * theme().scale;
    painter.setPen(QPen(theme().text, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box + QMarginsF(1, 1, 1, 1) * width / 2, width * 2, width * 2);
}

QString laneListText(std::uint32_t mask) {
    QStringList lanes;
    for (const std::uint32_t lane : Lanes{mask}) lanes << QString::number(lane);
    if (lanes.size() > 2 && mask >> firstLane(mask) == firstLanes(laneCount(mask)))
        return lanes.front() + "–" + lanes.back();
    if (lanes.size() > 4) return lanes.first(3).join(", ") + " … " + lanes.back();
    return lanes.join(", ");
}

} // namespace ww::ui
