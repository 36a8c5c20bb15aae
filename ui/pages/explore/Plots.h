#pragma once

// The page's two line charts share a file because qcustomplot.h is slow to compile.

#include "cuda/timing/SweepResult.h"
#include "ui/views/Tabular.h"

#include <QWidget>

namespace ww::ui {

class Plot;

/// Bandwidth against n for a few variants, with CUB and the GPU's peak.
class BandwidthPlot : public QWidget, public Tabular {
    Q_OBJECT

public:
    BandwidthPlot();

    /// The first is the one to stand out.
    void setSweeps(const std::vector<Sweep>& sweeps);
    /// Where a point is drawn; on the axis if it has no time.
    [[nodiscard]] QPointF positionOf(const SweepPoint& point) const;
    [[nodiscard]] DataTable table() const override;

signals:
    void launchChosen(const ww::Request& request);

protected:
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    [[nodiscard]] const SweepPoint* pointNear(const QPointF& position) const;

    Plot* m_plot;
    std::vector<Sweep> m_sweeps;
};

/// Occupancy against block size, registers and shared memory, with the kernel's place on each.
class OccupancyCurves : public QWidget, public Tabular {
    Q_OBJECT

public:
    OccupancyCurves();

    /// Null leaves the axes empty.
    void setStudy(const OccupancyStudy* study);
    [[nodiscard]] const std::optional<OccupancyStudy>& study() const { return m_study; }
    [[nodiscard]] DataTable table() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void rebuild();

    std::array<Plot*, 3> m_plots{};
    std::optional<OccupancyStudy> m_study;
};

} // namespace ww::ui
