#pragma once

#include <QString>

namespace ww::app {

/// From now on this thread, and whatever it starts, can open only the files of the compilers and
/// those under `workFolder`. The system enforces that. Throws an Error where it cannot.
void confineToCompiling(const QString& workFolder);

} // namespace ww::app
