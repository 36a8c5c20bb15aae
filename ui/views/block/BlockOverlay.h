#pragma once

#include "cuda/findings/Finding.h"
#include "ui/present/Spotlight.h"
#include "ui/views/block/BlockPainter.h"

namespace ww::ui {

/// Paints what lies over a block's still picture, and so is drawn anew for every frame.
class BlockOverlay : private BlockPainter {
public:
    /// Leaves the painter clipped to the cells.
    BlockOverlay(QPainter& painter, const BlockGeometry& geometry, double left, double right);

    /// The values that are under way.
    void paintMarkers(const Frame& frame);
    /// Picks out the thread or cell under the pointer, with its arrows.
    void paintHover(const BlockGeometry::Hit& hit);
    /// Dims the whole picture, but for what these threads do up to the frame's step.
    void paintSpotlight(Spotlight::Threads lit, const Frame& frame);
    void paintCulprits(int band, const Moment& moment);

private:
    /// The threads share one budget of arrows and of ink, since they are painted for every frame.
    void paintPickedArrows(int band, const std::vector<int>& places, const QColor& colour);
    void paintReadMarkers(int band, int place, double phase);
    void paintWriteMarkers(int band, int place, double phase);
    void paintLitCell(int row, int place);
    void useRing(const QColor& colour, double width);
};

} // namespace ww::ui
