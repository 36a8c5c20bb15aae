#include "ui/pages/hardware/ScheduleView.h"

#include "ui/pages/hardware/BlockLook.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Text.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ww::ui {

ScheduleView::ScheduleView(Colouring colouring) : m_colouring(colouring) {
    setAccessibleName(tr("Blocks against time"));
    setAccessibleDescription(tr("A bar for each block, in a row for each place on an SM."));
}

void ScheduleView::setSchedule(BlockSchedule schedule, const QString& origin) {
    m_schedule = std::move(schedule);
    m_origin = origin;
    update();
}

void ScheduleView::setTime(double time) {
    m_time = std::clamp(time, 0.0, m_schedule.span);
    update();
}

QRectF ScheduleView::plot() const {
    const double gutter = m_colouring == Colouring::ByState ? 74 : 48;
    return QRectF(rect()) - QMarginsF(gutter, 2, 2, 17) * theme().scale;
}

bool ScheduleView::thin() const { return plot().height() < theme().px(4) * m_schedule.slotCount(); }

bool ScheduleView::byPlace() const {
    return m_colouring == Colouring::ByState && m_schedule.sms > 4;
}

double ScheduleView::xOf(double time) const {
    return plot().left() + plot().width() * time / m_schedule.span;
}

QRectF ScheduleView::bar(const BlockStay& stay) const {
    const QRectF room = plot();
    const double gap = m_schedule.sms <= 4 ? theme().px(4) : 0;
    const double pitch = (room.height() - gap * (m_schedule.sms - 1)) / m_schedule.slotCount();
    const std::uint32_t row = byPlace() ? stay.slot * m_schedule.sms + stay.sm
                                        : stay.sm * m_schedule.slotsPerSm + stay.slot;
    return {QPointF(xOf(stay.start), room.top() + row * pitch + stay.sm * gap),
            QPointF(xOf(stay.end), room.top() + (row + 1) * pitch + stay.sm * gap)};
}

QColor ScheduleView::indexColour(double share) {
    return mix(theme().accentSoft, mix(theme().accent, theme().text, 0.55), share);
}

void ScheduleView::drawTail(QPainter& painter, const QRectF& box) {
    const Theme& t = theme();
    painter.fillRect(box, mix(t.panel, t.waiting, 0.3));
    drawHatching(painter, box, t.waiting);
}

std::vector<QRectF> ScheduleView::tail() const {
    std::vector<BlockStay> rest;
    rest.reserve(m_schedule.slotCount());
    for (std::uint32_t k = 0; k < m_schedule.slotCount(); ++k)
        rest.push_back({k / m_schedule.slotsPerSm, k % m_schedule.slotsPerSm, 0, m_schedule.span});
    for (const BlockStay& stay : m_schedule.stays) {
        double& start = rest[stay.sm * m_schedule.slotsPerSm + stay.slot].start;
        start = std::max(start, stay.end);
    }
    if (byPlace())
        std::ranges::sort(rest, {},
                          [](const BlockStay& row) { return std::pair(row.slot, row.sm); });
    std::vector<QRectF> boxes;
    for (const BlockStay& row : rest) {
        const QRectF box = bar(row);
        // A GPU's blocks never end at quite the same time.
        if (box.width() < theme().px(3)) continue;
        if (!boxes.empty() && std::abs(boxes.back().left() - box.left()) < 2 &&
            std::abs(boxes.back().bottom() - box.top()) < 0.01)
            boxes.back().setBottom(box.bottom());
        else
            boxes.push_back(box);
    }
    return boxes;
}

void ScheduleView::paintAxes(QPainter& painter) const {
    const Theme& t = theme();
    const QRectF room = plot();
    painter.setFont(t.font(Theme::Type::Caption));
    const std::uint32_t groups = byPlace() ? m_schedule.slotsPerSm : m_schedule.sms;
    const double line = t.px(13);
    double clearFrom = -line;
    for (std::uint32_t k = 0; k < groups; k += groups > 32 ? 20 : 1) {
        const QRectF rows = byPlace()
                                ? bar({0, k, 0, 1}) | bar({m_schedule.sms - 1, k, 0, 1})
                                : bar({k, 0, 0, 1}) | bar({k, m_schedule.slotsPerSm - 1, 0, 1});
        const double top = std::max(0.0, rows.center().y() - line / 2);
        if (top < clearFrom) continue;
        clearFrom = top + line;
        drawLabel(painter, {0, top, room.left(), line},
                  byPlace() ? tr("place %1").arg(k) : tr("SM %1").arg(k), t.muted, Qt::AlignLeft);
    }

    const QString unit = !m_origin.isEmpty()    ? tr("µs")
                         : m_schedule.span == 1 ? tr("block time")
                                                : tr("block times");
    const QRectF under(0, room.bottom() + t.px(3), room.right(), t.px(14));
    const double least = m_schedule.span * t.px(44) / std::max(room.width(), 1.0);
    const double tick = roundInterval(std::max(least, 1.0));
    const int ticks = static_cast<int>(m_schedule.span / tick);
    const QString last = QString("%1 %2").arg(QString::number(ticks * tick), unit);
    const double lastWidth = painter.fontMetrics().horizontalAdvance(last) + 2;
    const double lastLeft = std::min(xOf(ticks * tick) - t.px(6), room.right() - lastWidth);
    drawLabel(painter, {lastLeft, under.top(), lastWidth, under.height()}, last, t.muted);
    for (int k = 0; k < ticks && xOf(k * tick) + t.px(16) < lastLeft; ++k)
        drawDigits(painter, {xOf(k * tick), under.top(), 0, under.height()},
                   QString::number(k * tick), t.muted);
}

void ScheduleView::paintBar(QPainter& painter, std::uint32_t block) const {
    const Theme& t = theme();
    const BlockStay& stay = m_schedule.stays[block];
    const std::uint32_t places = m_schedule.slotCount();
    QRectF box = bar(stay).adjusted(0, 0, -t.px(2), thin() ? 0 : -1);
    // A last wave of a few blocks is the whole point, however thin its rows.
    const bool straggler = thin() && m_schedule.blocks() - block / places * places <= 8;
    if (straggler) box.setHeight(t.px(3));
    QColor fill = m_time > stay.end ? t.accentSoft : t.accent;
    if (m_colouring == Colouring::ByIndex)
        fill = straggler ? t.accent : indexColour(1.0 * (block % places) / places);
    QRectF past = box;
    past.setRight(std::min(xOf(m_time), box.right()));
    const bool begun = past.width() > 0;
    if (thin()) {
        if (m_time < stay.end) painter.fillRect(box, t.idle);
        if (begun) painter.fillRect(past, fill);
        return;
    }
    drawBox(painter, box, t.idle);
    if (begun) drawBox(painter, past, fill);
    drawIfItFits(painter, begun ? past : box, QString::number(block),
                 begun ? inkOn(fill) : t.muted);
}

void ScheduleView::paintWaveNames(QPainter& painter) const {
    const Theme& t = theme();
    const std::vector<BlockStay>& stays = m_schedule.stays;
    // Blocks of uneven work form no waves.
    if (std::ranges::any_of(stays,
                            [](const BlockStay& each) { return each.end - each.start != 1; }))
        return;
    for (std::uint32_t wave = 0; wave < m_schedule.waves(); ++wave) {
        const std::uint32_t first = wave * m_schedule.slotCount();
        const std::uint32_t last =
            std::min(first + m_schedule.slotCount(), m_schedule.blocks()) - 1;
        const BlockStay& stay = stays[first];
        if (m_time > stay.start && m_time < stay.end) continue;
        const QColor ink =
            m_time < stay.end ? t.muted : inkOn(m_time > stay.end ? t.accentSoft : t.accent);
        drawIfItFits(painter, bar(stay) | bar(stays[last]),
                     tr("wave %1: %2 blocks").arg(wave + 1).arg(countText(last + 1 - first)), ink);
    }
}

void ScheduleView::paint(QPainter& painter) const {
    if (m_schedule.stays.empty()) return;
    const Theme& t = theme();
    const double now = xOf(m_time);
    paintAxes(painter);
    for (QRectF box : tail()) {
        box.setRight(now);
        if (box.width() > 0) drawTail(painter, box);
    }

    // Rows thinner than a pixel would blend into a wash.
    painter.setRenderHint(QPainter::Antialiasing, !thin());
    for (std::uint32_t block = 0; block < m_schedule.blocks(); ++block) paintBar(painter, block);
    if (byPlace() && thin()) paintWaveNames(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(now - t.scale, 0, 2 * t.scale, plot().bottom() + t.px(2)), t.text);
}

QString ScheduleView::describe(QPointF point) const {
    if (m_schedule.stays.empty()) return {};
    for (std::uint32_t block = 0; block < m_schedule.blocks(); ++block) {
        const BlockStay& stay = m_schedule.stays[block];
        if (!bar(stay).contains(point)) continue;
        if (m_origin.isEmpty())
            return tr("Block %1 on SM %2, from block time %3 to %4 (modelled)")
                .arg(block)
                .arg(stay.sm)
                .arg(stay.start)
                .arg(stay.end);
        return tr("Block %1 on SM %2, from %3 to %4 (%5)")
            .arg(block)
            .arg(stay.sm)
            .arg(durationText(stay.start), durationText(stay.end), m_origin);
    }
    for (const QRectF& box : tail())
        if (box.contains(point)) return tr("The tail: no block is left for this place.");
    return {};
}

DataTable ScheduleView::table() const {
    const bool modelled = m_origin.isEmpty();
    DataTable all{{tr("block"), tr("SM"), modelled ? tr("start (block times)") : tr("start (µs)"),
                   modelled ? tr("end (block times)") : tr("end (µs)"), tr("origin")},
                  {}};
    for (std::uint32_t block = 0; const BlockStay& stay : m_schedule.stays)
        all.rows.append(
            {block++, stay.sm, stay.start, stay.end, modelled ? tr("modelled") : m_origin});
    return all;
}

} // namespace ww::ui
