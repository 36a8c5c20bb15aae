#pragma once

#include "ui/present/Spotlight.h"
#include "ui/views/Canvas.h"
#include "ui/widgets/playback/Playhead.h"

#include <memory>

namespace ww::ui {

/// A row for each warp: what its lanes do in the current step.
class WarpView : public Canvas {
    Q_OBJECT

public:
    enum class Lane : std::uint8_t { Working, Unused, Waiting, Idle };

    WarpView();

    void showTrace(std::shared_ptr<const BlockSteps> trace);
    void showFrame(const Frame& frame);
    void markCulprits(int step, std::vector<std::uint32_t> threads);
    /// While presenting, the pointer moves it to a lane, or to a warp by its name.
    void useSpotlight(Spotlight& spotlight);

    /// How many of the lanes that the step issues do any work.
    [[nodiscard]] QString utilisation() const;
    /// The word or two beside a warp's row.
    [[nodiscard]] QString status(std::uint32_t warp) const;
    [[nodiscard]] QRectF laneBox(std::uint32_t thread) const;

    static void paintLane(QPainter& painter, const QRectF& box, Lane lane);
    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// Too many warps for a word beside each at a projector's size of type.
    [[nodiscard]] bool wordless() const;
    [[nodiscard]] Spotlight::Threads threadsAt(QPointF point) const;
    [[nodiscard]] std::vector<QRectF> spots() const;
    void paintSpotlight(QPainter& painter) const;
    [[nodiscard]] const Step& step() const { return m_trace->steps[m_frame.step]; }
    [[nodiscard]] std::uint32_t lanes() const { return m_trace->launch.lanes; }
    /// The toy's warps are narrow enough to stand in a line, with their words above them.
    [[nodiscard]] bool sideBySide() const { return m_trace && lanes() < lanesPerWarp; }
    [[nodiscard]] std::uint32_t columns() const;
    [[nodiscard]] std::uint32_t rows() const;
    [[nodiscard]] QRectF rowBox(std::uint32_t warp) const;
    [[nodiscard]] QRectF lanesBox(std::uint32_t warp) const;
    [[nodiscard]] bool waitsAtBarrier(std::uint32_t warp) const;
    [[nodiscard]] bool diverges(std::uint32_t warp) const;
    [[nodiscard]] bool awaitsTurn(std::uint32_t warp) const;
    void paintLanes(QPainter& painter, std::uint32_t warp) const;
    void paintWarp(QPainter& painter, std::uint32_t warp) const;

    std::shared_ptr<const BlockSteps> m_trace;
    Frame m_frame;
    Spotlight* m_spotlight = nullptr;
    int m_culpritStep = -1;
    std::vector<std::uint32_t> m_culprits;
};

} // namespace ww::ui
