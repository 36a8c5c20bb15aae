#pragma once

#include "cuda/reduction/Report.h"
#include "cuda/support/Companion.h"
#include "ui/widgets/Page.h"

class QBoxLayout;
class QLabel;
class QSpinBox;

namespace ww::ui {

class BankView;
class BlockPicture;
class BlockView;
class ControlBar;
class DetailsBar;
class FindingsPanel;
class GridView;
class Headline;
class Legend;
class Panel;
class SourcePanel;
class Spotlight;
class TimingPanel;
class Transport;
class StaleOverlay;
class WarpView;

/// Lays out every view of a run, and keeps them all on the same instant.
class ReductionPage : public Page {
    Q_OBJECT

public:
    ReductionPage();

    /// `measuring`: a GPU is still at work on this run, and showOutcome will follow.
    void showReport(const std::shared_ptr<const Report>& report,
                    const std::shared_ptr<const BlockPicture>& picture, bool measuring = false);
    /// For a report of the trace that is on show: the picture and the playhead stay as they are.
    void showOutcome(const std::shared_ptr<const Report>& report, bool measuring = false);
    /// Dims the picture until the next report.
    void markOutOfDate(const QString& reason);
    /// Moves to a moment of the block on show, and marks its threads and element.
    void showMoment(const Moment& moment);

    [[nodiscard]] ControlBar& controls() const { return *m_controls; }
    [[nodiscard]] DetailsBar& details() const { return *m_details; }
    [[nodiscard]] SourcePanel& source() const { return *m_source; }
    [[nodiscard]] FindingsPanel& findings() const { return *m_findings; }

    [[nodiscard]] QWidget& picture() override { return *m_picture; }
    [[nodiscard]] QString caption() const override;
    void setPresenting(bool presenting) override;
    /// Brings it out, at a desk as in a hall.
    void accompany(Companion companion);
    /// For an exercise, whose answer they would give away.
    void concealFindings(bool concealed);

signals:
    void watchChosen(const ww::Watch& watch);
    void largeNRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeStage();
    QWidget* makeSide();
    void addGridTools();
    void addZoomTools();
    void addKeys();
    void showDetails();
    // These three, and all else about presenting, are in ReductionPagePresenting.cpp.
    void addPresentActions();
    void setCompanion(Companion companion);
    void showCompanion();
    void describeBlock();
    void showLegends();
    void showFrame();

    std::shared_ptr<const BlockSteps> m_trace; ///< null unless it has steps
    std::shared_ptr<const Report> m_outcome;   ///< null while out of date
    bool m_measuring = false;
    bool m_concealed = false;
    Watch m_watch;
    /// What the words on show were written for: step, moving warp, warps that have arrived.
    std::optional<std::tuple<int, std::optional<std::uint32_t>, int>> m_narrated;

    QWidget* m_picture = nullptr;
    QWidget* m_side = nullptr;
    QWidget* m_figures = nullptr; ///< banks and times
    DetailsBar* m_details;
    ControlBar* m_controls;
    Panel* m_gridPanel;
    GridView* m_grid;
    QSpinBox* m_blockNumber;
    Panel* m_blockPanel;
    BlockView* m_block;
    Legend* m_blockLegend;
    Panel* m_warpPanel;
    WarpView* m_warps;
    Legend* m_warpLegend;
    QLabel* m_narration;
    Transport* m_transport;
    SourcePanel* m_source;
    FindingsPanel* m_findings;
    Panel* m_bankPanel;
    BankView* m_banks;
    TimingPanel* m_timing;
    std::vector<StaleOverlay*> m_staleOverlays; ///< the first is the stage's

    Headline* m_headline = nullptr;
    Spotlight* m_spotlight = nullptr;
    QBoxLayout* m_blockRow = nullptr;
    Companion m_companion = Companion::Warps;
    std::uint32_t m_blockThreads = 0; ///< of the first launch, or as last asked for
    std::uint32_t m_maxThreads = 0;
    /// While presenting, these put back the panels that the picture has borrowed.
    std::vector<std::function<void()>> m_loans;
};

} // namespace ww::ui
