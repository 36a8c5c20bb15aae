#pragma once

#include "cuda/timing/SweepResult.h"
#include "ui/widgets/Page.h"

class QLabel;

namespace ww::ui {

class BandwidthPlot;
class HeatMap;
class LadderChart;
class OccupancyCurves;
class OccupancyTable;
class Panel;
class SweepBar;

/// The ladder, the launch shapes, bandwidth against n and occupancy, under one row of controls.
class ExplorePage : public Page {
    Q_OBJECT

public:
    ExplorePage();

    [[nodiscard]] SweepBar& bar() const { return *m_bar; }
    void setExploration(const Exploration& exploration);
    /// Stays until it is replaced; empty for none.
    void setProblem(const QString& problem);

    [[nodiscard]] QWidget& picture() override { return *m_panels; }
    [[nodiscard]] QString caption() const override;
    void setPresenting(bool presenting) override;

signals:
    void shown();
    void launchChosen(const ww::Request& request);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showCurves();
    void stepVariant(int by);

    QWidget* m_panels = new QWidget;
    SweepBar* m_bar;
    QLabel* m_problem;
    QLabel* m_stale;
    QLabel* m_caption = nullptr; ///< shown while presenting
    Panel* m_ladderPanel;
    Panel* m_shapesPanel;
    Panel* m_sizesPanel;
    Panel* m_occupancyPanel;
    LadderChart* m_ladder;
    HeatMap* m_shapes;
    BandwidthPlot* m_sizes;
    OccupancyTable* m_gpus;
    OccupancyCurves* m_curves;
    QString m_variantTitle;
};

} // namespace ww::ui
