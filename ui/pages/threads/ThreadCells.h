#pragma once

#include "ui/views/CellKey.h"

#include <cstdint>

namespace ww::ui {

/// How the Threads page draws a thread or a word. Each has a shape of its own, as well as a colour.
enum class CellLook : std::uint8_t {
    Working,
    Waiting,   ///< a folded corner
    AtBarrier, ///< a bar beneath
    Stopped,   ///< struck through
    Faulty,    ///< a heavy outline
    Plain,
    Absent, ///< hollow
};

bool fitsCell(const QRectF& box, const QString& text);
/// The text is left out where it does not fit.
void paintThreadCell(QPainter& painter, const QRectF& box, CellLook look, const QString& text = {});
void paintTintedCell(QPainter& painter, const QRectF& box, const QColor& fill,
                     const QString& text = {});
CellKey::Symbol symbolOf(CellLook look);
/// Marks the cell that is pointed at.
void paintCellRing(QPainter& painter, const QRectF& box);
/// "0–3", "0, 2, 4" or "0, 2, 4 … 30"
QString laneListText(std::uint32_t mask);

} // namespace ww::ui
