#pragma once

#include "ui/pages/compare/Comparison.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/playback/Playhead.h"

class QToolButton;

namespace ww::ui {

class BlockPicture;
class BlockView;
class StaleOverlay;
class WarpView;

/// One run's watched block and its warps, with its launch and its verdict.
class SideView : public Panel {
    Q_OBJECT

public:
    explicit SideView(Side side);

    /// The picture is null if the block has no steps.
    void showReport(const Report& report, const std::shared_ptr<const BlockPicture>& picture);
    /// Dims the picture until the next report.
    void cover(const QString& reason);
    /// Takes the picture away, and says why.
    void showRefusal(const QString& reason);
    /// Past its last step it stays at its end.
    void showFrame(Frame frame);
    void setPresenting(bool presenting);

    /// Null unless it has steps.
    [[nodiscard]] const BlockSteps* trace() const { return m_trace.get(); }
    [[nodiscard]] QString sentence(const Frame& frame) const;
    [[nodiscard]] BlockView& block() const { return *m_block; }

signals:
    void openRequested();

private:
    void showPicture(const std::shared_ptr<const BlockPicture>& picture);

    Side m_side;
    std::shared_ptr<const BlockSteps> m_trace;
    QLabel* m_verdict;
    QToolButton* m_open;
    BlockView* m_block;
    WarpView* m_warps;
    StaleOverlay* m_staleOverlay;
};

} // namespace ww::ui
