#pragma once

#include "cuda/support/Names.h"

#include <cstdint>

namespace ww {

/// What Present mode shows with the Reduction page's block. Source stands beside it, and the others
/// under it.
enum class Companion : std::uint8_t { Warps, Banks, Cycles, Grid, None, Source };
inline constexpr Names<Companion, 6> companionNames{
    {"warps", "banks", "cycles", "grid", "nothing", "source"}};

} // namespace ww
