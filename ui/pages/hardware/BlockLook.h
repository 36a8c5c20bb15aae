#pragma once

#include "ui/views/CellKey.h"

#include <cstdint>

namespace ww::ui {

/// How the Hardware page draws a block, a warp or a place for one.
enum class BlockLook : std::uint8_t { Queued, Resident, Retired, Held, Vacant, Barred };

/// The text is left out where it does not fit.
void drawBlock(QPainter& painter, const QRectF& box, BlockLook look, const QString& text = {});
CellKey::Symbol symbolOf(BlockLook look);
/// Centred in the caption's type, or left out where it does not fit.
void drawIfItFits(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour);
/// Diagonal lines over a box.
void drawHatching(QPainter& painter, const QRectF& box, const QColor& colour);

} // namespace ww::ui
