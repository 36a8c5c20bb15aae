#pragma once

#include "cuda/timing/ShapeStudy.h"
#include "ui/pages/explore/HotspotView.h"
#include "ui/views/Tabular.h"

namespace ww::ui {

/// A user's kernel under each shape of block: its counts, its occupancy, and any time.
class ShapeTable : public HotspotView, public Tabular {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Block,
        Grid,
        Occupied,
        Sectors,
        Conflicts,
        BusyLanes,
        Time,
        Verdict,
        ColumnCount
    };

    void setStudy(const ShapeStudy& study);
    [[nodiscard]] QString text(std::size_t row, Column column) const;

    void paint(QPainter& painter) const override;
    [[nodiscard]] std::vector<Hotspot> hotspots() const override;
    [[nodiscard]] DataTable table() const override;

private:
    /// Row 0 is the heading.
    [[nodiscard]] QRectF cell(std::size_t row, Column column) const;
    [[nodiscard]] QString verdictOf(const ShapePoint& point) const;

    ShapeStudy m_study;
};

} // namespace ww::ui
