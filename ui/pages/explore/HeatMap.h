#pragma once

#include "cuda/timing/SweepResult.h"
#include "ui/pages/explore/HotspotView.h"
#include "ui/views/Tabular.h"

namespace ww::ui {

/// Bandwidth with a column for each block size and a row for each grid, or for each n where the
/// grid follows from n.
class HeatMap : public HotspotView, public Tabular {
    Q_OBJECT

public:
    void setShapes(const Sweep& shapes);

    [[nodiscard]] bool overGrids() const;
    [[nodiscard]] QRectF cell(std::size_t point) const;
    /// Names the best launch.
    [[nodiscard]] QString verdict() const;

    void paint(QPainter& painter) const override;
    [[nodiscard]] std::vector<Hotspot> hotspots() const override;
    [[nodiscard]] DataTable table() const override;

private:
    [[nodiscard]] std::size_t rows() const { return m_shapes.points.size() / sweepBlocks.size(); }
    [[nodiscard]] bool isBest(const SweepPoint& point) const;
    void paintAxes(QPainter& painter) const;
    void paintCell(QPainter& painter, std::size_t index) const;

    Sweep m_shapes;
};

} // namespace ww::ui
