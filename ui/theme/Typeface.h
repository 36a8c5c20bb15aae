#pragma once

#include <QFontDatabase>

namespace ww::ui {

/// The plain or the fixed-width font. On Windows they are DejaVu's, which are installed with the
/// programs, since the pages are laid out for them.
QFont typeface(QFontDatabase::SystemFont kind);

} // namespace ww::ui
