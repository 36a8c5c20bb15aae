#pragma once

#include "cuda/support/NumberFormat.h"

#include <QStringView>

namespace ww::app {

/// A finite number such as "-1.5e3" or "1 234,5". Digits may be grouped in threes by the other
/// mark, a space or an apostrophe.
std::optional<double> numberIn(QStringView cell, DecimalMark mark);
/// With either decimal mark.
bool isNumber(QStringView cell);
/// More like a mistyped or missing number than a heading: "1O", "$5", "NaN", "#N/A".
bool resemblesValue(QStringView cell);

} // namespace ww::app
