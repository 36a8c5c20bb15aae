#include "cuda/reduction/Timing.h"

#include <algorithm>
#include <cmath>

namespace ww {

Duration Duration::of(std::vector<double> microseconds) {
    if (microseconds.empty()) return {};
    std::ranges::sort(microseconds);
    const auto quantile = [&](double share) {
        const double position = share * static_cast<double>(microseconds.size() - 1);
        const auto below = static_cast<std::size_t>(position);
        const std::size_t above = std::min(below + 1, microseconds.size() - 1);
        return std::lerp(microseconds[below], microseconds[above], position - std::floor(position));
    };
    return {quantile(0.5), quantile(0.75) - quantile(0.25),
            static_cast<std::uint32_t>(microseconds.size())};
}

} // namespace ww
