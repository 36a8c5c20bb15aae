#pragma once

#include "cuda/topics/WarpPaths.h"
#include "ui/views/Canvas.h"
#include "ui/widgets/playback/Playhead.h"

namespace ww::ui {

/// A block's threads across and its turns down. Before Volta a row holds the warp's one program
/// counter and its active mask; since Volta, each thread's own counter.
class PathsView : public Canvas {
    Q_OBJECT

public:
    PathsView();

    /// `rows` is shared with the view beside this one, so that their turns line up. A hang
    /// fills them all.
    void showRun(PathRun run, QStringList source, int rows);
    void showFrame(const Frame& frame);
    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;

    [[nodiscard]] QRectF laneBox(int turn, std::uint32_t thread) const;

private:
    [[nodiscard]] int lastTurn() const;
    [[nodiscard]] double rowPitch() const;
    [[nodiscard]] int rowsInView() const;
    /// Once the rows outgrow the view, it follows the latest.
    [[nodiscard]] int firstTurn() const;
    [[nodiscard]] QRectF rowBox(int turn) const;
    [[nodiscard]] double lanesLeft() const;
    void paintHeading(QPainter& painter) const;
    void paintTurn(QPainter& painter, int turn) const;

    PathRun m_run;
    QStringList m_source;
    int m_rows = 1;
    Frame m_frame;
};

} // namespace ww::ui
