#include "ui/views/block/BlockOverlay.h"

#include "ui/theme/Theme.h"
#include "ui/views/Canvas.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ww::ui {
namespace {

/// The places in a band of the threads whose numbers are picked.
template <std::predicate<std::uint32_t> Picked>
std::vector<int> placesOf(const BlockPicture::Band& band, Picked picked) {
    std::vector<int> places;
    for (int i = 0; i < std::ssize(band.threads); ++i)
        if (picked(band.threads[i].number)) places.push_back(i);
    return places;
}

} // namespace

BlockOverlay::BlockOverlay(QPainter& painter, const BlockGeometry& geometry, double left,
                           double right)
    : BlockPainter(painter, geometry, left, right) {
    clipToCells();
}

void BlockOverlay::useRing(const QColor& colour, double width) {
    m_painter.setPen(QPen(colour, width));
    m_painter.setBrush(Qt::NoBrush);
}

void BlockOverlay::paintPickedArrows(int band, const std::vector<int>& places,
                                     const QColor& colour) {
    constexpr std::size_t maxBoldReads = 16; // more run together
    constexpr double maxWideReach = 20;      // in widths of the view
    if (places.empty()) return;
    const std::size_t each = std::max<std::size_t>(2, BlockGeometry::maxArrows / 2 / places.size());
    const double room = m_right - m_left;
    const auto reachOf = [room](const Curve& curve) {
        return std::min(1.0, std::abs(curve.from.x() - curve.to.x()) / room);
    };
    std::size_t reads = 0;
    double reach = 0;
    for (const int place : places) {
        const BlockPicture::Thread& thread = m_picture.bands()[band].threads[place];
        reads += thread.reads.size();
        for (const Link& link : someOf(thread.reads, each))
            reach += reachOf(m_geometry.readCurve(band, place, link.cell));
        for (const Link& link : someOf(thread.writes, each))
            reach += reachOf(m_geometry.writeCurve(band, place, link.cell));
    }
    const double width =
        reach > maxWideReach ? hairline : strokeOf(reads <= maxBoldReads ? 2 : hairline);
    for (const int place : places) paintArrows(band, place, colour, width, each);
}

void BlockOverlay::paintReadMarkers(int band, int place, double phase) {
    if (phase <= 0.01 || phase >= BandState::writesLeave) return;
    const BlockPicture::Band& shown = m_picture.bands()[band];
    const std::vector<Link>& reads = shown.threads[place].reads;
    for (const Link& link : someOf(reads, BlockGeometry::maxArrows)) {
        // Two operands come to rest side by side.
        const int side = link.cell <= std::min(reads.front().cell, reads.back().cell) ? -1 : 1;
        paintMarker(m_geometry.readCurve(band, place, link.cell),
                    std::min(1.0, phase / BandState::readsArrive), link, shown.source,
                    reads.size() == 2 ? side : 0);
    }
}

void BlockOverlay::paintWriteMarkers(int band, int place, double phase) {
    const double share =
        (phase - BandState::writesLeave) / (BandState::writesLand - BandState::writesLeave);
    if (share < 0 || share >= 1) return;
    const BlockPicture::Band& shown = m_picture.bands()[band];
    for (const Link& link : someOf(shown.threads[place].writes, BlockGeometry::maxArrows)) {
        Curve curve = m_geometry.writeCurve(band, place, link.cell);
        curve.from = m_geometry.band(band).threads[place];
        curve.to.ry() += m_geometry.cellHeight() / 2;
        paintMarker(curve, share, link, shown.result);
    }
}

void BlockOverlay::paintMarkers(const Frame& frame) {
    const BlockSteps& trace = m_picture.trace();
    const BlockPicture::Band& shown = m_picture.bands()[frame.step];
    const BlockGeometry::Band& placed = m_geometry.band(frame.step);
    for (const auto& [row, paintOf] : {std::pair(shown.source, &BlockOverlay::paintReadMarkers),
                                       std::pair(shown.result, &BlockOverlay::paintWriteMarkers)}) {
        if (row < 0) continue;
        m_painter.setFont(digitFont(std::max(1, m_geometry.row(row).digitSize)));
        for (int i = 0; i < std::ssize(shown.threads); ++i) {
            const BlockPicture::Thread& thread = shown.threads[i];
            if (!placed.arrows[i] || (thread.unused && !shown.showsUnused)) continue;
            (this->*paintOf)(
                frame.step, i,
                frame.phaseOf(trace.steps[frame.step], thread.number / trace.launch.lanes));
        }
    }
}

void BlockOverlay::paintHover(const BlockGeometry::Hit& hit) {
    if (hit.cell >= 0) {
        useRing(theme().text, 2);
        m_painter.drawRoundedRect(m_geometry.row(hit.row).cells[hit.cell], 3, 3);
    } else if (hit.thread >= 0) {
        const BlockGeometry::Band& placed = m_geometry.band(hit.band);
        paintPickedArrows(hit.band, {hit.thread}, theme().text);
        const double radius = std::max(3.0, placed.diameter / 2);
        useRing(theme().text, 2);
        m_painter.drawEllipse(placed.threads[hit.thread], radius, radius);
    }
}

void BlockOverlay::paintLitCell(int row, int place) {
    const BlockPicture::Cell& cell = m_picture.rows()[row].cells[place];
    const BlockGeometry::Row& placed = m_geometry.row(row);
    if (placed.digitSize == 0 || !cell.live) {
        m_painter.fillRect(placed.cells[place], theme().accent);
        return;
    }
    m_painter.setFont(digitFont(placed.digitSize));
    paintCell(cell, placed.cells[place], placed.turned);
}

void BlockOverlay::paintSpotlight(Spotlight::Threads lit, const Frame& frame) {
    QColor haze = theme().panel;
    haze.setAlphaF(0.75F);
    m_painter.fillRect(QRectF({m_left + BlockGeometry::gutter() - 6, 0}, m_geometry.size()), haze);
    // Presenting shows no more than the step before.
    for (int band = std::max(0, frame.step - 1); band <= frame.step; ++band) {
        const BlockPicture::Band& shown = m_picture.bands()[band];
        const BandState state = BandState::of(m_picture.trace(), band, frame);
        const std::vector<int> places =
            placesOf(shown, [lit](std::uint32_t number) { return lit.has(number); });
        paintPickedArrows(band, places, theme().accent);
        for (const int i : places) {
            const BlockPicture::Thread& thread = shown.threads[i];
            m_painter.setFont(digitFont(m_geometry.band(band).digitSize));
            paintThread(band, i, {BandState::Time::Present});
            for (const Link& link : thread.reads) paintLitCell(shown.source, link.cell);
            for (const Link& link : thread.writes)
                if (landed(m_picture.rows()[shown.result].cells[link.cell], state))
                    paintLitCell(shown.result, link.cell);
        }
    }
}

void BlockOverlay::paintCulprits(int band, const Moment& moment) {
    constexpr double ringWidth = 2.5;
    const BlockPicture::Band& shown = m_picture.bands()[band];
    const BlockGeometry::Band& placed = m_geometry.band(band);
    const std::vector<int> places = placesOf(shown, [&moment](std::uint32_t number) {
        return std::ranges::count(moment.threads, number) > 0;
    });
    paintPickedArrows(band, places, theme().bad);
    const double radius = std::max(3.0, placed.diameter / 2) + 2;
    useRing(theme().bad, ringWidth);
    for (const int i : places) m_painter.drawEllipse(placed.threads[i], radius, radius);
    const auto& arrays = m_picture.trace().arrays;
    const auto array = std::ranges::find(arrays, moment.array, &TracedArray::name);
    if (!moment.element || array == arrays.end()) return;
    for (const int row : {shown.source, shown.result}) {
        if (row < 0) continue;
        const int cell =
            m_picture.rows()[row].find(static_cast<int>(array - arrays.begin()), *moment.element);
        if (cell >= 0)
            m_painter.drawRoundedRect(m_geometry.row(row).cells[cell].adjusted(-2, -2, 2, 2), 4, 4);
    }
}

} // namespace ww::ui
