#pragma once

#include "ui/pages/compare/Comparison.h"
#include "ui/widgets/Page.h"

class QLabel;

namespace ww::ui {

class BlockPicture;
class CompareBar;
class CountsView;
class DiffView;
class Panel;
class SideView;
class StepsChart;
class Transport;
class StaleOverlay;

/// Two runs on one playhead, with the difference of their sources, their counts and their times.
class ComparePage : public Page {
    Q_OBJECT

public:
    struct Content {
        ReportPair reports;
        PerSide<std::shared_ptr<const BlockPicture>> pictures;
        PerSide<QString> refusals; ///< why a side has no report
        std::vector<DiffLine> difference;
    };

    ComparePage();

    void showContent(const Content& content);
    /// For later reports of the runs on show: the pictures and the playhead stay as they are.
    void showOutcome(const ReportPair& reports);
    /// Dims all but the controls until the next content.
    void markOutOfDate(const QString& reason);

    [[nodiscard]] CompareBar& controls() const { return *m_controls; }
    [[nodiscard]] QWidget& picture() override { return *m_picture; }
    [[nodiscard]] QString caption() const override;
    void setPresenting(bool presenting) override;

signals:
    void openRequested(ww::ui::Side side);
    /// The user has come back from another page.
    void cameIntoView();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeStage();
    QWidget* makeFigures();
    void nameSteps();
    void showFrame();

    CompareBar* m_controls;
    QWidget* m_picture;
    PerSide<SideView*> m_sides;
    PerSide<QLabel*> m_captions;
    QWidget* m_figures;
    Panel* m_sourcePanel;
    DiffView* m_source;
    CountsView* m_counts;
    StepsChart* m_chart;
    Transport* m_transport;
    StaleOverlay* m_figuresStaleOverlay = nullptr;
    QStringList m_stepNames;
    int m_step = -1; ///< that the source and the chart show
};

} // namespace ww::ui
