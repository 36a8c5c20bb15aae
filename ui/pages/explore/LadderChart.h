#pragma once

#include "cuda/timing/SweepResult.h"
#include "ui/pages/explore/HotspotView.h"
#include "ui/views/Tabular.h"

namespace ww::ui {

/// Every variant as a bar of bandwidth, with its time, its history and its exact counts.
class LadderChart : public HotspotView, public Tabular {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Name,
        Bar,
        Rate,
        Time,
        SpeedUp,
        History,
        Lanes,
        Conflicts,
        Sectors,
        Barriers,
        ColumnCount
    };

    void setLadder(const Sweep& ladder, const std::vector<std::optional<Counters>>& counts,
                   const std::string& chosen);

    [[nodiscard]] QString text(std::size_t row, Column column) const;
    [[nodiscard]] QRectF cell(std::size_t row, Column column) const;

    void paint(QPainter& painter) const override;
    [[nodiscard]] std::vector<Hotspot> hotspots() const override;
    [[nodiscard]] DataTable table() const override;

private:
    /// At a projector's size of type, the columns that matter least give way.
    [[nodiscard]] bool shows(Column column) const;
    [[nodiscard]] double widthOf(int first, int past) const;
    [[nodiscard]] QRectF heading(int line, Column first, Column last) const;
    [[nodiscard]] double xOf(double gigabytesPerSecond) const;
    [[nodiscard]] std::optional<double> cubRate() const;
    void paintHeadings(QPainter& painter) const;
    void paintRow(QPainter& painter, std::size_t row) const;
    void paintYardsticks(QPainter& painter) const;

    Sweep m_ladder;
    std::vector<std::optional<Counters>> m_counts;
    std::string m_chosen;
};

} // namespace ww::ui
