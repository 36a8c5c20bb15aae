#pragma once

#include "cuda/reduction/Report.h"

#include <QJsonObject>

namespace ww::app {

/// What `warpwalk-cli run --json` prints. Its names are public: add to them, never change them.
QJsonObject toJson(const Report& report);
/// Its "timing".
QJsonObject toJson(const Timing& timing);

} // namespace ww::app
