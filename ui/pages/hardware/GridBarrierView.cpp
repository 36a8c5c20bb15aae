#include "ui/pages/hardware/GridBarrierView.h"

#include "ui/pages/hardware/BlockLook.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/playback/Easing.h"

#include <QPainter>

#include <algorithm>

namespace ww::ui {

GridBarrierView::GridBarrierView() {
    setObjectName("grid-barrier");
    setAccessibleName(tr("Blocks at a barrier"));
    setAccessibleDescription(
        tr("The grid's blocks, the SMs that hold them, and the global memory that they write."));
}

void GridBarrierView::setRun(const GridBarrierRun& run) {
    m_run = run;
    setFrame({});
}

void GridBarrierView::setFrame(const Frame& frame) {
    m_frame = frame;
    update();
}

QRectF GridBarrierView::band(Band which) const {
    // As shares of the height.
    constexpr std::array<std::pair<double, double>, 4> spans{
        {{0.02, 0.11}, {0.21, 0.40}, {0.73, 0.11}, {0.87, 0.11}}};
    const double left = theme().px(74);
    return {left, height() * spans[which].first, width() - left, height() * spans[which].second};
}

QRectF GridBarrierView::counter() const {
    const QRectF rows = band(Part) | band(Total);
    return rows.adjusted(rows.width() - theme().px(104), 0, 0, 0);
}

QRectF GridBarrierView::cell(Band which, std::uint32_t block) const {
    const Theme& t = theme();
    const QRectF row = band(which);
    const double pitch =
        std::min((counter().left() - t.px(8) - row.left()) / m_run.setup.blocks, 96 * t.scale);
    return {row.left() + block * pitch, row.top(), pitch - t.px(4), row.height()};
}

QRectF GridBarrierView::allParts() const {
    return (cell(Part, 0) | cell(Part, m_run.setup.blocks - 1)) +
           QMarginsF(4, 4, 4, 4) * theme().scale;
}

QRectF GridBarrierView::smBox(std::uint32_t sm) const {
    const QRectF row = band(Sms);
    const double gap = theme().px(10);
    const double pitch = (row.width() + gap) / m_run.setup.sms;
    return {row.left() + sm * pitch, row.top(), pitch - gap, row.height()};
}

QRectF GridBarrierView::place(std::uint32_t block) const {
    const GridBarrier& setup = m_run.setup;
    const std::uint32_t slot = block % setup.resident() / setup.sms;
    const std::uint32_t columns = std::min(setup.blocksPerSm, 2U);
    const std::uint32_t rows = setup.blocksPerSm > 2 ? 2 : 1;
    const std::uint32_t row = slot / columns;
    const double scale = theme().scale;
    const QRectF room = smBox(block % setup.sms) - QMarginsF(4, 20, 4, 4) * scale;
    const QSizeF size(room.width() / columns, room.height() / rows);
    return QRectF(room.topLeft() + QPointF(slot % columns * size.width(), row * size.height()),
                  size) -
           QMarginsF(3, 3, 3, 3) * scale;
}

double GridBarrierView::progressOf(std::uint32_t block) const {
    const std::vector<std::uint32_t>& blocks = step().blocks;
    const auto found = std::ranges::find(blocks, block);
    if (found == blocks.end()) return 1;
    const double start =
        0.45 * static_cast<double>(found - blocks.begin()) / static_cast<double>(blocks.size());
    return progressWithin(m_frame.phase, start, start + 0.5);
}

bool GridBarrierView::hasDone(std::uint32_t block, Act act) const {
    return m_run.hasDone(block, act, progressOf(block) < 1 ? m_frame.step - 1 : m_frame.step);
}

std::uint32_t GridBarrierView::arrivals() const {
    std::uint32_t count = 0;
    for (std::uint32_t block = 0; block < m_run.setup.blocks; ++block)
        if (hasDone(block, Act::Arrive)) ++count;
    return count;
}

bool GridBarrierView::spins(std::uint32_t block) const {
    return hasDone(block, Act::Arrive) && arrivals() < m_run.setup.blocks;
}

QString GridBarrierView::doing(std::uint32_t block) const {
    if (spins(block)) return tr("spins");
    switch (m_run.lastAct(block, m_frame.step)) {
    case Act::Write: return tr("writes");
    case Act::Arrive: return hasDone(block, Act::Arrive) ? tr("passes") : tr("arrives");
    case Act::Sum: return tr("adds up");
    default: return {};
    }
}

void GridBarrierView::paintFrame(QPainter& painter) const {
    const Theme& t = theme();
    const bool two = m_run.setup.method == GridBarrier::Method::TwoLaunches;
    const std::array names{two ? tr("launch %1").arg(step().launch + 1) : tr("grid"), tr("device"),
                           QString("part[ ]"), QString("total[ ]")};
    painter.setFont(t.font(Theme::Type::Title));
    for (const Band each : {Grid, Sms, Part, Total})
        drawLabel(painter, {0, band(each).top(), band(each).left(), band(each).height()},
                  names[each], t.text, Qt::AlignLeft);
    for (std::uint32_t sm = 0; sm < m_run.setup.sms; ++sm) {
        const QRectF box = smBox(sm);
        drawBox(painter, box, t.accentWash, t.border, t.scale);
        painter.setFont(digitFont(t.px(11)));
        drawLabel(painter, {box.topLeft(), QSizeF(box.width(), t.px(22))}, tr("SM %1").arg(sm),
                  t.text);
    }
    for (std::uint32_t slot = 0; slot < m_run.setup.resident(); ++slot)
        drawBlock(painter, place(slot), BlockLook::Vacant);

    if (step().act != Act::Refuse) return;
    painter.setOpacity(progressWithin(m_frame.phase, 0, 0.6));
    QRectF sign(0, 0, std::min<double>(band(Sms).width(), t.px(400)), t.px(40));
    sign.moveCenter(band(Sms).center());
    drawBox(painter, sign, t.badFill, t.bad, 2 * t.scale);
    painter.setFont(t.font(Theme::Type::Title));
    drawLabel(painter, sign, "cudaErrorCooperativeLaunchTooLarge", t.bad);
    painter.setOpacity(1);
}

void GridBarrierView::paintMemory(QPainter& painter) const {
    const Theme& t = theme();
    if (step().act == Act::Sum) drawBox(painter, allParts(), t.panel, t.accent, 2 * t.scale);
    for (const Band row : {Part, Total}) {
        for (std::uint32_t block = 0; block < m_run.setup.blocks; ++block) {
            const QRectF box = cell(row, block);
            if (!hasDone(block, row == Part ? Act::Write : Act::Sum)) {
                drawBlock(painter, box, BlockLook::Vacant);
                continue;
            }
            drawBox(painter, box, t.accentFill);
            painter.setFont(digitFont(t.px(box.width() > t.px(40) ? 15 : 11)));
            drawDigits(painter, box,
                       QString::number((row == Part ? m_run.part : m_run.total)[block]), t.text);
        }
    }
    if (m_run.setup.method == GridBarrier::Method::TwoLaunches) return;

    const bool stuck = step().act == Act::Deadlock;
    const bool complete = arrivals() == m_run.setup.blocks;
    const QColor ink = stuck ? t.bad : complete ? t.good : t.text;
    const QRectF box = counter();
    drawBox(painter, box, stuck ? t.badFill : t.panel, stuck || complete ? ink : t.border,
            2 * t.scale);
    const QRectF line(box.left(), box.center().y() - t.px(22), box.width(), t.px(18));
    painter.setFont(t.font(Theme::Type::Body));
    drawLabel(painter, line, tr("arrived"), t.text);
    painter.setFont(digitFont(t.px(17)));
    drawLabel(painter, line.translated(0, t.px(22)),
              tr("%1 of %2").arg(arrivals()).arg(m_run.setup.blocks), ink);
}

void GridBarrierView::paintMessages(QPainter& painter) const {
    const Theme& t = theme();
    const Act act = step().act;
    const bool toCounter = act == Act::Arrive || act == Act::Deadlock;
    if (!toCounter && act != Act::Write && act != Act::Sum) return;
    const QColor colour = act == Act::Deadlock ? t.bad : toCounter ? t.atomic : t.accent;
    for (const std::uint32_t block : step().blocks) {
        const QRectF target = toCounter         ? counter()
                              : act == Act::Sum ? allParts()
                                                : cell(Part, block);
        QLineF way(place(block).center().x(), band(Sms).bottom(), target.center().x(),
                   target.top());
        // Blocks that add up or spin are reading.
        const bool reads = act == Act::Sum || act == Act::Deadlock;
        if (act != Act::Write)
            way.setP2(way.p2() + QPointF((way.x1() - band(Sms).center().x()) / 10, 0));
        if (reads) way = {way.p2(), way.p1()};
        way.setP2(way.pointAt(std::max(0.01, progressOf(block))));
        painter.setPen(
            QPen(colour, 1.4 * t.scale, act == Act::Deadlock ? Qt::DashLine : Qt::SolidLine));
        painter.drawLine(way);
        drawArrowHead(painter, way.p2(), (way.p2() - way.p1()) / way.length(), t.px(7), colour);
    }
}

void GridBarrierView::paintBlock(QPainter& painter, std::uint32_t block) const {
    const Theme& t = theme();
    const Act last = m_run.lastAct(block, m_frame.step);
    const bool moves = last == step().act && (last == Act::Start || last == Act::Retire);
    const double moved = moves ? progressOf(block) : 1;
    const double away = last == Act::Launch ? 0 : last == Act::Retire ? 1 - moved : moved;
    const QRectF box = partWay(cell(Grid, block), place(block), away);

    BlockLook look = spins(block) ? BlockLook::Held : BlockLook::Resident;
    if (away == 0) look = last == Act::Retire ? BlockLook::Retired : BlockLook::Queued;
    drawBlock(painter, box, look);
    QColor ink = away == 0 ? t.text : look == BlockLook::Held ? t.onWaiting : t.onAccent;
    if (look == BlockLook::Queued && step().act == Act::Deadlock)
        drawBox(painter, box, t.badFill, ink = t.bad, 2 * t.scale);

    painter.setFont(t.font(Theme::Type::Title));
    QString name = tr("block %1").arg(block);
    if (painter.fontMetrics().horizontalAdvance(tr("block %1").arg(m_run.setup.blocks - 1)) +
            t.px(6) >
        box.width())
        name = QString::number(block);
    const QString words = doing(block);
    const double half = words.isEmpty() ? 0 : t.px(8);
    drawDigits(painter, box.translated(0, -half), name, ink);
    drawIfItFits(painter, box.translated(0, half), words, ink);
    if (look != BlockLook::Held || box.height() < t.px(84)) return;
    QRectF wheel(0, 0, t.px(14), t.px(14));
    wheel.moveCenter(box.center() + QPointF(0, t.px(28)));
    painter.setPen(QPen(ink, 2 * t.scale));
    painter.drawArc(wheel, qRound(-16 * 720 * m_frame.phase), 16 * 280);
}

void GridBarrierView::paint(QPainter& painter) const {
    if (m_run.steps.empty()) return;
    for (std::uint32_t block = 0; block < m_run.setup.blocks; ++block)
        drawBlock(painter, cell(Grid, block), BlockLook::Vacant);
    paintFrame(painter);
    paintMemory(painter);
    paintMessages(painter);
    for (std::uint32_t block = 0; block < m_run.setup.blocks; ++block) paintBlock(painter, block);
}

QString GridBarrierView::describe(QPointF point) const {
    if (m_run.steps.empty()) return {};
    for (std::uint32_t block = 0; block < m_run.setup.blocks; ++block) {
        if (cell(Part, block).contains(point))
            return tr("part[%1], in global memory. Block %1 writes it, and every block reads it.")
                .arg(block);
        if (cell(Total, block).contains(point))
            return tr("total[%1], in global memory: the sum of all parts, as block %1 saw them.")
                .arg(block);
        const Act last = m_run.lastAct(block, m_frame.step);
        const bool resident = last != Act::Launch && last != Act::Retire;
        if (!cell(Grid, block).contains(point) && !(resident && place(block).contains(point)))
            continue;
        if (last == Act::Launch)
            return tr("Block %1 is queued: it has not run a single instruction.").arg(block);
        if (last == Act::Retire) return tr("Block %1 has ended, and freed its place.").arg(block);
        return (spins(block) ? tr("Block %1 spins on the counter, and keeps its place on SM %2.")
                             : tr("Block %1 is resident on SM %2."))
            .arg(block)
            .arg(block % m_run.setup.sms);
    }
    if (m_run.setup.method != GridBarrier::Method::TwoLaunches && counter().contains(point))
        return tr("A counter in global memory. No block goes on until all have been counted.");
    return {};
}

} // namespace ww::ui
