#pragma once

#include <QRectF>

#include <algorithm>

namespace ww::ui {

/// From 0 to 1 as `share` is, but setting off and arriving gently.
constexpr double eased(double share) { return share * share * (3 - 2 * share); }

/// Eased from 0 to 1 while a step's phase goes from `from` to `to`.
constexpr double progressWithin(double phase, double from, double to) {
    return eased(std::clamp((phase - from) / (to - from), 0.0, 1.0));
}

inline QRectF partWay(const QRectF& from, const QRectF& to, double share) {
    return {from.topLeft() * (1 - share) + to.topLeft() * share,
            from.size() * (1 - share) + to.size() * share};
}

} // namespace ww::ui
