#pragma once

#include "cuda/models/Occupancy.h"
#include "ui/pages/explore/HotspotView.h"
#include "ui/views/Tabular.h"

namespace ww::ui {

/// One kernel's occupancy on each GPU, with the resource that limits it.
class OccupancyTable : public HotspotView, public Tabular {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Gpu, Registers, Blocks, Share, Limit, ColumnCount };

    /// With `firstIsPresent`, the first study is of the GPU in this machine.
    void setStudies(const std::vector<OccupancyStudy>& studies, bool firstIsPresent);
    void chooseRow(std::size_t row);
    /// The study of the chosen GPU, at first the newest or the present one; or null.
    [[nodiscard]] const OccupancyStudy* chosen() const;

    [[nodiscard]] QString text(std::size_t row, Column column) const;
    [[nodiscard]] QRectF cell(std::size_t row, Column column) const;

    void paint(QPainter& painter) const override;
    [[nodiscard]] std::vector<Hotspot> hotspots() const override;
    [[nodiscard]] DataTable table() const override;

private:
    static QString nameOf(Resource resource);
    [[nodiscard]] QString details(const OccupancyStudy& study) const;

    std::vector<OccupancyStudy> m_studies;
    bool m_firstIsPresent = false;
    std::optional<std::size_t> m_clicked;
};

} // namespace ww::ui
