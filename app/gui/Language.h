#pragma once

#include <QString>

namespace ww::app {

/// Widgets built from now on speak "en" or "zh_CN"; with no name, whichever the system prefers.
/// Throws an Error for any other name.
void useLanguage(const QString& name = {});

} // namespace ww::app
