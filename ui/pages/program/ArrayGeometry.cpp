#include "ui/pages/program/ArrayGeometry.h"

#include <algorithm>
#include <cmath>

namespace ww::ui {

void ArrayGeometry::setShape(std::uint64_t length, std::uint64_t columns, double aspect) {
    if (length != m_length || columns != m_columns) {
        m_zoom = 1;
        m_corner = {};
    }
    m_length = length;
    m_columns = columns;
    m_aspect = aspect;
}

void ArrayGeometry::setRoom(const QRectF& room, double fitting) {
    m_room = room;
    m_fitting = std::max(fitting, 1e-9);
    panBy({});
}

QRectF ArrayGeometry::boxOf(const Window& cells) const {
    const auto pointOf = [&](std::uint64_t column, std::uint64_t row) {
        return m_room.topLeft() +
               QPointF((static_cast<double>(column) - m_corner.x()) * cellSize().width(),
                       (static_cast<double>(row) - m_corner.y()) * cellSize().height());
    };
    return {pointOf(cells.left, cells.top), pointOf(cells.right, cells.bottom)};
}

QRectF ArrayGeometry::boxOf(std::uint64_t element) const {
    return boxOf({element % m_columns, element % m_columns + 1, element / m_columns,
                  element / m_columns + 1});
}

ArrayGeometry::Window ArrayGeometry::visible() const {
    const auto upTo = [](double edge, std::uint64_t most) {
        return std::min(static_cast<std::uint64_t>(std::ceil(std::max(edge - 1e-6, 0.0))), most);
    };
    return {static_cast<std::uint64_t>(m_corner.x()),
            upTo(m_corner.x() + m_room.width() / cellSize().width(), m_columns),
            static_cast<std::uint64_t>(m_corner.y()),
            upTo(m_corner.y() + m_room.height() / cellSize().height(), rows())};
}

std::optional<std::uint64_t> ArrayGeometry::elementAt(QPointF point) const {
    if (!m_room.contains(point)) return std::nullopt;
    const QPointF inside = point - m_room.topLeft();
    const auto column = static_cast<std::uint64_t>(m_corner.x() + inside.x() / cellSize().width());
    const std::uint64_t element =
        static_cast<std::uint64_t>(m_corner.y() + inside.y() / cellSize().height()) * m_columns +
        column;
    return column < m_columns && element < m_length ? std::optional(element) : std::nullopt;
}

std::vector<ArrayGeometry::Window> ArrayGeometry::rectanglesOf(
    const std::vector<std::pair<std::uint64_t, std::uint64_t>>& runs) const {
    std::vector<Window> all;
    const auto add = [&](const Window& piece) {
        constexpr std::size_t lookedBack = 8; // pieces of the row above
        for (std::size_t k = all.size(); k-- > all.size() - std::min(all.size(), lookedBack);)
            if (all[k].left == piece.left && all[k].right == piece.right &&
                all[k].bottom == piece.top) {
                all[k].bottom = piece.bottom;
                return;
            }
        all.push_back(piece);
    };
    for (auto [first, end] : runs)
        while (first < end) {
            const std::uint64_t column = first % m_columns;
            const std::uint64_t wholeRows = column == 0 ? (end - first) / m_columns : 0;
            const std::uint64_t across = std::min(m_columns - column, end - first);
            const std::uint64_t down = std::max<std::uint64_t>(wholeRows, 1);
            add({column, column + across, first / m_columns, first / m_columns + down});
            first += across * down;
        }
    return all;
}

void ArrayGeometry::zoomBy(double factor, QPointF about, double widestCell) {
    const auto cellsTo = [&] {
        return QPointF((about.x() - m_room.left()) / cellSize().width(),
                       (about.y() - m_room.top()) / cellSize().height());
    };
    const QPointF under = m_corner + cellsTo();
    m_zoom = std::clamp(m_zoom * factor, 1.0, std::max(1.0, widestCell / m_fitting));
    m_corner = under - cellsTo();
    panBy({});
}

void ArrayGeometry::panBy(QPointF pixels) {
    const auto within = [](double edge, std::uint64_t cells, double shown) {
        return std::clamp(edge, 0.0, std::max(0.0, static_cast<double>(cells) - shown));
    };
    const QSizeF cell = cellSize();
    m_corner = {
        within(m_corner.x() - pixels.x() / cell.width(), m_columns, m_room.width() / cell.width()),
        within(m_corner.y() - pixels.y() / cell.height(), rows(), m_room.height() / cell.height())};
}

void ArrayGeometry::reveal(std::uint64_t element) {
    const QRectF box = boxOf(element);
    if (m_room.adjusted(-1, -1, 1, 1).contains(box)) return;
    panBy(m_room.center() - box.center());
    m_corner = {std::round(m_corner.x()), std::round(m_corner.y())};
    panBy({});
}

} // namespace ww::ui
