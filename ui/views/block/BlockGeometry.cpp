#include "ui/views/block/BlockGeometry.h"

#include "ui/theme/Theme.h"
#include "ui/views/Canvas.h"
#include "ui/widgets/Text.h"

#include <algorithm>
#include <numeric>

namespace ww::ui {
namespace {

constexpr int smallestDigits = 8;
constexpr double sideMargin = 10;
constexpr double rulerHeight = 16;
constexpr double bandMargin = 3;
constexpr std::size_t fewestColumns = 16;

/// Cells that threads write must stay in sight, so they share what room the live ones leave.
void squeezeBetweenLive(const BlockPicture::Row& row, const BlockPicture::Segment& segment,
                        std::vector<QRectF>& boxes) {
    const int end = segment.first + segment.count;
    for (int first = segment.first; first < end; ++first) {
        int past = first;
        bool written = false;
        for (; past < end && !row.cells[past].live; ++past) written |= row.cells[past].writer >= 0;
        if (written) {
            const double left =
                first > segment.first ? boxes[first - 1].right() : boxes[first].left();
            const double right = past < end ? boxes[past].left() : boxes[past - 1].right();
            const double each = std::max(0.0, right - left) / (past - first);
            for (int i = first; i < past; ++i)
                boxes[i].setRect(left + (i - first) * each, boxes[i].top(), each,
                                 boxes[i].height());
        }
        first = past;
    }
}

} // namespace

QPointF Curve::at(double share) const {
    const double sideways = share * share * (3 - 2 * share);
    const double down = share * (1.5 - 1.5 * share + share * share);
    return {from.x() + (to.x() - from.x()) * sideways, from.y() + (to.y() - from.y()) * down};
}

BlockGeometry::BlockGeometry(const BlockPicture& picture, QSizeF room, double zoom, bool whole)
    : m_picture(picture), m_roomWidth(std::max(100.0, room.width() - gutter() - sideMargin)),
      m_width(m_roomWidth * zoom), m_cellHeight(theme().px(theme().presenting ? 26 : 20)),
      m_whole(whole), m_rows(picture.rows().size()), m_bands(picture.bands().size()) {
    chooseHeights(room.height());
    double y = 0;
    for (const BlockPicture::Band& each : picture.bands()) {
        m_bandTops.push_back(qRound(y));
        if (each.ownsSource) {
            y += theme().px(rulerHeight) + m_cellHeight;
            m_rows[each.source].top = y - m_cellHeight;
        }
        m_rows[each.result].top = y + m_gap;
        y += m_gap + m_cellHeight + bandMargin;
    }
    m_bandTops.push_back(qRound(y));
}

void BlockGeometry::chooseHeights(double room) {
    const Theme& t = theme();
    const auto bands = static_cast<double>(m_picture.bands().size());
    const auto sources = static_cast<double>(
        std::ranges::count(m_picture.bands(), true, &BlockPicture::Band::ownsSource));
    if (m_whole) {
        constexpr double cellShare = 0.36; // of a band
        const double band = (room - sources * t.px(rulerHeight)) / (bands + sources * cellShare);
        m_cellHeight = std::clamp(std::floor(band * cellShare), 3.0, m_cellHeight);
    }
    const double sourceHeight = t.px(rulerHeight) + m_cellHeight;
    const double rest = m_cellHeight + bandMargin;
    const double fitting = std::floor((room - sources * sourceHeight) / bands - rest);
    if (m_whole) {
        m_gap = std::clamp<double>(fitting, 6, t.px(96));
    } else if (t.presenting) {
        // Two steps fill the room, or one where two would be squeezed.
        const double below = room - sourceHeight;
        const double shown = below / 2 - rest >= t.px(50) ? 2 : 1;
        m_gap = std::max<double>(t.px(50), std::floor(below / shown - rest));
    } else { // steps close up a little if that brings them all into sight
        m_gap = fitting < t.px(40) ? t.px(56) : std::min<double>(fitting, t.px(96));
    }
}

double BlockGeometry::gutter() { return theme().px(90); }

QSizeF BlockGeometry::size() const {
    return {gutter() + m_width + sideMargin, static_cast<double>(m_bandTops.back())};
}

double BlockGeometry::closestZoom() const {
    std::size_t longest = m_picture.trace().launch.threads();
    for (const BlockPicture::Row& each : m_picture.rows())
        longest = std::max(longest, each.cells.size());
    return std::max(2.0, static_cast<double>(longest) * theme().px(64) / m_roomWidth);
}

double BlockGeometry::segmentGap(std::size_t segments) const {
    return std::min<double>(theme().px(100), m_width / 2 / static_cast<double>(segments));
}

double BlockGeometry::pitchFor(std::size_t cells, std::size_t segments) const {
    const std::size_t columns =
        std::max<std::size_t>(fewestColumns, m_picture.trace().launch.threads());
    const double room = m_width - segmentGap(segments) * static_cast<double>(segments - 1);
    return std::min(m_width / static_cast<double>(columns), room / static_cast<double>(cells));
}

/// Widens the live cells over their stale neighbours. The middle of each stays in its own column,
/// since a cell's place is its address. Leaves the row as it is where digits of this size cannot
/// fit.
void BlockGeometry::fitDigits(const BlockPicture::Row& cells, Row& placed, int digitSize,
                              bool evenly) const {
    std::vector<std::pair<std::size_t, double>> widths;
    double widest = 0;
    double taken = 0;
    for (std::size_t i = 0; i < cells.cells.size(); ++i) {
        const BlockPicture::Cell& cell = cells.cells[i];
        if (!cell.live) continue;
        const auto digits = shortValueText(m_picture.typeOf(cell.array), *cell.value).size();
        widths.emplace_back(
            i, std::max(placed.pitch * (evenly ? 1 : 0.75),
                        static_cast<double>(digits) * digitWidth(digitSize) + digitSize * 0.4));
        widest = std::max(widest, widths.back().second);
        taken += widths.back().second;
        if (taken > m_width + sideMargin) return;
    }
    const double farthestPush = placed.pitch * 0.45; // but the first can only grow to the right
    std::vector<QRectF> grown = placed.cells;
    double edge = gutter() - 4;
    for (const auto& [i, own] : widths) {
        const double width = evenly ? widest : own;
        const double wanted = grown[i].center().x() - width / 2;
        const double left = std::max(edge, wanted);
        edge = left + width;
        if ((i > 0 && left - wanted > farthestPush) || edge > size().width()) return;
        grown[i].setRect(left, placed.top, width, m_cellHeight);
    }
    // A segment's label stands in the gap before it, which must stay open.
    for (const BlockPicture::Segment& segment : cells.segments)
        if (segment.first > 0 && grown[segment.first].left() - grown[segment.first - 1].right() <
                                     segmentGap(cells.segments.size()) / 2)
            return;
    placed.cells = std::move(grown);
    placed.digitSize = digitSize;
}

/// Neighbours that are too close for their values may have room for them from the bottom up.
void BlockGeometry::turnDigits(const BlockPicture::Row& cells, Row& placed, int largest) const {
    const int smallest = theme().legible(smallestDigits);
    int digitSize = std::min(largest, static_cast<int>(placed.pitch - 1));
    for (const BlockPicture::Cell& cell : cells.cells) {
        if (digitSize < smallest) return;
        if (!cell.live) continue;
        const auto digits = shortValueText(m_picture.typeOf(cell.array), *cell.value).size();
        while (static_cast<double>(digits) * digitWidth(digitSize) > m_cellHeight) --digitSize;
    }
    if (digitSize < smallest) return;
    placed.digitSize = digitSize;
    placed.turned = true;
}

const BlockGeometry::Row& BlockGeometry::row(int index) const {
    Row& placed = m_rows[index];
    if (!placed.cells.empty()) return placed;
    const BlockPicture::Row& cells = m_picture.rows()[index];
    placed.pitch = pitchFor(cells.cells.size(), cells.segments.size());
    double x = gutter();
    for (const BlockPicture::Segment& segment : cells.segments) {
        for (int i = 0; i < segment.count; ++i, x += placed.pitch)
            placed.cells.emplace_back(x, placed.top, placed.pitch, m_cellHeight);
        x += segmentGap(cells.segments.size());
    }
    const Theme& t = theme();
    const int largest = std::min(
        static_cast<int>(m_cellHeight) - 2,
        t.presenting ? std::clamp(qRound(placed.pitch / 2.6), t.px(11), t.px(17)) : t.px(11));
    for (const bool evenly : {true, false})
        for (int digitSize = largest;
             placed.digitSize == 0 && digitSize >= t.legible(smallestDigits + (evenly ? 1 : 0));
             --digitSize)
            fitDigits(cells, placed, digitSize, evenly);
    if (placed.digitSize == 0) turnDigits(cells, placed, largest);
    for (const BlockPicture::Segment& segment : cells.segments)
        squeezeBetweenLive(cells, segment, placed.cells);
    return placed;
}

/// Over the cell that each thread writes, where no two share one; else in the threads' own order.
std::vector<double> BlockGeometry::threadColumns(const BlockPicture::Band& threads) const {
    const Row& result = row(threads.result);
    std::vector<bool> taken(result.cells.size());
    std::vector<double> columns;
    for (const BlockPicture::Thread& thread : threads.threads) {
        if (thread.writes.empty() || taken[thread.writes.front().cell]) break;
        taken[thread.writes.front().cell] = true;
        columns.push_back(result.cells[thread.writes.front().cell].center().x());
    }
    if (columns.size() == threads.threads.size()) return columns;
    columns.clear();
    const double pitch = pitchFor(1, 1);
    for (const BlockPicture::Thread& thread : threads.threads)
        columns.push_back(gutter() + (thread.number + 0.5) * pitch);
    return columns;
}

double BlockGeometry::threadLine(int index) const {
    return m_rows[m_picture.bands()[index].result].top - m_gap * 0.42;
}

void BlockGeometry::chooseSizes(const BlockPicture::Band& threads,
                                const std::vector<std::size_t>& order, Band& placed) const {
    const auto diameterAmong = [&](bool unused) {
        double diameter = std::min<double>(theme().px(theme().presenting ? 28 : 20),
                                           m_gap * (m_whole ? 0.5 : 0.6));
        double before = -diameter * 2;
        for (const std::size_t i : order)
            if (threads.threads[i].unused == unused)
                diameter = std::min(
                    diameter,
                    (placed.threads[i].x() - std::exchange(before, placed.threads[i].x())) * 0.96);
        return diameter;
    };
    const bool allUnused = std::ranges::all_of(threads.threads, &BlockPicture::Thread::unused);
    placed.diameter = diameterAmong(allUnused);
    placed.unusedDiameter = std::min(placed.diameter, diameterAmong(true));
    std::uint32_t highest = 0;
    for (const BlockPicture::Thread& thread : threads.threads)
        if (thread.unused == allUnused) highest = thread.number;
    const auto digits = static_cast<double>(QString::number(highest).size());
    for (int digitSize = theme().px(theme().presenting ? 14 : 10);
         digitSize >= theme().legible(smallestDigits - 1); --digitSize)
        if (placed.digitSize == 0 &&
            digits * digitWidth(digitSize) + (theme().presenting ? theme().px(3) : 2) <=
                placed.diameter &&
            digitSize < placed.diameter)
            placed.digitSize = digitSize;
}

/// The budget is for one screenful, so zooming in brings the missing arrows back.
void BlockGeometry::chooseArrows(const BlockPicture::Band& threads,
                                 const std::vector<std::size_t>& order, Band& placed) const {
    constexpr double fewArrows = 100;
    constexpr double maxWideReach = 64; // in widths of the picture
    const double closest = theme().presenting ? theme().px(7) : 7;
    constexpr double maxCrossings = 16; // flat arrows any closer than this merge into a smear
    placed.arrows.resize(order.size());
    double usedArrows = 0;
    double usedReach = 0;
    double drawnReach = 0;
    std::array<double, 2> next{}; // apart, so that unused threads crowd out no others
    for (const std::size_t i : order) {
        const BlockPicture::Thread& thread = threads.threads[i];
        const double x = placed.threads[i].x();
        const auto links = static_cast<double>(thread.reads.size() + thread.writes.size());
        placed.arrows[i] = x >= next.at(thread.unused ? 1 : 0);
        placed.sampled |=
            !placed.arrows[i] || std::max(thread.reads.size(), thread.writes.size()) > maxArrows;

        double reach = 0;
        for (const BlockPicture::Link& link : thread.reads)
            reach =
                std::max(reach, std::abs(row(threads.source).cells[link.cell].center().x() - x));
        usedArrows += thread.unused ? 0 : links;
        usedReach += thread.unused ? 0 : reach;
        drawnReach += placed.arrows[i] ? links * std::min(reach, m_roomWidth) : 0;
        if (!placed.arrows[i] || static_cast<double>(order.size()) * links <= fewArrows) continue;
        const double smear =
            placed.diameter < closest ? std::min(reach, m_roomWidth) / maxCrossings : 0;
        next.at(thread.unused ? 1 : 0) =
            x + std::max({closest, smear, links * m_roomWidth / maxArrows});
    }
    placed.sparse = usedArrows <= fewArrows && placed.diameter >= 10 && usedReach < m_width * 2;
    placed.tangled = drawnReach > m_width * maxWideReach;
}

const BlockGeometry::Band& BlockGeometry::band(int index) const {
    Band& placed = m_bands[index];
    const BlockPicture::Band& threads = m_picture.bands()[index];
    if (!placed.threads.empty() || threads.threads.empty()) return placed;
    for (const double x : threadColumns(threads)) placed.threads.emplace_back(x, threadLine(index));
    std::vector<std::size_t> order(placed.threads.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t i) { return placed.threads[i].x(); });
    chooseSizes(threads, order, placed);
    chooseArrows(threads, order, placed);
    return placed;
}

double BlockGeometry::radius(int index, int thread) const {
    const bool unused = m_picture.bands()[index].threads[thread].unused;
    return (unused ? band(index).unusedDiameter : band(index).diameter) / 2;
}

Curve BlockGeometry::readCurve(int index, int thread, int cell) const {
    const QRectF& from = row(m_picture.bands()[index].source).cells[cell];
    const Band& placed = band(index);
    return {{from.center().x(), from.bottom()},
            placed.threads[thread] - QPointF(0, radius(index, thread))};
}

Curve BlockGeometry::writeCurve(int index, int thread, int cell) const {
    const QRectF& to = row(m_picture.bands()[index].result).cells[cell];
    const Band& placed = band(index);
    return {placed.threads[thread] + QPointF(0, radius(index, thread)),
            {to.center().x(), to.top()}};
}

BlockGeometry::Hit BlockGeometry::hit(QPointF point) const {
    if (point.y() < 0 || point.y() >= m_bandTops.back()) return {};
    Hit found;
    found.band =
        static_cast<int>(std::ranges::upper_bound(m_bandTops, point.y()) - m_bandTops.begin()) - 1;
    const Band& threads = band(found.band);
    double nearest = std::max(6.0, threads.diameter / 2 + 1);
    for (int i = 0; i < std::ssize(threads.threads); ++i) {
        const QPointF offset = threads.threads[i] - point;
        if (const double away = std::hypot(offset.x(), offset.y()); away < nearest) {
            nearest = away;
            found.thread = i;
        }
    }
    const BlockPicture::Band& shown = m_picture.bands()[found.band];
    for (const int index : {shown.source, shown.result}) {
        if (index < 0) continue;
        const std::vector<QRectF>& cells = row(index).cells;
        for (int i = 0; i < std::ssize(cells); ++i)
            if (cells[i].contains(point) &&
                (found.cell < 0 || m_picture.rows()[index].cells[i].live)) {
                found.row = index;
                found.cell = i;
            }
    }
    return found;
}

} // namespace ww::ui
