#pragma once

#include <QRectF>

#include <optional>

namespace ww::ui {

/// Where an array's elements lie in a view: in rows, by address, whatever touches them.
class ArrayGeometry {
public:
    /// Columns and rows, each from one up to another.
    struct Window {
        std::uint64_t left = 0;
        std::uint64_t right = 0;
        std::uint64_t top = 0;
        std::uint64_t bottom = 0;

        bool operator==(const Window&) const = default;
    };

    /// `aspect` is a cell's width over its height.
    void setShape(std::uint64_t length, std::uint64_t columns, double aspect);
    /// `fitting` is a cell's width at zoom 1.
    void setRoom(const QRectF& room, double fitting);

    [[nodiscard]] std::uint64_t columns() const { return m_columns; }
    [[nodiscard]] std::uint64_t rows() const { return (m_length + m_columns - 1) / m_columns; }
    [[nodiscard]] const QRectF& room() const { return m_room; }
    [[nodiscard]] double zoom() const { return m_zoom; }
    [[nodiscard]] QSizeF cellSize() const {
        return {m_fitting * m_zoom, m_fitting * m_zoom / m_aspect};
    }
    [[nodiscard]] QRectF boxOf(const Window& cells) const;
    [[nodiscard]] QRectF boxOf(std::uint64_t element) const;
    [[nodiscard]] Window visible() const;
    [[nodiscard]] std::optional<std::uint64_t> elementAt(QPointF point) const;
    /// Those that some ranges of elements, in order, make.
    [[nodiscard]] std::vector<Window>
    rectanglesOf(const std::vector<std::pair<std::uint64_t, std::uint64_t>>& runs) const;

    /// Between the whole width and a cell that wide, about a point.
    void zoomBy(double factor, QPointF about, double widestCell);
    void panBy(QPointF pixels);
    /// Scrolls only if it is out of sight.
    void reveal(std::uint64_t element);

private:
    std::uint64_t m_length = 1;
    std::uint64_t m_columns = 1;
    double m_aspect = 1;
    QRectF m_room;
    double m_fitting = 1;
    double m_zoom = 1;
    QPointF m_corner; ///< the column and row at the room's top left
};

} // namespace ww::ui
