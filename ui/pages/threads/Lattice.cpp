#include "ui/pages/threads/Lattice.h"

#include "ui/theme/Theme.h"

#include <algorithm>

namespace ww::ui {
namespace {

constexpr double latticeName = 15;
constexpr double latticeGap = 10;
constexpr double bareLatticeGap = 0.4; ///< in cells
constexpr double widestCellAspect = 1.7;
constexpr double tallestCellAspect = 1.3;

} // namespace

Lattice::Lattice(const Shape& shape, const QRectF& room)
    : m_shape(shape), m_nameHeight(theme().px(latticeName)) {
    fit(room);
    if (m_pitch.height() >= theme().px(7)) return;
    m_named = false;
    fit(room);
}

void Lattice::fit(const QRectF& room) {
    int bestColumns = 1;
    QSizeF best(0, 0);
    for (m_columns = 1; m_columns <= std::min(m_shape.slices, 1024); ++m_columns) {
        // The extent is linear in the pitch.
        setPitch({0, 0});
        const QSizeF fixed = extent();
        setPitch({1, 1});
        const QSizeF each = extent() - fixed;
        const double across =
            std::clamp<double>((room.width() - fixed.width()) / each.width(), 0, theme().px(36));
        const double down = std::clamp((room.height() - fixed.height()) / each.height(), 0.0,
                                       across * tallestCellAspect);
        const QSizeF pitch(std::min(across, down * widestCellAspect), down);
        if (pitch.width() * pitch.height() < best.width() * best.height()) continue;
        best = pitch;
        bestColumns = m_columns;
    }
    m_columns = bestColumns;
    setPitch(best);
    m_origin = room.topLeft();
}

void Lattice::setPitch(QSizeF pitch) {
    m_pitch = pitch;
    m_tileStep = tileStep();
    m_sliceStep = sliceStep();
    const double gap = pitch.height() < 4 ? 0 : pitch.height() < 14 ? 1 : 1.5 * theme().scale;
    m_cellSize = pitch - QSizeF(gap, gap);
}

QSizeF Lattice::tileStep() const {
    const QSizeF cells(m_pitch.width() * m_shape.tile.width(),
                       m_pitch.height() * m_shape.tile.height());
    if (m_shape.tiles == QSize(1, 1) && !m_shape.namesTiles) return cells;
    if (!m_named) return cells + m_pitch * bareLatticeGap;
    return cells + QSizeF(theme().px(5), theme().px(m_shape.namesTiles ? latticeName + 2 : 4));
}

QSizeF Lattice::sliceStep() const {
    const QSizeF tiles(m_tileStep.width() * m_shape.tiles.width(),
                       m_tileStep.height() * m_shape.tiles.height());
    if (m_shape.slices == 1 && !m_shape.namesSlices) return tiles;
    if (!m_named) return tiles + m_pitch * bareLatticeGap;
    return tiles + QSizeF(theme().px(latticeGap), theme().px(latticeName + 2));
}

QSizeF Lattice::extent() const {
    const int rows = (m_shape.slices + m_columns - 1) / m_columns;
    return {m_sliceStep.width() * m_columns, m_sliceStep.height() * rows};
}

QRectF Lattice::bounds() const { return {m_origin, extent()}; }

QRectF Lattice::sliceName(int slice) const {
    const int row = slice / m_columns;
    return {m_origin + QPointF(slice % m_columns * m_sliceStep.width(), row * m_sliceStep.height()),
            QSizeF(m_sliceStep.width(), m_nameHeight)};
}

QPointF Lattice::tileCorner(int slice, QPoint tile) const {
    const int names = m_named ? m_shape.namesSlices + m_shape.namesTiles : 0;
    return sliceName(slice).topLeft() +
           QPointF(tile.x() * m_tileStep.width(),
                   tile.y() * m_tileStep.height() + names * m_nameHeight);
}

QRectF Lattice::tileName(int slice, QPoint tile) const {
    return {tileCorner(slice, tile) - QPointF(0, m_nameHeight),
            QSizeF(m_tileStep.width(), m_nameHeight)};
}

QRectF Lattice::cell(int slice, QPoint at) const {
    const QSize tile = m_shape.tile;
    return {tileCorner(slice, {at.x() / tile.width(), at.y() / tile.height()}) +
                QPointF(at.x() % tile.width() * m_pitch.width(),
                        at.y() % tile.height() * m_pitch.height()),
            m_cellSize};
}

} // namespace ww::ui
