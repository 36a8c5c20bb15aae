#pragma once

#include "cuda/reduction/Report.h"

#include <cmath>

namespace ww {

/// The first element at which two outputs of one length differ by more than a tolerance, which is
/// relative above 1. Without one, by more than another order of additions would explain.
inline std::optional<std::size_t> firstDifference(const Report& one, const Report& other,
                                                  std::optional<double> tolerance = {}) {
    const double slack = tolerance.value_or(one.request.type == ElementType::I32   ? 0
                                            : one.request.type == ElementType::F32 ? 1e-4
                                                                                   : 1e-10);
    for (std::size_t k = 0; k < one.output.size(); ++k) {
        const auto [a, b] = std::pair(one.output[k], other.output[k]);
        const bool near = std::isfinite(a - b) &&
                          std::abs(a - b) <= slack * std::max({std::abs(a), std::abs(b), 1.0});
        if (a != b && !near && !(std::isnan(a) && std::isnan(b))) return k;
    }
    return std::nullopt;
}

} // namespace ww
