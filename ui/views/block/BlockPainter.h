#pragma once

#include "ui/views/block/BlockGeometry.h"
#include "ui/widgets/playback/Playhead.h"

#include <QCoreApplication>

class QPainter;

namespace ww::ui {

/// How far a band has come. Its still picture depends on nothing else, so it can be cached by this.
struct BandState {
    enum class Time : std::uint8_t { Past, Present, Future };

    // The phases of a step: values reach the threads, rest there, and land in their cells.
    static constexpr double readsArrive = 0.45;
    static constexpr double writesLeave = 0.52;
    static constexpr double writesLand = 0.88;

    Time time = Time::Past;
    std::uint32_t doneWarps = allLanes; ///< bit k: warp k's values have landed

    static BandState of(const BlockSteps& trace, int band, const Frame& frame);
    bool operator==(const BandState&) const = default;
};

/// Paints the still picture of a block onto any QPainter, in the geometry's coordinates.
class BlockPainter {
    Q_DECLARE_TR_FUNCTIONS(BlockPainter)

public:
    /// Only what lies between `left` and `right` is painted; the labels go at `left`.
    BlockPainter(QPainter& painter, const BlockGeometry& geometry, double left, double right);

    void paintBand(int band, BandState state);

protected:
    using Link = BlockPicture::Link;

    /// The width of a cosmetic pen, which is many times faster than any other.
    static constexpr double hairline = 0;

    /// A projector loses thin lines, so there they grow with the type.
    static double strokeOf(double width);
    /// At most so many, evenly spread: one thread of a small block may read thousands of cells.
    static std::vector<Link> someOf(const std::vector<Link>& links, std::size_t most);
    [[nodiscard]] bool landed(const BlockPicture::Cell& cell, BandState state) const;
    void clipToCells();
    void paintCell(const BlockPicture::Cell& cell, const QRectF& box, bool turned);
    void paintArrows(int band, int thread, const QColor& colour, double width,
                     std::size_t most = BlockGeometry::maxArrows);
    void paintThread(int band, int place, BandState state);
    /// A value on its way along a curve. It comes to rest left of the end (-1), on it, or right.
    void paintMarker(const Curve& curve, double share, const Link& link, int row, int side = 0);

    QPainter& m_painter;
    const BlockGeometry& m_geometry;
    const BlockPicture& m_picture;
    double m_left;
    double m_right;

private:
    [[nodiscard]] bool visible(double from, double to) const;
    void paintLabels(int band, BandState state);
    void paintRowLabel(int row, const BlockPicture::Segment& segment, double right, double width,
                       bool ghost);
    void paintRow(int row, BandState state);
    void paintStaleCells(int row, BandState state);
    void paintStrip(int row, BandState state, bool withLive);
    void paintIndices(int row, bool everyCell);
    void paintCurve(const Curve& curve, const QColor& colour, double width, bool dashed);
};

} // namespace ww::ui
