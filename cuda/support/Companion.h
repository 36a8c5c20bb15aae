#pragma once

#include "cuda/support/Names.h"

#include <cstdint>

namespace ww {

/// What is shown with the Reduction page's block. Tree is the block alone, with all its steps.
enum class Companion : std::uint8_t { Warps, Banks, Cycles, Grid, None, Source, Tree };
inline constexpr Names<Companion, 7> companionNames{
    {"warps", "banks", "cycles", "grid", "nothing", "source", "tree"}};

} // namespace ww
