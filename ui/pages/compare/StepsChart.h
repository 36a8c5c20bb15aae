#pragma once

#include "ui/pages/compare/Comparison.h"
#include "ui/views/Tabular.h"
#include "ui/widgets/Panel.h"

namespace ww::ui {

class StepPlot;

/// A pair of bars for each step: cycles, with where they come from, if both sides have them, and
/// otherwise the warp instructions that the interpreter counted.
class StepsChart : public Panel, public Tabular {
    Q_OBJECT

public:
    StepsChart();

    void showReports(const ReportPair& reports, const QStringList& stepNames);
    void showStep(int step);
    [[nodiscard]] DataTable table() const override;

signals:
    void stepChosen(int step);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Series {
        QList<double> values; ///< NaN where a probe missed a step
        QString origin;
    };

    bool takeCycles(const ReportPair& reports, StepCycles Measurement::* kind);
    void takeCounts(const ReportPair& reports);
    [[nodiscard]] QString valuesAt(int step) const;
    void plot();

    PerSide<Series> m_series;
    QStringList m_stepNames;
    int m_step = 0;
    StepPlot* m_plot;
    QLabel* m_origins;
};

} // namespace ww::ui
