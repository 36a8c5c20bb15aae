#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace ww {

/// "[3][16]", for an element of an array with these extents, or with none that are known. An index
/// that is out of bounds leaves by the first dimension, or else by the last.
inline std::string subscriptsOf(std::int64_t index, std::span<const std::uint64_t> extents) {
    std::string inner;
    for (std::size_t axis = extents.size(); axis-- > 1;) {
        const auto extent = static_cast<std::int64_t>(extents[axis]);
        inner.insert(0, '[' + std::to_string(index % extent) + ']');
        index /= extent;
    }
    return '[' + std::to_string(index) + ']' + inner;
}

} // namespace ww
