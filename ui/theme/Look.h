#pragma once

#include <cstdint>

class QWidget;

namespace ww::ui {

/// The part that a widget plays, from which its type and colours follow.
enum class Look : std::uint8_t {
    Plain,
    Sheet, ///< one of a Stack's widgets, which keeps its old type while it is hidden
    Caption,
    Title,
    Heading, ///< the window's tabs
    Code,
    Banner,
    Badge, ///< a count beside a source line
    Good,
    Bad, ///< a label's text, or the border of a box that was filled in wrongly
    Link,
    Primary
};

void setLook(QWidget* widget, Look look);
/// Plain for no widget.
Look lookOf(const QWidget* widget);
/// Gives a widget the type and colour of its look in the current theme.
void dress(QWidget& widget);
/// Dresses a widget and all within it, but for hidden sheets.
void dressAll(QWidget& root);

} // namespace ww::ui
