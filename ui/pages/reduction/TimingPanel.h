#pragma once

#include "cuda/reduction/Report.h"
#include "ui/views/Tabular.h"
#include "ui/widgets/Panel.h"

class QToolButton;

namespace ww::ui {

class StepPlot;

/// The cycles of each step and the time of the whole run, with where they come from. Where there
/// are no cycles it charts the counted instructions instead.
class TimingPanel : public Panel, public Tabular {
    Q_OBJECT

public:
    /// Large enough that a launch's overhead no longer hides the kernel.
    static constexpr std::uint64_t largeN = std::uint64_t{1} << 26;

    TimingPanel();

    /// `measuring`: a GPU is still at work on this run.
    void showReport(std::shared_ptr<const Report> report, bool measuring);
    void showStep(int step);
    /// The height of each bar of the first series; NaN where a step has none.
    [[nodiscard]] QList<double> bars() const;
    [[nodiscard]] DataTable table() const override;

signals:
    void stepChosen(int step);
    void largeNRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Series {
        QString name;
        QList<double> values;
    };

    void chooseSeries();
    [[nodiscard]] QString origin(bool measuring) const;
    [[nodiscard]] QString totals() const;
    [[nodiscard]] QString describe(int step) const;
    void styleAxes();
    void plot();
    void labelStep();

    std::shared_ptr<const Report> m_report;
    std::vector<Series> m_series;
    bool m_cycles = false;
    int m_step = 0;
    StepPlot* m_plot;
    QLabel* m_origin;
    QLabel* m_totals;
    QWidget* m_overhead;
    QToolButton* m_largeN;
};

} // namespace ww::ui
