#include "ui/pages/hardware/MachineView.h"

#include "cuda/models/WarpIssue.h"
#include "ui/pages/hardware/BlockLook.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/playback/Easing.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ww::ui {
namespace {

constexpr double machineGutter = 74;
constexpr double gridRowHeight = 20;
constexpr double deviceTop = 28;
// Within a step: the old blocks fade, the new ones fly in, and their warps spread out.
constexpr double fadedAt = 0.15;
constexpr double landedAt = 0.6;
constexpr double spreadAt = 0.9;

} // namespace

MachineView::MachineView() {
    setObjectName("machine");
    setAccessibleName(tr("Blocks on SMs"));
    setAccessibleDescription(tr("The grid's blocks, the SMs that hold them, and the schedulers of "
                                "their warps. Up and Down open another SM of a GPU."));
    setFocusPolicy(Qt::TabFocus);
}

void MachineView::setLaunch(const ModelledLaunch& launch) {
    m_launch = launch;
    m_chosenSm = std::min(m_chosenSm, launch.device.sms - 1);
    update();
}

void MachineView::setMoment(int time, double phase) {
    m_time = time;
    m_phase = phase;
    update();
}

bool MachineView::allOpen() const { return m_launch.device.sms <= 4; }

std::uint32_t MachineView::warpSlots() const { return m_launch.device.threadsPerSm / lanesPerWarp; }

std::vector<std::uint32_t> MachineView::openSms() const {
    if (!allOpen()) return {m_chosenSm};
    std::vector<std::uint32_t> all(m_launch.device.sms);
    for (std::uint32_t sm = 0; sm < all.size(); ++sm) all[sm] = sm;
    return all;
}

QRectF MachineView::gridCell(std::uint32_t block) const {
    const Theme& t = theme();
    const double left = t.px(machineGutter);
    const double pitch = std::min((width() - left) / m_launch.schedule.blocks(), 44 * t.scale);
    return {left + block * pitch, 0, pitch, gridRowHeight * t.scale};
}

QRectF MachineView::smBox(std::uint32_t sm) const {
    const Theme& t = theme();
    const double top = t.px(deviceTop);
    if (!allOpen()) return {width() * 0.58, top, width() * 0.42, height() - top};
    const double gap = t.px(8);
    const double pitch = (width() - t.px(machineGutter) + gap) / m_launch.device.sms;
    return {t.px(machineGutter) + sm * pitch, top, pitch - gap, height() - top};
}

QRectF MachineView::smRow(std::uint32_t sm, std::uint32_t row) const {
    const QRectF inside = smBox(sm) - QMarginsF(4, 1, 4, 3) * theme().scale;
    const double pitch = inside.height() / (2 + schedulersPerSm);
    return {inside.left(), inside.top() + row * pitch, inside.width(), pitch};
}

QRectF MachineView::warpCell(std::uint32_t sm, std::uint32_t place) const {
    const QRectF row = smRow(sm, 2 + place % schedulersPerSm);
    const double pitch = row.width() * schedulersPerSm / warpSlots();
    const std::uint32_t column = place / schedulersPerSm;
    return QRectF(row.left() + column * pitch, row.top(), pitch, row.height()) -
           QMarginsF(1, 1, 1, 1);
}

QRectF MachineView::blockCell(const BlockStay& stay) const {
    const QRectF row = smRow(stay.sm, 1);
    const double pitch = row.width() * m_launch.warpsPerBlock() / warpSlots();
    return QRectF(row.left() + stay.slot * pitch, row.top(), pitch, row.height()) -
           QMarginsF(1, 1, 1, 1);
}

QRectF MachineView::tile(std::uint32_t sm) const {
    const Theme& t = theme();
    const QRectF room(QPointF(t.px(machineGutter), t.px(deviceTop)),
                      smBox(0).bottomLeft() - QPointF(t.px(machineGutter + 8), 0));
    const std::uint32_t sms = m_launch.device.sms;
    const double squareRows =
        std::sqrt(sms * std::abs(room.height()) / std::max(std::abs(room.width()), 1.0));
    const std::uint32_t columns = divideUp(sms, std::clamp(qRound(squareRows), 1, 16));
    const std::uint32_t rows = divideUp(sms, columns);
    const std::uint32_t row = sm / columns;
    const QSizeF size(room.width() / columns, room.height() / rows);
    return QRectF(room.topLeft() + QPointF(sm % columns * size.width(), row * size.height()),
                  size) -
           QMarginsF(1, 1, 1, 1) * t.scale;
}

void MachineView::paintGrid(QPainter& painter) const {
    const Theme& t = theme();
    const std::vector<BlockStay>& stays = m_launch.schedule.stays;
    const int time = m_phase < fadedAt ? m_time - 1 : m_time;
    const auto lookOf = [&](std::uint32_t block) {
        if (stays[block].covers(time)) return BlockLook::Resident;
        return stays[block].start > time ? BlockLook::Queued : BlockLook::Retired;
    };
    const bool oneByOne = gridCell(0).width() >= t.px(6);
    const bool numbered = QFontMetrics(t.font(Theme::Type::Caption))
                                  .horizontalAdvance(QString::number(stays.size() - 1)) +
                              t.px(6) <=
                          gridCell(0).width();
    for (std::uint32_t first = 0, end = 1; first < stays.size(); first = end++) {
        while (!oneByOne && end < stays.size() && lookOf(end) == lookOf(first)) ++end;
        QRectF box = gridCell(first) | gridCell(end - 1);
        if (oneByOne) {
            drawBlock(painter, box.adjusted(0, 0, -t.px(2), 0), lookOf(first),
                      numbered ? QString::number(first) : QString());
        } else if (box.width() < t.px(3) && lookOf(first) != BlockLook::Queued) {
            if (end == stays.size()) box.setLeft(box.right() - t.px(2)); // a tail of one block
            painter.fillRect(box, lookOf(first) == BlockLook::Resident ? t.accent : t.idle);
        } else {
            box.setLeft(std::min(box.left(), box.right() - t.px(3)));
            drawBlock(painter, box, lookOf(first), tr("blocks %1–%2").arg(first).arg(end - 1));
        }
    }
}

void MachineView::paintTiles(QPainter& painter) const {
    const Theme& t = theme();
    const BlockSchedule& schedule = m_launch.schedule;
    std::vector<double> held(schedule.sms);
    for (const BlockStay& stay : schedule.stays) {
        if (stay.start == m_time)
            held[stay.sm] += progressWithin(m_phase, fadedAt, landedAt);
        else if (stay.end == m_time)
            held[stay.sm] += 1 - progressWithin(m_phase, 0, fadedAt);
        else if (stay.covers(m_time))
            held[stay.sm] += 1;
    }
    for (std::uint32_t sm = 0; sm < schedule.sms; ++sm) {
        const QRectF box = tile(sm);
        const bool chosen = sm == m_chosenSm;
        drawBox(painter, box, t.accentWash, chosen ? t.text : t.border, (chosen ? 2 : 1) * t.scale);
        QRectF level = box - QMarginsF(1, 1, 1, 1) * 2.5 * t.scale;
        // One block must show, however many the SM holds.
        level.setTop(level.bottom() - std::max(level.height() * held[sm] / schedule.slotsPerSm,
                                               std::min(held[sm], 1.0) * t.px(2)));
        painter.fillRect(level, t.accent);
    }
}

void MachineView::paintEmptySm(QPainter& painter, std::uint32_t sm) const {
    const Theme& t = theme();
    drawBox(painter, smBox(sm), t.accentWash, allOpen() ? t.border : t.text, t.scale);
    painter.setFont(digitFont(t.px(11)));
    drawLabel(painter, smRow(sm, 0), tr("SM %1").arg(sm), t.text);
    for (std::uint32_t slot = 0; slot < m_launch.schedule.slotsPerSm; ++slot)
        drawBlock(painter, blockCell({sm, slot}), BlockLook::Vacant);
    for (std::uint32_t place = 0; place < warpSlots(); ++place)
        drawBlock(painter, warpCell(sm, place),
                  place < m_launch.occupancy.warpsPerSm ? BlockLook::Vacant : BlockLook::Barred);
}

void MachineView::paintBlock(QPainter& painter, std::uint32_t block) const {
    const Theme& t = theme();
    const BlockStay& stay = m_launch.schedule.stays[block];
    const bool arrives = stay.start == m_time;
    if (arrives && m_phase < fadedAt) return;
    const double flown = arrives ? progressWithin(m_phase, fadedAt, landedAt) : 1;
    const double spread = arrives ? progressWithin(m_phase, landedAt, spreadAt) : 1;
    painter.setOpacity(stay.end == m_time ? 1 - progressWithin(m_phase, 0, fadedAt) : 1);
    const QColor fill = stay.slot % 2 == 0 ? t.accentFill : mix(t.accentFill, t.accentSoft, 0.7);
    const std::uint32_t warps = m_launch.warpsPerBlock();
    for (std::uint32_t warp = 0; warp < warps && spread > 0; ++warp) {
        const QRectF home = warpCell(stay.sm, stay.slot * warps + warp);
        const QRectF box =
            partWay({QPointF(home.left(), blockCell(stay).top()), home.size()}, home, spread);
        drawBox(painter, box, fill);
        drawIfItFits(painter, box, QString::number(warp), t.text);
    }
    drawBlock(painter, partWay(gridCell(block), blockCell(stay), flown), BlockLook::Resident,
              QString::number(block));
    painter.setOpacity(1);
}

void MachineView::paint(QPainter& painter) const {
    const std::vector<BlockStay>& stays = m_launch.schedule.stays;
    if (stays.empty()) return;
    const Theme& t = theme();
    const std::vector<std::uint32_t> open = openSms();
    const double gutter = t.px(machineGutter);
    const auto besideRow = [&](std::uint32_t row) {
        const QRectF box = smRow(open.front(), row);
        return QRectF(smBox(open.front()).left() - gutter, box.top(), gutter - t.px(3),
                      box.height());
    };
    painter.setFont(digitFont(t.px(11)));
    drawLabel(painter, {0, 0, gutter, gridCell(0).height()}, tr("grid"), t.text, Qt::AlignLeft);
    drawLabel(painter, {0, besideRow(0).top(), gutter, besideRow(0).height()}, tr("device"), t.text,
              Qt::AlignLeft);
    painter.setFont(t.font(Theme::Type::Caption));
    drawLabel(painter, besideRow(1), tr("blocks"), t.muted, Qt::AlignLeft);
    for (std::uint32_t scheduler = 0; scheduler < schedulersPerSm; ++scheduler)
        drawLabel(painter, besideRow(2 + scheduler), tr("scheduler %1").arg(scheduler), t.muted,
                  Qt::AlignLeft);
    if (!allOpen()) {
        drawLabel(painter, {0, besideRow(1).top(), gutter, besideRow(1).height()},
                  tr("%1 SMs").arg(m_launch.device.sms), t.muted, Qt::AlignLeft);
        paintTiles(painter);
    }
    paintGrid(painter);
    for (const std::uint32_t sm : open) paintEmptySm(painter, sm);
    for (std::uint32_t block = 0; block < stays.size(); ++block) {
        const BlockStay& stay = stays[block];
        if ((allOpen() || stay.sm == m_chosenSm) && stay.start <= m_time && m_time <= stay.end)
            paintBlock(painter, block);
    }
}

QString MachineView::describeBlock(std::uint32_t block) const {
    const BlockStay& stay = m_launch.schedule.stays[block];
    if (stay.start > m_time)
        return tr("Block %1 is queued. It will get a place on SM %2.").arg(block).arg(stay.sm);
    if (stay.covers(m_time))
        return tr("Block %1 is resident on SM %2, and stays there until it ends.")
            .arg(block)
            .arg(stay.sm);
    return tr("Block %1 has retired from SM %2.").arg(block).arg(stay.sm);
}

QString MachineView::describe(QPointF point) const {
    const std::vector<BlockStay>& stays = m_launch.schedule.stays;
    if (stays.empty()) return {};
    const std::uint32_t warps = m_launch.warpsPerBlock();
    for (std::uint32_t block = 0; block < stays.size(); ++block) {
        const BlockStay& stay = stays[block];
        if (gridCell(block).contains(point)) return describeBlock(block);
        if (!stay.covers(m_time) || (!allOpen() && stay.sm != m_chosenSm)) continue;
        if (blockCell(stay).contains(point)) return describeBlock(block);
        for (std::uint32_t warp = 0; warp < warps; ++warp)
            if (const std::uint32_t place = stay.slot * warps + warp;
                warpCell(stay.sm, place).contains(point))
                return tr("Warp %1 of block %2 (threads %3–%4) belongs to scheduler %5 of SM %6.")
                    .arg(warp)
                    .arg(block)
                    .arg(warp * lanesPerWarp)
                    .arg(std::min((warp + 1) * lanesPerWarp, m_launch.needs.threads) - 1)
                    .arg(place % schedulersPerSm)
                    .arg(stay.sm);
    }
    for (const std::uint32_t sm : openSms())
        for (std::uint32_t place = 0; place < warpSlots(); ++place)
            if (warpCell(sm, place).contains(point))
                return place < m_launch.occupancy.warpsPerSm
                           ? tr("A free warp slot.")
                           : tr("A warp slot that this kernel cannot use: no further block fits.");
    for (std::uint32_t sm = 0; sm < m_launch.device.sms && !allOpen(); ++sm)
        if (tile(sm).contains(point))
            return tr("SM %1 has blocks in %2 of its %3 places. Click to open it.")
                .arg(sm)
                .arg(std::ranges::count_if(
                    stays,
                    [&](const BlockStay& each) { return each.sm == sm && each.covers(m_time); }))
                .arg(m_launch.schedule.slotsPerSm);
    return {};
}

void MachineView::mousePressEvent(QMouseEvent* event) {
    for (std::uint32_t sm = 0; sm < m_launch.device.sms && !allOpen(); ++sm)
        if (tile(sm).contains(event->position())) m_chosenSm = sm;
    update();
}

void MachineView::keyPressEvent(QKeyEvent* event) {
    if (allOpen() || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down))
        return Canvas::keyPressEvent(event);
    const std::uint32_t sms = m_launch.device.sms;
    m_chosenSm = (m_chosenSm + (event->key() == Qt::Key_Down ? 1 : sms - 1)) % sms;
    update();
}

} // namespace ww::ui
