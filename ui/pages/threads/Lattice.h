#pragma once

#include <QRectF>

namespace ww::ui {

/// Cells in tiles and tiles in slices, as large as a room allows. Slices flow like words.
class Lattice {
public:
    struct Shape {
        QSize tile{1, 1};  ///< in cells
        QSize tiles{1, 1}; ///< of a slice
        int slices = 1;
        bool namesTiles = false;
        bool namesSlices = false;
    };

    Lattice() = default;
    Lattice(const Shape& shape, const QRectF& room);

    [[nodiscard]] const Shape& shape() const { return m_shape; }
    /// The names go where cells would otherwise be too small.
    [[nodiscard]] bool hasNames() const { return m_named; }
    [[nodiscard]] double cellArea() const { return m_pitch.width() * m_pitch.height(); }

    /// `at` counts cells across the whole slice.
    [[nodiscard]] QRectF cell(int slice, QPoint at) const;
    [[nodiscard]] QRectF tileName(int slice, QPoint tile) const;
    [[nodiscard]] QRectF sliceName(int slice) const;
    [[nodiscard]] QRectF bounds() const;

private:
    void fit(const QRectF& room);
    void setPitch(QSizeF pitch);
    [[nodiscard]] QSizeF tileStep() const;
    [[nodiscard]] QSizeF sliceStep() const;
    [[nodiscard]] QSizeF extent() const;
    [[nodiscard]] QPointF tileCorner(int slice, QPoint tile) const;

    Shape m_shape;
    bool m_named = true;
    int m_columns = 1; ///< of slices
    QSizeF m_pitch{0, 0};
    QPointF m_origin;
    // These follow from the pitch. A frame asks for up to 2^17 cells, so they are kept.
    QSizeF m_tileStep{0, 0};
    QSizeF m_sliceStep{0, 0};
    QSizeF m_cellSize{0, 0};
    double m_nameHeight = 0;
};

} // namespace ww::ui
