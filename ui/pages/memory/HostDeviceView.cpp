#include "ui/pages/memory/HostDeviceView.h"

#include "ui/theme/Theme.h"

#include <QPainter>

#include <cmath>

namespace ww::ui {
namespace {

constexpr int sideLabelWidth = 48;

void paintArrayCell(QPainter& painter, const QRectF& box, const HostDeviceView::Cell& cell) {
    using Cell = HostDeviceView::Cell;
    const Theme& t = theme();
    painter.setFont(digitFont(std::max(t.px(12), qRound(box.height() * 0.45))));
    const QString value = QString::number(cell.value);
    switch (cell.kind) {
    case Cell::Absent:
        painter.setPen(QPen(t.rule, t.scale, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box, t.px(4), t.px(4));
        break;
    case Cell::Unset:
        drawBox(painter, box, t.panel, t.rule);
        drawDigits(painter, box, "?", t.muted);
        break;
    case Cell::Input:
        drawBox(painter, box, t.accentFill, t.accentSoft);
        drawDigits(painter, box, value, t.text);
        break;
    case Cell::Result:
        drawBox(painter, box, t.accent);
        drawDigits(painter, box, value, t.onAccent);
        break;
    case Cell::Stale:
        drawBox(painter, box, t.waiting);
        drawDigits(painter, box, value, t.onWaiting);
        break;
    }
}

} // namespace

HostDeviceView::HostDeviceView() {
    setObjectName("memories");
    setAccessibleName(tr("The host's memory and the device's"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void HostDeviceView::setPicture(Picture picture) {
    m_picture = std::move(picture);
    setAccessibleDescription(
        tr("Host: %1. Device: %2.").arg(m_picture.host.status, m_picture.device.status));
    update();
}

QRectF HostDeviceView::sideBox(Owner owner) const {
    const double tall = std::min<double>(height() * 0.39, theme().px(120));
    return {0, owner == Owner::Host ? 0 : height() - tall, 1.0 * width(), tall};
}

QRectF HostDeviceView::cellBox(Owner owner, int cell) const {
    const Theme& t = theme();
    const QRectF side = sideBox(owner);
    const double pitch = (side.width() - t.px(sideLabelWidth + 8)) / shownCells;
    const double tall = std::min(side.height() * 0.4, pitch * 0.9);
    // The two arrays face each other.
    return {t.px(sideLabelWidth) + cell * pitch,
            owner == Owner::Host ? side.bottom() - t.px(8) - tall : side.top() + t.px(8),
            pitch - t.px(4), tall};
}

void HostDeviceView::paint(QPainter& painter) const {
    paintSide(painter, Owner::Host);
    paintSide(painter, Owner::Device);
    paintLink(painter);
}

void HostDeviceView::paintSide(QPainter& painter, Owner owner) const {
    const Theme& t = theme();
    const bool host = owner == Owner::Host;
    const Side& side = sideOf(owner);
    const QRectF box = sideBox(owner);
    drawBox(painter, box, side.working ? t.accentWash : t.panel, side.working ? t.accent : t.border,
            t.px(side.working ? 2 : 1));

    const double line = t.px(24);
    QRectF heading(t.px(10), host ? box.top() + t.px(2) : box.bottom() - line - t.px(2),
                   box.width() - t.px(20), line);
    const auto write = [&](const QString& text, Theme::Type type, const QColor& colour) {
        painter.setFont(t.font(type));
        drawLabel(painter, heading, text, colour, Qt::AlignLeft);
        heading.setLeft(heading.left() + painter.fontMetrics().horizontalAdvance(text) + t.px(12));
    };
    write(host ? tr("Host (CPU)") : tr("Device (GPU)"), Theme::Type::Title, t.text);
    write(side.status, Theme::Type::Body, side.working ? t.accent : t.muted);
    painter.setFont(t.font(Theme::Type::Caption));
    drawLabel(painter, heading, side.note, t.muted, Qt::AlignRight);

    const QRectF first = cellBox(owner, 0);
    painter.setFont(t.font(Theme::Type::Code));
    drawLabel(painter, {0, first.top(), first.left(), first.height()}, host ? "h[ ]" : "d[ ]",
              t.text);
    const double spare = box.height() - first.height() - line - t.px(10);
    for (int i = 0; i < shownCells; ++i) {
        const QRectF cell = cellBox(owner, i);
        paintArrayCell(painter, cell, side.cells[i]);
        painter.setFont(t.font(Theme::Type::Caption));
        if (side.cells[i].kind == Cell::Stale)
            drawLabel(painter, {cell.left(), cell.top() - t.px(15), cell.width(), 1.0 * t.px(14)},
                      tr("stale"), t.text);
        if (host || !m_picture.threads) continue;
        const double radius = std::clamp<double>(spare / 2 - t.px(2), t.px(9), t.px(12));
        const QPointF centre(cell.center().x(), cell.bottom() + std::max(spare / 2, radius) + 1);
        painter.fillRect(
            QRectF(QPointF(centre.x() - t.scale, cell.bottom()), centre + QPointF(t.scale, 0)),
            t.accent);
        painter.setPen(Qt::NoPen);
        painter.setBrush(t.accent);
        painter.drawEllipse(centre, radius, radius);
        drawDigits(painter, QRectF(centre, centre), QString::number(i), t.onAccent);
    }
}

void HostDeviceView::paintLink(QPainter& painter) const {
    const Theme& t = theme();
    const bool fromHost = m_picture.flow == Flow::ToDevice;
    const double down = fromHost ? 1 : -1;
    const QRectF gap(sideBox(Owner::Host).bottomLeft(), sideBox(Owner::Device).topRight());
    for (int i = 0; i < shownCells && m_picture.flow != Flow::None; ++i) {
        const QColor colour = m_picture.travel[i] > 0 ? t.accent : t.border;
        const double x = cellBox(Owner::Host, i).center().x();
        painter.fillRect(
            QRectF(x - t.scale * 0.75, gap.top() + t.px(5), t.scale * 1.5, gap.height() - t.px(10)),
            colour);
        drawArrowHead(painter, {x, fromHost ? gap.bottom() - 1 : gap.top() + 1}, {0, down}, t.px(7),
                      colour);
    }
    painter.setFont(t.font(Theme::Type::Caption));
    QRectF label(0, 0, painter.fontMetrics().horizontalAdvance(m_picture.link) + t.px(20),
                 t.px(20));
    label.moveCenter(
        {(cellBox(Owner::Host, 7).right() + cellBox(Owner::Host, 8).left()) / 2, gap.center().y()});
    drawBox(painter, label, t.panel, t.border);
    drawDigits(painter, label, m_picture.link, t.muted);

    const Owner from = fromHost ? Owner::Host : Owner::Device;
    const Owner to = fromHost ? Owner::Device : Owner::Host;
    for (int i = 0; i < shownCells; ++i) {
        const double travel = m_picture.travel[i];
        if (travel <= 0 || travel >= 1) continue;
        QRectF box = cellBox(from, i);
        box.moveTop(std::lerp(box.top(), cellBox(to, i).top(), travel));
        paintArrayCell(painter, box, sideOf(from).cells[i]);
    }
}

QString HostDeviceView::describe(QPointF point) const {
    for (const Owner owner : {Owner::Host, Owner::Device}) {
        for (int i = 0; i < shownCells; ++i) {
            if (!cellBox(owner, i).contains(point)) continue;
            const Cell& cell = sideOf(owner).cells[i];
            const QString name = QString(owner == Owner::Host ? "h[%1]" : "d[%1]")
                                     .arg(m_picture.firstIndex + i * m_picture.indexStep);
            switch (cell.kind) {
            case Cell::Absent: return tr("No memory is allocated for %1.").arg(name);
            case Cell::Unset: return tr("%1 is allocated, but could hold anything.").arg(name);
            case Cell::Input: return tr("%1 = %2, an input.").arg(name).arg(cell.value);
            case Cell::Result: return tr("%1 = %2, the kernel's result.").arg(name).arg(cell.value);
            case Cell::Stale:
                return tr("%1 = %2, which is stale: the copy has not come this far.")
                    .arg(name)
                    .arg(cell.value);
            }
        }
    }
    return {};
}

} // namespace ww::ui
