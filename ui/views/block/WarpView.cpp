#include "ui/views/block/WarpView.h"

#include "ui/theme/Theme.h"
#include "ui/views/KeyCursor.h"
#include "ui/views/block/Narration.h"
#include "ui/widgets/Text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace ww::ui {

WarpView::WarpView() {
    setAccessibleName(tr("Warps"));
    setAccessibleDescription(
        tr("What each lane of each warp does in this step. Down starts pointing at them."));
    new KeyCursor(*this, [this] { return spots(); });
}

void WarpView::showTrace(std::shared_ptr<const BlockSteps> trace) {
    m_trace = std::move(trace);
    m_frame = {};
    m_culpritStep = -1;
    updateGeometry();
    update();
}

void WarpView::showFrame(const Frame& frame) {
    if (!m_trace) return;
    const auto look = [this] {
        return std::tuple(m_frame.step, m_frame.movingWarp(step()),
                          m_frame.byWarp ? m_frame.arrived(step()) : -1);
    };
    const auto before = look();
    m_frame = frame;
    if (look() != before) update();
}

void WarpView::markCulprits(int step, std::vector<std::uint32_t> threads) {
    m_culpritStep = step;
    m_culprits = std::move(threads);
    update();
}

QString WarpView::utilisation() const {
    if (!m_trace || step().activeWarps == 0) return {};
    const std::uint32_t issued = step().activeWarps * lanes();
    return tr("line %1: %2 of %3 issued lanes work (%4)")
        .arg(step().line)
        .arg(step().activeThreads)
        .arg(issued)
        .arg(percentText(static_cast<double>(step().activeThreads) / issued));
}

bool WarpView::waitsAtBarrier(std::uint32_t warp) const {
    return m_frame.byWarp && step().barrierLine != 0 && m_frame.phaseOf(step(), warp) >= 1 &&
           m_frame.arrived(step()) < std::ssize(step().warpOrder) &&
           step().warps[warp].exited != m_trace->launch.lanesOf(warp);
}

bool WarpView::awaitsTurn(std::uint32_t warp) const {
    return m_frame.byWarp && m_frame.phaseOf(step(), warp) == 0;
}

bool WarpView::diverges(std::uint32_t warp) const {
    const LaneMask active = step().warps[warp].active;
    return active != 0 && active != m_trace->launch.lanesOf(warp);
}

QString WarpView::status(std::uint32_t warp) const {
    const Step::Warp& shown = step().warps[warp];
    if (waitsAtBarrier(warp)) return tr("at barrier");
    if (awaitsTurn(warp)) return tr("not yet");
    if (diverges(warp)) return tr("divergent");
    if (shown.active != 0) return tr("all work");
    return shown.exited == m_trace->launch.lanesOf(warp) ? tr("finished") : tr("skips it");
}

bool WarpView::wordless() const {
    return theme().presenting && m_trace && m_trace->launch.warps() > 8;
}

std::uint32_t WarpView::columns() const {
    const std::uint32_t warps = m_trace->launch.warps();
    if (sideBySide()) return warps <= 8 ? 4 : 8;
    if (wordless()) return warps <= 16 ? 4 : 8;
    return warps <= (theme().presenting ? 2 : 4) ? 1 : warps <= 12 ? 2 : 4;
}

std::uint32_t WarpView::rows() const {
    return m_trace ? divideUp(m_trace->launch.warps(), columns()) : 2;
}

QSize WarpView::sizeHint() const {
    const int pitch = sideBySide()  ? (rows() == 1 ? 54 : 38)
                      : rows() <= 2 ? 25
                      : rows() <= 4 ? 18
                                    : 12;
    return {theme().px(400), theme().px(pitch) * static_cast<int>(rows())};
}

QRectF WarpView::rowBox(std::uint32_t warp) const {
    const int wholePixels = height() / static_cast<int>(rows());
    const QSizeF each(static_cast<double>(width()) / columns(), wholePixels);
    const std::uint32_t column = sideBySide() ? warp % columns() : warp / rows();
    const std::uint32_t row = sideBySide() ? warp / columns() : warp % rows();
    return {QPointF(column * each.width(), row * each.height()), each};
}

QRectF WarpView::lanesBox(std::uint32_t warp) const {
    if (sideBySide()) return rowBox(warp).adjusted(4, theme().px(18), -theme().px(12), -2);
    const double label = theme().px(columns() == 1 ? 84 : columns() == 2 ? 54 : 22);
    const double margin = rows() <= 4 ? 2 : 1;
    return rowBox(warp).adjusted(label, margin,
                                 -theme().px(wordless()       ? 4
                                             : columns() == 4 ? 60
                                                              : 76),
                                 -margin);
}

QRectF WarpView::laneBox(std::uint32_t thread) const {
    const QRectF all = lanesBox(thread / lanes());
    const double exact = all.width() / lanes();
    const double pitch = exact < 10 ? std::floor(exact) : exact;
    return {std::round(all.left()) + thread % lanes() * pitch, all.top(),
            std::max(1.0, pitch - (pitch >= 16 ? 2.5 : 1)), all.height()};
}

void WarpView::paintLane(QPainter& painter, const QRectF& box, Lane lane) {
    const Theme& t = theme();
    const std::array fills{t.accent, t.accentSoft, t.waiting, t.idle};
    const QColor fill = fills.at(static_cast<std::size_t>(lane));
    if (box.width() < std::max(10, t.px(6))) {
        // Too small for a mark, so the height tells them apart.
        const std::array heights{1.0, 0.75, 0.5, 1.0};
        const double lower = box.height() * (1 - heights.at(static_cast<std::size_t>(lane)));
        painter.fillRect(box.adjusted(0, lower, 0, 0).toRect(), fill);
        return;
    }
    if (lane == Lane::Unused)
        drawBox(painter, box, t.panel, t.accentSoft, 1.5 * t.scale);
    else
        drawBox(painter, box, fill);
    if (lane != Lane::Waiting) return;
    const double side = std::min(box.width(), box.height()) * 0.36;
    const QPointF corner = box.bottomRight() - QPointF(1, 1);
    painter.setBrush(mix(t.waiting, t.onWaiting, 0.55));
    painter.drawConvexPolygon(
        QPolygonF{corner, corner - QPointF(side, 0), corner - QPointF(0, side)});
}

void WarpView::paintLanes(QPainter& painter, std::uint32_t warp) const {
    const Theme& t = theme();
    const Step::Warp& shown = step().warps[warp];
    const QRectF first = laneBox(warp * lanes());
    const bool notYet = awaitsTurn(warp);
    painter.setOpacity(notYet ? 0.35 : 1);

    const auto digits = static_cast<double>(QString::number(m_trace->launch.threads() - 1).size());
    const int laneDigits = std::min(t.legible(t.px(sideBySide() && rows() == 1 ? 18 : 10)),
                                    static_cast<int>((first.width() - 2) / digitWidth(1) / digits));
    const bool numbered = !notYet && laneDigits >= t.legible(8) && first.height() >= laneDigits + 2;
    for (const std::uint32_t lane : Lanes{m_trace->launch.lanesOf(warp)}) {
        const std::uint32_t thread = warp * lanes() + lane;
        const Lane state = hasLane(shown.unused, lane)   ? Lane::Unused
                           : hasLane(shown.active, lane) ? Lane::Working
                           : shown.active != 0           ? Lane::Waiting
                                                         : Lane::Idle;
        paintLane(painter, laneBox(thread), state);
        if (!numbered) continue;
        const std::array inks{t.onAccent, t.muted, t.onWaiting, t.muted};
        painter.setFont(digitFont(laneDigits, state == Lane::Working));
        drawDigits(painter, laneBox(thread), QString::number(thread),
                   inks.at(static_cast<std::size_t>(state)));
    }
    painter.setOpacity(1);
}

void WarpView::paintWarp(QPainter& painter, std::uint32_t warp) const {
    const Theme& t = theme();
    const QRectF row = rowBox(warp);
    const QRectF first = laneBox(warp * lanes());
    const QRectF last = laneBox(warp * lanes() + lanes() - 1);
    const QRectF above(QPointF(first.left(), row.top()), last.topRight());
    const bool terse = sideBySide() ? above.width() < t.px(135) : columns() >= 4;
    const int textSize =
        sideBySide() ? t.legible(t.px(above.width() < t.px(96) ? 9 : 13)) : t.px(terse ? 9 : 11);
    if (m_frame.movingWarp(step()) == warp) drawBox(painter, row, t.accentFill);
    const bool notYet = awaitsTurn(warp);
    painter.setFont(digitFont(textSize));
    drawLabel(painter,
              sideBySide()
                  ? above
                  : QRectF(row.topLeft() + QPointF(4, 0), first.bottomLeft() + QPointF(0, 2)),
              terse ? QString::number(warp) : tr("warp %1").arg(warp),
              notYet                         ? t.faint
              : wordless() && diverges(warp) ? t.conflict
                                             : t.text,
              Qt::AlignLeft);
    paintLanes(painter, warp);

    const bool waits = waitsAtBarrier(warp);
    const bool warns = diverges(warp) && !notYet;
    if (waits) painter.fillRect(QRectF(last.right() + 2, row.top(), 2, row.height()), t.atomic);
    if (wordless()) return;
    painter.setFont(digitFont(textSize, waits || warns));
    drawLabel(painter,
              sideBySide() ? above.adjusted(textSize * 1.5, 0, 0, 0)
                           : QRectF(QPointF(last.right() + 7, row.top()), row.bottomRight()),
              status(warp),
              waits   ? t.atomic
              : warns ? t.conflict
                      : t.muted,
              sideBySide() ? Qt::AlignRight : Qt::AlignLeft);
}

void WarpView::paint(QPainter& painter) const {
    if (!m_trace) return;
    for (std::uint32_t warp = 0; warp < step().warps.size(); ++warp) paintWarp(painter, warp);
    paintSpotlight(painter);
    if (m_culpritStep != m_frame.step) return;
    painter.setPen(QPen(theme().bad, 2.5));
    painter.setBrush(Qt::NoBrush);
    for (const std::uint32_t thread : m_culprits) painter.drawRoundedRect(laneBox(thread), 3, 3);
}

void WarpView::useSpotlight(Spotlight& spotlight) {
    m_spotlight = &spotlight;
    connect(&spotlight, &Spotlight::changed, this, qOverload<>(&QWidget::update));
}

void WarpView::paintSpotlight(QPainter& painter) const {
    const Spotlight::Threads lit =
        m_spotlight != nullptr ? m_spotlight->lit() : Spotlight::Threads();
    if (lit.count == 0 || lit.first >= m_trace->launch.threads()) return;
    const QRectF box = lit.count == 1 ? laneBox(lit.first) : rowBox(lit.first / lanes());
    QPainterPath others;
    others.addRect(rect());
    others.addRect(box);
    QColor haze = theme().panel;
    haze.setAlphaF(0.6F);
    painter.fillPath(others, haze);
    painter.setPen(QPen(theme().text, theme().scale));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), theme().px(4), theme().px(4));
}

Spotlight::Threads WarpView::threadsAt(QPointF point) const {
    for (std::uint32_t thread = 0; m_trace && thread < m_trace->launch.threads(); ++thread)
        if (laneBox(thread).adjusted(0, 0, 3, 0).contains(point) &&
            !laneBox(thread + 1).contains(point))
            return {thread, 1};
    for (std::uint32_t warp = 0; m_trace && warp < m_trace->launch.warps(); ++warp)
        if (rowBox(warp).contains(point)) return {warp * lanes(), lanes()};
    return {};
}

/// Each warp's name, then its lanes.
std::vector<QRectF> WarpView::spots() const {
    std::vector<QRectF> all;
    for (std::uint32_t thread = 0; m_trace && thread < m_trace->launch.threads(); ++thread) {
        const QRectF lane = laneBox(thread);
        const QRectF row = rowBox(thread / lanes());
        if (thread % lanes() == 0)
            all.push_back(sideBySide()
                              ? QRectF(row.topLeft(), lane.topRight())
                              : QRectF(QPointF(row.left(), lane.top()), lane.bottomLeft()));
        all.push_back(lane);
    }
    return all;
}

void WarpView::mouseMoveEvent(QMouseEvent* event) {
    if (m_spotlight != nullptr) m_spotlight->point(threadsAt(event->position()));
    Canvas::mouseMoveEvent(event);
}

void WarpView::mousePressEvent(QMouseEvent* event) {
    if (m_spotlight != nullptr) m_spotlight->pin(threadsAt(event->position()));
}

void WarpView::leaveEvent(QEvent*) {
    if (m_spotlight != nullptr) m_spotlight->point({});
}

QString WarpView::describe(QPointF point) const {
    for (std::uint32_t thread = 0; m_trace && thread < m_trace->launch.threads(); ++thread)
        if (laneBox(thread).adjusted(0, 0, 1, 0).contains(point))
            return Narration::thread(*m_trace, step(), thread);
    return {};
}

} // namespace ww::ui
