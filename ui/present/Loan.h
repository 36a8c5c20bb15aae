#pragma once

#include <functional>

class QBoxLayout;
class QWidget;

namespace ww::ui {

/// Moves a panel from a splitter or a box layout into a layout. The function that it returns puts
/// the panel back as it was.
[[nodiscard]] std::function<void()> lend(QWidget& panel, QBoxLayout& to, int place,
                                         int stretch = 0);

} // namespace ww::ui
