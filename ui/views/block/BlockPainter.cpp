#include "ui/views/block/BlockPainter.h"

#include "ui/theme/Theme.h"
#include "ui/views/Canvas.h"
#include "ui/views/block/Narration.h"
#include "ui/widgets/Text.h"
#include "ui/widgets/playback/Easing.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace ww::ui {
namespace {

using Time = BandState::Time;
using Cell = BlockPicture::Cell;

/// Narrower columns than this, in pixels, are drawn as a strip.
constexpr double narrowestBox = 7;

QColor inkOf(Time time, bool unused) {
    const Theme& t = theme();
    if (time == Time::Future) return mix(t.panel, t.rule, unused ? 0.12 : 0.3);
    if (unused) return mix(t.panel, t.rule, 0.4);
    return time == Time::Present ? t.accent : mix(t.panel, t.accent, 0.5);
}

} // namespace

BandState BandState::of(const BlockSteps& trace, int band, const Frame& frame) {
    if (band != frame.step) return {band < frame.step ? Time::Past : Time::Future};
    BandState state{Time::Present, 0};
    const Step& step = trace.steps[band];
    for (std::uint32_t warp = 0; warp < step.warps.size(); ++warp)
        if (step.warps[warp].active == 0 || frame.phaseOf(step, warp) >= writesLand)
            state.doneWarps |= laneBit(warp);
    return state;
}

double BlockPainter::strokeOf(double width) {
    return theme().presenting ? std::max(width, 0.7) * theme().scale * 0.9 : width;
}

bool BlockPainter::landed(const Cell& cell, BandState state) const {
    if (state.time == Time::Future) return false;
    return cell.writer < 0 ||
           hasLane(state.doneWarps, cell.writer / m_picture.trace().launch.lanes);
}

std::vector<BlockPainter::Link> BlockPainter::someOf(const std::vector<Link>& links,
                                                     std::size_t most) {
    std::vector<Link> some;
    for (std::size_t i = 0; i < links.size(); i += divideUp(links.size(), most))
        some.push_back(links[i]);
    return some;
}

BlockPainter::BlockPainter(QPainter& painter, const BlockGeometry& geometry, double left,
                           double right)
    : m_painter(painter), m_geometry(geometry), m_picture(geometry.picture()), m_left(left),
      m_right(right) {
    m_painter.setRenderHint(QPainter::Antialiasing);
}

bool BlockPainter::visible(double from, double to) const {
    constexpr double slack = 40;
    return std::max(from, to) >= m_left && std::min(from, to) <= m_right + slack;
}

void BlockPainter::clipToCells() {
    const int left = qRound(m_left + BlockGeometry::gutter()) - theme().px(m_left > 0 ? 4 : 10);
    m_painter.setClipRect(
        QRect(left, 0, qRound(m_right) - left, m_geometry.size().toSize().height()),
        Qt::IntersectClip);
}

void BlockPainter::paintBand(int band, BandState state) {
    const BlockPicture::Band& shown = m_picture.bands()[band];
    const BlockGeometry::Band& placed = m_geometry.band(band);
    if (state.time == Time::Present)
        drawBox(m_painter,
                QRectF(QPointF(m_left, m_geometry.bandTop(band)),
                       QPointF(m_right, m_geometry.bandBottom(band))),
                theme().accentWash);
    paintLabels(band, state);

    m_painter.save();
    clipToCells();
    // Faint arrows are the most numerous, and need not reach the back of a hall.
    const bool faint = state.time == Time::Future;
    const double thin = placed.tangled || faint ? hairline : strokeOf(hairline);
    const double firm = placed.sparse && state.time == Time::Present ? strokeOf(1.6) : thin;
    for (const bool unused : {true, false})
        for (int i = 0; i < std::ssize(shown.threads); ++i)
            if (placed.arrows[i] && shown.threads[i].unused == unused)
                paintArrows(band, i, inkOf(state.time, unused), unused ? hairline : firm);
    if (placed.digitSize > 0) m_painter.setFont(digitFont(placed.digitSize));
    for (const bool unused : {true, false})
        for (int i = 0; i < std::ssize(shown.threads); ++i)
            if (shown.threads[i].unused == unused) paintThread(band, i, state);
    if (shown.ownsSource) {
        paintRow(shown.source, state);
        if (state.time != Time::Future) paintIndices(shown.source, true);
    }
    paintRow(shown.result, state);
    const bool straightDown =
        std::ranges::all_of(shown.threads, [](const BlockPicture::Thread& thread) {
            return thread.writes.size() == 1 && thread.writes.front().kind == Link::Kind::Memory;
        });
    if (state.time == Time::Present && straightDown && !m_geometry.whole())
        paintIndices(shown.result, false);
    m_painter.restore();
}

void BlockPainter::paintLabels(int band, BandState state) {
    const Theme& t = theme();
    const BlockPicture::Band& shown = m_picture.bands()[band];
    const bool ghost = state.time == Time::Future;
    const double line = t.px(14);
    // A whole tree gives up its thread counts, then its rows' names, and then its steps'.
    const bool counts = m_geometry.gap() >= 2 * line;
    const bool namesRows = m_geometry.gap() >= line && m_geometry.cellHeight() >= t.px(11);
    if (m_geometry.gap() + m_geometry.cellHeight() < line && state.time != Time::Present) return;
    const double middle = m_geometry.row(shown.result).top -
                          (m_geometry.gap() - (namesRows ? 0 : m_geometry.cellHeight())) / 2;
    QRectF room(m_left + 4, middle - line * (counts ? 1 : 0.5), BlockGeometry::gutter() - 10, line);
    m_painter.setFont(t.font(Theme::Type::Title));
    drawLabel(m_painter, room, Narration::name(m_picture.trace(), band),
              ghost                         ? t.faint
              : state.time == Time::Present ? t.accent
                                            : t.text,
              Qt::AlignLeft);
    m_painter.setFont(digitFont(t.px(10), false));
    room.translate(0, line);
    const std::size_t count = shown.threads.size();
    if (counts)
        drawLabel(m_painter, room, count == 1 ? tr("1 thread") : tr("%1 threads").arg(count),
                  ghost ? t.faint : t.muted, Qt::AlignLeft);
    for (const int row : {shown.ownsSource ? shown.source : -1, shown.result}) {
        if (row < 0 || !namesRows) continue;
        // Scrolled sideways, the label is that of the array now at the left edge.
        const auto& segments = m_picture.rows()[row].segments;
        const BlockPicture::Segment* first = &segments.front();
        for (const BlockPicture::Segment& segment : segments)
            if (m_geometry.row(row).cells[segment.first].left() < m_left + BlockGeometry::gutter())
                first = &segment;
        paintRowLabel(row, *first, m_left + BlockGeometry::gutter() - 7,
                      BlockGeometry::gutter() - 9, ghost);
    }
}

void BlockPainter::paintRowLabel(int row, const BlockPicture::Segment& segment, double right,
                                 double width, bool ghost) {
    const Theme& t = theme();
    const QRectF room(right - width, m_geometry.row(row).top, width, m_geometry.cellHeight());
    const QColor ink = ghost ? t.faint : t.muted;
    if (room.height() < t.px(11)) return;
    m_painter.setFont(digitFont(t.px(10), false));
    if (segment.array == BlockPicture::registers) {
        drawLabel(m_painter, room, tr("registers"), ink, Qt::AlignRight);
        return;
    }
    const TracedArray& array = m_picture.trace().arrays[segment.array];
    const QString space = array.shared ? tr("shared") : tr("global");
    const QString name = toText(array.name) + "[ ]";
    if (m_painter.fontMetrics().horizontalAdvance(space + " " + name) <= width) {
        drawLabel(m_painter, room, space + " " + name, ink, Qt::AlignRight);
        return;
    }
    if (room.height() < 2 * t.legible(t.px(9)))
        return drawLabel(m_painter, room, name, ink, Qt::AlignRight);
    m_painter.setFont(digitFont(t.px(9), false));
    const double half = room.height() / 2;
    drawLabel(m_painter, room.adjusted(0, 0, 0, -half), space, ink, Qt::AlignRight);
    drawLabel(m_painter, room.adjusted(0, half, 0, 0), name, ink, Qt::AlignRight);
}

void BlockPainter::paintRow(int row, BandState state) {
    const Theme& t = theme();
    const BlockPicture::Row& shown = m_picture.rows()[row];
    const BlockGeometry::Row& placed = m_geometry.row(row);
    for (const BlockPicture::Segment& segment : shown.segments) {
        if (segment.first == 0) continue;
        const double right = placed.cells[segment.first].left() - 5;
        paintRowLabel(row, segment, right, right - placed.cells[segment.first - 1].right() - 3,
                      state.time == Time::Future);
    }
    if (placed.pitch < narrowestBox || placed.digitSize == 0)
        paintStrip(row, state, placed.digitSize == 0);
    else
        paintStaleCells(row, state);
    if (placed.digitSize == 0) return;
    m_painter.setFont(digitFont(placed.digitSize));
    for (std::size_t i = 0; i < shown.cells.size(); ++i) {
        const QRectF box = placed.cells[i].adjusted(0.5, 0, -0.5, 0);
        if (!shown.cells[i].live || !visible(box.left(), box.right())) continue;
        if (placed.pitch < narrowestBox)
            m_painter.fillRect(placed.cells[i], t.panel); // off the strip
        if (landed(shown.cells[i], state))
            paintCell(shown.cells[i], box, placed.turned);
        else
            drawBox(m_painter, box, t.panel, state.time == Time::Future ? t.border : t.accentSoft);
    }
}

void BlockPainter::paintStaleCells(int row, BandState state) {
    const Theme& t = theme();
    const int smallestDigits = t.legible(7);
    const std::vector<Cell>& cells = m_picture.rows()[row].cells;
    const BlockGeometry::Row& placed = m_geometry.row(row);
    double freeFrom = 0; // live cells may lie over their neighbours
    std::size_t nextLive = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (cells[i].live) freeFrom = placed.cells[i].right();
        while (nextLive < cells.size() && (nextLive < i || !cells[nextLive].live)) ++nextLive;
        QRectF box = placed.cells[i];
        box.setLeft(std::max(box.left(), freeFrom) + 0.5);
        box.setRight(std::min(box.right(), nextLive < cells.size() ? placed.cells[nextLive].left()
                                                                   : box.right()) -
                     0.5);
        if (cells[i].live || box.width() < 3 || !visible(box.left(), box.right())) continue;
        drawBox(m_painter, box, t.panel, state.time == Time::Future ? t.idle : t.border);
        if (!cells[i].value || !landed(cells[i], state)) continue;
        // In narrow cells, stale values would crowd the live ones.
        if (placed.pitch < t.px(t.presenting ? 20 : 14) || box.height() < t.px(12)) continue;
        const QString text = shortValueText(m_picture.typeOf(cells[i].array), *cells[i].value);
        const int fitting =
            static_cast<int>(box.width() / digitWidth(1) / static_cast<double>(text.size()));
        m_painter.setFont(digitFont(std::max(smallestDigits, std::min(fitting, t.px(10))), false));
        // A dot says that the cell holds a value, which pointing at it shows.
        drawDigits(m_painter, box, fitting >= smallestDigits ? text : "·", t.faint);
    }
}

void BlockPainter::paintCell(const Cell& cell, const QRectF& box, bool turned) {
    const Theme& t = theme();
    if (cell.atomic)
        drawBox(m_painter, box, mix(t.panel, t.atomic, 0.18), t.atomic, strokeOf(1.5));
    else if (cell.conflicting)
        drawBox(m_painter, box, t.accentFill, t.conflict, strokeOf(1.5));
    else if (cell.unused)
        drawBox(m_painter, box, t.panel, t.rule);
    else
        drawBox(m_painter, box, t.accentFill);
    const QTransform upright = m_painter.transform();
    const QString text = shortValueText(m_picture.typeOf(cell.array), *cell.value);
    turned = turned && text.size() > 1; // on its side, a 6 is a 9
    if (turned) {
        m_painter.translate(box.center());
        m_painter.rotate(-90);
        m_painter.translate(-box.center());
    }
    drawDigits(m_painter, box, text, cell.unused ? t.faint : t.text);
    if (turned) m_painter.setTransform(upright);
}

/// Cells too narrow for digits: the larger the value, the deeper the colour.
void BlockPainter::paintStrip(int row, BandState state, bool withLive) {
    const Theme& t = theme();
    const BlockPicture::Row& shown = m_picture.rows()[row];
    const BlockGeometry::Row& placed = m_geometry.row(row);
    double largest = std::numeric_limits<double>::min();
    for (const Cell& cell : shown.cells)
        if (cell.live && std::isfinite(*cell.value))
            largest = std::max(largest, std::abs(*cell.value));
    const int top = qRound(placed.top);
    const int height = qRound(m_geometry.cellHeight());
    const std::uint32_t lanes = m_picture.trace().launch.lanes;
    const int gap = placed.pitch >= 4 ? 1 : 0;
    const bool manyToAPixel = placed.pitch < 0.5;
    for (const bool live : {false, true}) {
        int painted = -1;
        for (std::size_t i = 0; i < shown.cells.size(); ++i) {
            const Cell& cell = shown.cells[i];
            const QRectF& box = placed.cells[i];
            if (!visible(box.left(), box.right()) || (live && !(cell.live && withLive))) continue;
            const bool endsWarp = cell.index % lanes == lanes - 1 && !manyToAPixel;
            const QRect bar(qRound(box.left()), top,
                            std::max(1, qRound(box.right()) - qRound(box.left()) - gap), height);
            if (manyToAPixel && ((live && !landed(cell, state)) ||
                                 std::exchange(painted, bar.left()) == bar.left()))
                continue;
            if (!live) {
                m_painter.fillRect(bar,
                                   state.time == Time::Future ? mix(t.panel, t.idle, 0.5) : t.idle);
            } else if (landed(cell, state)) {
                const double depth = std::min(1.0, std::abs(*cell.value) / largest);
                m_painter.fillRect(bar, cell.unused
                                            ? t.rule
                                            : mix(t.accentFill, cell.atomic ? t.atomic : t.accent,
                                                  0.2 + 0.7 * depth));
                if (cell.conflicting)
                    m_painter.fillRect(bar.adjusted(0, height - t.px(4), 0, 0), t.conflict);
            }
            if (endsWarp) m_painter.fillRect(QRect(bar.right() + gap - 1, top, 2, height), t.panel);
        }
    }
}

/// Element numbers over a row, as many as have room.
void BlockPainter::paintIndices(int row, bool everyCell) {
    const BlockPicture::Row& shown = m_picture.rows()[row];
    const BlockGeometry::Row& placed = m_geometry.row(row);

    m_painter.setFont(digitFont(theme().px(9), false));
    m_painter.setPen(theme().muted);
    const auto period =
        std::bit_ceil(static_cast<std::uint64_t>(theme().px(70) / placed.pitch) + 1);
    const auto labelOf = [&](std::size_t i) { return QString("[%1]").arg(shown.cells[i].index); };
    std::vector<std::pair<double, std::size_t>> labels;
    double free = 0;
    for (const BlockPicture::Segment& segment : shown.segments)
        for (int i = segment.first; i < segment.first + segment.count; ++i) {
            if (everyCell ? (i - segment.first) % period != 0 : shown.cells[i].writer < 0) continue;
            const double x = everyCell ? placed.cells[i].left() : placed.cells[i].center().x() + 5;
            // Beside the arrows, they are shown only if all of them fit.
            if (x < free && !everyCell) return;
            if (x < free) continue;
            free = x + m_painter.fontMetrics().horizontalAdvance(labelOf(i)) + 9;
            if (visible(x, free) && free - 9 <= m_right) labels.emplace_back(x, i);
        }
    for (const auto& [x, i] : labels) m_painter.drawText(QPointF(x, placed.top - 4), labelOf(i));
}

void BlockPainter::paintCurve(const Curve& curve, const QColor& colour, double width, bool dashed) {
    if (!visible(curve.from.x(), curve.to.x())) return;
    const double middle = (curve.from.y() + curve.to.y()) / 2;
    QPainterPath path(curve.from);
    if (std::abs(curve.from.x() - curve.to.x()) < 0.5)
        path.lineTo(curve.to);
    else
        path.cubicTo({curve.from.x(), middle}, {curve.to.x(), middle}, curve.to);
    m_painter.strokePath(path,
                         QPen(colour, width, dashed ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
}

void BlockPainter::paintArrows(int band, int thread, const QColor& colour, double width,
                               std::size_t most) {
    const BlockPicture::Thread& shown = m_picture.bands()[band].threads[thread];
    const BlockGeometry::Band& placed = m_geometry.band(band);
    for (const Link& link : someOf(shown.reads, most))
        paintCurve(m_geometry.readCurve(band, thread, link.cell), colour, width,
                   link.kind == Link::Kind::Register);
    if (shown.carriesUnseen) {
        const QPointF top = placed.threads[thread] - QPointF(0, placed.diameter / 2);
        paintCurve({top - QPointF(placed.diameter / 2, theme().px(11)), top}, colour, width, true);
    }
    for (const Link& link : someOf(shown.writes, most)) {
        const Curve curve = m_geometry.writeCurve(band, thread, link.cell);
        const bool atomic = link.kind == Link::Kind::Atomic;
        const QColor ink = atomic && colour != inkOf(Time::Future, false) ? theme().atomic : colour;
        paintCurve(curve, ink, width, false);
        if (placed.diameter < narrowestBox || !visible(curve.to.x(), curve.to.x())) continue;
        const double head = std::min<double>(theme().px(4), m_geometry.gap() / 8);
        drawArrowHead(m_painter, curve.to, {0, 1}, head, ink);
        if (atomic) drawArrowHead(m_painter, curve.to - QPointF(0, head), {0, 1}, head, ink);
    }
}

void BlockPainter::paintThread(int band, int place, BandState state) {
    const Theme& t = theme();
    const BlockPicture::Thread& thread = m_picture.bands()[band].threads[place];
    const BlockGeometry::Band& placed = m_geometry.band(band);
    const QPointF centre = placed.threads[place];
    const double radius = m_geometry.radius(band, place);
    if (!visible(centre.x(), centre.x())) return;
    const bool hollow = thread.unused || state.time == Time::Future;
    const QColor ink = hollow || state.time == Time::Present ? inkOf(state.time, thread.unused)
                                                             : mix(t.panel, t.accent, 0.88);
    if (radius < 2) {
        // A gap after each warp turns the crowd into one bar a warp.
        const std::uint32_t lanes = m_picture.trace().launch.lanes;
        if (radius < 1 && thread.number % lanes >= lanes - 2) return;
        m_painter.fillRect(QRect(qRound(centre.x() - radius), qRound(centre.y()) - t.px(3),
                                 static_cast<int>(radius * 2) + 1, t.px(6)),
                           ink);
        return;
    }
    m_painter.setPen(hollow ? QPen(ink, strokeOf(hairline)) : Qt::NoPen);
    m_painter.setBrush(hollow ? t.panel : ink);
    m_painter.drawEllipse(centre, radius, radius);
    const QString number = QString::number(thread.number);
    if (placed.digitSize == 0 ||
        static_cast<double>(number.size()) * digitWidth(placed.digitSize) > radius * 2 - 2 ||
        radius * 2 < placed.diameter * 0.85)
        return;
    drawDigits(m_painter, {centre, centre}, number, hollow ? t.faint : t.onAccent);
}

void BlockPainter::paintMarker(const Curve& curve, double share, const Link& link, int row,
                               int side) {
    const Theme& t = theme();
    const QPointF centre = curve.at(eased(share));
    if (!visible(centre.x(), centre.x())) return;
    const QColor ink = link.kind == Link::Kind::Atomic ? t.atomic : t.text;
    const int digitSize = m_geometry.row(row).digitSize;
    if (digitSize == 0) {
        m_painter.fillRect(QRectF(centre - QPointF(2, 2) * t.scale, QSizeF(4, 4) * t.scale), ink);
        return;
    }
    const QString text =
        shortValueText(m_picture.typeOf(m_picture.rows()[row].cells[link.cell].array), link.value);
    QRectF pill(0, 0, static_cast<double>(text.size()) * digitWidth(digitSize) + digitSize * 0.5,
                digitSize * 1.4);
    pill.moveCenter(centre + QPointF(side * eased(share) * (pill.width() + 1) / 2, 0));
    drawBox(m_painter, pill, ink);
    drawDigits(m_painter, pill, text, t.panel);
}

} // namespace ww::ui
