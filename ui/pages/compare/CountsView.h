#pragma once

#include "ui/pages/compare/Comparison.h"
#include "ui/views/Canvas.h"
#include "ui/views/Tabular.h"

namespace ww::ui {

/// Both runs' counts over all their launches, each with a bar.
class CountsView : public Canvas, public Tabular {
    Q_OBJECT

public:
    CountsView();

    void showReports(const ReportPair& reports);
    [[nodiscard]] DataTable table() const override;

    void paint(QPainter& painter) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

private:
    struct Row {
        QString name;
        PerSide<std::optional<std::uint64_t>> counts;
    };

    std::vector<Row> m_rows;
    PerSide<QString> m_headings;
};

} // namespace ww::ui
