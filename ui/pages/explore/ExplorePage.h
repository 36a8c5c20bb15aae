#pragma once

#include "cuda/timing/ShapeStudy.h"
#include "ui/widgets/Page.h"

class QLabel;

namespace ww::ui {

class BandwidthPlot;
class HeatMap;
class LadderChart;
class OccupancyCurves;
class OccupancyTable;
class Panel;
class ShapeTable;
class SweepBar;

/// The ladder, the launch shapes, bandwidth against n and occupancy, under one row of controls.
class ExplorePage : public Page {
    Q_OBJECT

public:
    ExplorePage();

    [[nodiscard]] SweepBar& bar() const { return *m_bar; }
    void setExploration(const Exploration& exploration);
    /// In place of the built-in kernels' sweeps.
    void setStudy(const ShapeStudy& study);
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
    void arrangePanels();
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
    Panel* m_ownPanel;
    ShapeTable* m_own;
    LadderChart* m_ladder;
    HeatMap* m_shapes;
    BandwidthPlot* m_sizes;
    OccupancyTable* m_gpus;
    OccupancyCurves* m_curves;
    QString m_variantTitle;
    bool m_showsOwn = false;
    bool m_presenting = false;
};

} // namespace ww::ui
