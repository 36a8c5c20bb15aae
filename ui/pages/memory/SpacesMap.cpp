#include "ui/pages/memory/SpacesMap.h"

#include "ui/theme/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace ww::ui {

bool SpacesMap::Read::isSeenBy(int other) const {
    if (space == MemorySpace::Shared) return other / blockThreads == thread / blockThreads;
    return other == thread || space == MemorySpace::Constant || space == MemorySpace::Global;
}

SpacesMap::SpacesMap() {
    setObjectName("map");
    setAccessibleName(tr("The memory spaces of a GPU"));
    setAccessibleDescription(tr("Two blocks on two SMs, above the L2 cache and device memory."));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void SpacesMap::setRead(const Read& read) {
    m_read = read;
    update();
}

QRectF SpacesMap::area(double left, double top, double right, double bottom) const {
    return {QPointF(left * width(), top * height()), QPointF(right * width(), bottom * height())};
}

QRectF SpacesMap::smArea(int sm, double left, double top, double right, double bottom) const {
    return area(0.51 * sm + 0.49 * left, top, 0.51 * sm + 0.49 * right, bottom);
}

QRectF SpacesMap::threadBox(int thread) const {
    const double side = std::min(height() * 0.085, width() * 0.1);
    QRectF box(0, 0, side, side);
    box.moveCenter({home(MemorySpace::Registers, thread).box.center().x(), height() * 0.125});
    return box;
}

SpacesMap::Part SpacesMap::home(MemorySpace space, int thread) const {
    const int sm = thread / blockThreads;
    const double column = 0.04 + 0.315 * (thread % blockThreads);
    switch (space) {
    case MemorySpace::Registers:
        return {smArea(sm, column, 0.22, column + 0.29, 0.3), tr("regs"),
                tr("The registers of thread %1. They last as long as the thread.").arg(thread)};
    case MemorySpace::Local:
        return {area(0.02 + 0.09 * thread, 0.8, 0.105 + 0.09 * thread, 0.91), tr("local"),
                tr("The local memory of thread %1. It lasts as long as the thread.").arg(thread)};
    case MemorySpace::Shared:
        return {smArea(sm, 0.04, 0.39, 0.48, 0.49), tr("shared"),
                tr("The shared memory of block %1. It lasts as long as the block.").arg(sm)};
    case MemorySpace::Constant:
        return {area(0.575, 0.8, 0.755, 0.91), tr("constant"),
                tr("Constant memory: 64 KiB that the host writes and kernels only read.")};
    case MemorySpace::Global: break;
    }
    return {area(0.775, 0.8, 0.98, 0.91), tr("global"),
            tr("Global memory: what cudaMalloc gives. It lasts until it is freed.")};
}

SpacesMap::Part SpacesMap::smCache(int thread) const {
    const QRectF box = smArea(thread / blockThreads, 0.52, 0.39, 0.96, 0.49);
    if (m_read.space == MemorySpace::Constant)
        return {box, tr("const. cache"),
                tr("Each SM has a cache for constant memory, apart from its L1 cache.")};
    return {box, tr("L1 cache"),
            tr("Each SM's L1 cache keeps recently used local and global memory.")};
}

SpacesMap::Part SpacesMap::l2Cache() const {
    return {area(0.02, 0.6, 0.98, 0.68), tr("L2 cache"),
            tr("All the SMs reach device memory through the L2 cache.")};
}

std::vector<SpacesMap::Part> SpacesMap::parts() const {
    std::vector<Part> all{home(MemorySpace::Constant, 0), home(MemorySpace::Global, 0), l2Cache()};
    for (int thread = 0; thread < threads; ++thread) {
        all.insert(all.end(),
                   {home(MemorySpace::Registers, thread), home(MemorySpace::Local, thread)});
        if (thread % blockThreads == 0)
            all.insert(all.end(), {home(MemorySpace::Shared, thread), smCache(thread)});
    }
    return all;
}

std::vector<QRectF> SpacesMap::route() const {
    const int thread = m_read.thread;
    std::vector<QRectF> stops{threadBox(thread), home(MemorySpace::Registers, thread).box};
    if (m_read.space == MemorySpace::Shared) stops.push_back(home(m_read.space, thread).box);
    if (!isCached(m_read.space)) return stops;
    stops.push_back(smCache(thread).box);
    if (m_read.level != CacheLevel::OnSm) stops.push_back(l2Cache().box);
    if (m_read.level == CacheLevel::Dram) stops.push_back(home(m_read.space, thread).box);
    return stops;
}

void SpacesMap::paint(QPainter& painter) const {
    const Theme& t = theme();
    paintFrames(painter);
    const std::vector<QRectF> stops = route();
    const QRectF own = home(m_read.space, m_read.thread).box;
    for (const Part& part : parts()) {
        const bool chosen = part.box == own;
        const bool passed = std::ranges::find(stops, part.box) != stops.end();
        if (chosen)
            drawBox(painter, part.box, t.accent);
        else
            drawBox(painter, part.box, passed ? t.accentFill : t.panel, passed ? t.accent : t.rule);
        painter.setFont(digitFont(t.font(Theme::Type::Caption).pixelSize(), chosen));
        drawLabel(painter, part.box.adjusted(-2, 0, 2, 0), part.label,
                  chosen ? t.onAccent : t.text);
    }
    paintThreads(painter);
    paintRoute(painter);
}

void SpacesMap::paintFrames(QPainter& painter) const {
    const Theme& t = theme();
    painter.setFont(t.font(Theme::Type::Caption));
    for (const int sm : {0, 1}) {
        drawBox(painter, smArea(sm, 0, 0, 1, 0.52), t.window, t.border);
        drawLabel(painter, smArea(sm, 0.04, 0.005, 0.96, 0.07), tr("An SM, with block %1").arg(sm),
                  t.muted, Qt::AlignLeft);
    }
    drawBox(painter, area(0, 0.77, 1, 1), t.window, t.border);
    drawLabel(painter, area(0.02, 0.92, 0.98, 0.99), tr("Device memory (DRAM), off the chip"),
              t.muted, Qt::AlignLeft);
}

void SpacesMap::paintThreads(QPainter& painter) const {
    const Theme& t = theme();
    for (int thread = 0; thread < threads; ++thread) {
        const bool sees = m_read.isSeenBy(thread);
        painter.setPen(sees ? QPen(Qt::NoPen) : QPen(t.rule, t.scale, Qt::DashLine));
        painter.setBrush(sees ? t.accent : t.panel);
        painter.drawEllipse(threadBox(thread));
        painter.setFont(digitFont(t.px(12), sees));
        drawDigits(painter, threadBox(thread), QString::number(thread),
                   sees ? t.onAccent : t.muted);
    }
}

void SpacesMap::paintRoute(QPainter& painter) const {
    const Theme& t = theme();
    const std::vector<QRectF> stops = route();
    const QRectF l2 = l2Cache().box;
    QPainterPath lines; // between the boxes, so that no label is crossed
    QPainterPath way;
    for (std::size_t i = 1; i < stops.size(); ++i) {
        const double fromX = (stops[i - 1] == l2 ? stops[i] : stops[i - 1]).center().x();
        const QPointF from(fromX, stops[i - 1].bottom());
        const QPointF to(stops[i] == l2 ? fromX : stops[i].center().x(), stops[i].top());
        const QPointF bend(0, (to.y() - from.y()) * 0.8);
        lines.moveTo(from);
        if (i == 1) way.moveTo(from);
        way.lineTo(from);
        for (QPainterPath* path : {&lines, &way}) path->cubicTo(from + bend, to - bend, to);
    }
    painter.strokePath(lines, QPen(t.accent, 2 * t.scale));
    const bool back = m_read.phase >= 1;
    painter.setPen(QPen(t.onWaiting, t.scale));
    painter.setBrush(t.waiting);
    // At rest the marker shows where the value was found.
    painter.drawEllipse(way.pointAtPercent(back ? 1 : 1 - std::abs(2 * m_read.phase - 1)),
                        5.5 * t.scale, 5.5 * t.scale);
}

QString SpacesMap::describe(QPointF point) const {
    for (int thread = 0; thread < threads; ++thread)
        if (threadBox(thread).contains(point))
            return (m_read.isSeenBy(thread)
                        ? tr("Thread %1 can see this variable. Click to follow its reads.")
                        : tr("Thread %1 cannot see this variable. Click to follow its reads."))
                .arg(thread);
    for (const Part& part : parts())
        if (part.box.contains(point)) return part.meaning;
    return {};
}

void SpacesMap::mousePressEvent(QMouseEvent* event) {
    for (int thread = 0; thread < threads; ++thread)
        if (threadBox(thread).contains(event->position())) emit threadChosen(thread);
}

} // namespace ww::ui
