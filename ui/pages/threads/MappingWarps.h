#pragma once

#include "ui/pages/threads/MappingShot.h"
#include "ui/views/Canvas.h"

namespace ww::ui {

/// The lanes of the chosen thread's warp, or of every warp in its block and those near it.
class MappingWarps : public Canvas {
    Q_OBJECT

public:
    enum class Scope : std::uint8_t { Warp, Blocks };

    explicit MappingWarps(Scope scope);

    void showShot(const MappingShot& shot);
    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;
    [[nodiscard]] QSize sizeHint() const override;

private:
    /// Warps are numbered here across the grid.
    [[nodiscard]] std::uint32_t chosenWarp() const;
    [[nodiscard]] std::uint32_t firstWarp() const;
    [[nodiscard]] std::uint32_t warps() const;
    [[nodiscard]] QRectF laneBox(std::uint32_t row, std::uint32_t lane) const;

    Scope m_scope;
    MappingShot m_shot;
};

/// "(1, 0)": as many coordinates as the launch uses.
QString coordinatesText(const Dim3& at, const Launch& launch);

} // namespace ww::ui
