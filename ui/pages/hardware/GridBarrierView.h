#pragma once

#include "cuda/topics/GridBarrier.h"
#include "ui/views/Canvas.h"
#include "ui/widgets/playback/Playhead.h"

namespace ww::ui {

/// A small grid, the SMs that hold its blocks, and the global memory through which they meet.
class GridBarrierView : public Canvas {
    Q_OBJECT

public:
    GridBarrierView();

    void setRun(const GridBarrierRun& run);
    void setFrame(const Frame& frame);

    [[nodiscard]] QRectF place(std::uint32_t block) const;

    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;

private:
    using Act = GridBarrierRun::Act;
    enum Band : std::uint8_t { Grid, Sms, Part, Total };

    [[nodiscard]] QRectF band(Band which) const;
    [[nodiscard]] QRectF cell(Band which, std::uint32_t block) const;
    [[nodiscard]] QRectF smBox(std::uint32_t sm) const;
    [[nodiscard]] QRectF allParts() const;
    [[nodiscard]] QRectF counter() const;
    [[nodiscard]] const GridBarrierRun::Step& step() const { return m_run.steps[m_frame.step]; }
    /// From 0 to 1. The blocks of a step set off one after another.
    [[nodiscard]] double progressOf(std::uint32_t block) const;
    /// Whether the block has got through such a step, in any launch.
    [[nodiscard]] bool hasDone(std::uint32_t block, Act act) const;
    [[nodiscard]] std::uint32_t arrivals() const;
    [[nodiscard]] bool spins(std::uint32_t block) const;
    [[nodiscard]] QString doing(std::uint32_t block) const;

    void paintFrame(QPainter& painter) const;
    void paintMemory(QPainter& painter) const;
    void paintMessages(QPainter& painter) const;
    void paintBlock(QPainter& painter, std::uint32_t block) const;

    GridBarrierRun m_run;
    Frame m_frame;
};

} // namespace ww::ui
