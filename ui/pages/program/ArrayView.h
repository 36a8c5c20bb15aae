#pragma once

#include "ui/pages/program/ArrayPainter.h"
#include "ui/views/Canvas.h"

class QToolButton;

namespace ww::ui {

/// One array under its name, in its shape. The wheel zooms, and dragging pans.
class ArrayView : public Canvas {
    Q_OBJECT

public:
    explicit ArrayView(QWidget* parent);

    /// What the user has chosen for it stays, as long as it is of the same array.
    void setArray(std::shared_ptr<const replay::ThreadSteps> steps, std::uint32_t array,
                  std::size_t colour);
    void showStep(int step, const std::vector<replay::ThreadSteps::Use>& uses);
    void choose(std::optional<std::uint64_t> element, bool faulty);
    /// Makes its cells at least as wide as those of another, so that the two line up.
    void matchCells(const ArrayView& other);
    /// 0 for one dimension.
    void setRowLength(std::uint64_t elements);
    /// Elements a pixel; 0 for cells.
    void setImage(std::uint32_t channels);

    [[nodiscard]] const replay::Array& array() const { return *m_shot.array; }
    [[nodiscard]] bool isMatrix() const { return m_rowLength != 0; }
    [[nodiscard]] const ArrayGeometry& cells() const { return m_cells; }
    /// What it takes besides its cells.
    [[nodiscard]] QSize frame() const;
    /// Of a list that has a width, all of its rows.
    [[nodiscard]] int heightForList(int width) const;

    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;

signals:
    void cellChosen(std::uint32_t array, std::uint64_t element);
    void shapeChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void makeMenu();
    void askForRowLength();
    void fit();
    void showFootprint();
    void zoomBy(double factor, QPointF about);
    [[nodiscard]] std::uint64_t listColumns(int width) const;
    /// For a list too long to show whole: all of it, with the part in sight.
    [[nodiscard]] QRectF overview() const;
    void paintHeading(QPainter& painter) const;
    void paintListMargins(QPainter& painter) const;

    std::shared_ptr<const replay::ThreadSteps> m_steps;
    std::uint32_t m_number = 0;
    std::uint64_t m_rowLength = 0;
    double m_cellWidth = 1; ///< that its values need, before the theme's scale
    bool m_rowLengthChosen = false;
    const std::vector<replay::Array::Run>* m_runs = nullptr;
    std::optional<std::uint64_t> m_followed; ///< the element to keep in sight
    ArrayShot m_shot;
    ArrayGeometry m_cells;
    mutable ArrayPainter m_painter;
    QToolButton* m_menu;
    QPointF m_pressedAt;
    QPointF m_draggedTo;
};

} // namespace ww::ui
