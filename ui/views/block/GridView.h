#pragma once

#include "cuda/reduction/Report.h"
#include "ui/views/Canvas.h"

namespace ww::ui {

/// The watched launch with its input and blocks, between the launches before and after it.
class GridView : public Canvas {
    Q_OBJECT

public:
    /// A block, a run of blocks too many to draw, another launch, or the result.
    struct Box {
        enum class Kind : std::uint8_t { Block, Blocks, Launch, Result };

        Kind kind = Kind::Block;
        QRectF place;
        Watch watch;
        std::uint64_t count = 1;
    };

    GridView();

    void showReport(std::shared_ptr<const Report> report);
    /// How values get from one block to another.
    [[nodiscard]] QString summary() const;
    [[nodiscard]] std::vector<Box> boxes() const;

    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void watchChosen(const ww::Watch& watch);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] const LaunchReport& launch() const;
    [[nodiscard]] const BlockSummary* summaryOf(const Watch& watch) const;
    [[nodiscard]] std::optional<Watch> watchAt(QPointF point) const;
    [[nodiscard]] bool opens(const Watch& watch) const;
    [[nodiscard]] QRectF blocksArea() const;
    [[nodiscard]] QStringList captions(const Box& box) const;
    void paintInput(QPainter& painter, const std::vector<Box>& all) const;
    void paintOutput(QPainter& painter, const std::vector<Box>& all) const;
    void paintBox(QPainter& painter, const Box& box, qsizetype caption) const;

    std::shared_ptr<const Report> m_report;
};

} // namespace ww::ui
