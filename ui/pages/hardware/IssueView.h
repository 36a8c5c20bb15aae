#pragma once

#include "cuda/models/WarpIssue.h"
#include "ui/views/Canvas.h"

namespace ww::ui {

/// Cycle by cycle, what each scheduler of an SM issues and what its warps do. Where room is short,
/// only the first schedulers show their warps.
class IssueView : public Canvas {
    Q_OBJECT

public:
    IssueView();

    void setIssue(const WarpIssue& issue);
    void setCycle(double cycle);
    static void drawState(QPainter& painter, const QRectF& box, WarpIssue::State state);

    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;

private:
    struct Row {
        std::uint32_t scheduler = 0;
        std::optional<std::uint32_t> warp; ///< otherwise the scheduler's own row
        QRectF box;

        [[nodiscard]] QRectF cell(std::uint32_t cycle) const;
    };

    [[nodiscard]] std::vector<Row> rows() const;
    void paintScheduler(QPainter& painter, const Row& row) const;
    void paintWarp(QPainter& painter, const Row& row, std::uint32_t warp) const;

    WarpIssue m_issue{0, 1};
    double m_cycle = 0;
};

} // namespace ww::ui
