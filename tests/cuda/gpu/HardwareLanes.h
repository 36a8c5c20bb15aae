#pragma once

#include "cuda/reduction/Prepared.h"

#include <set>

namespace ww::test {

/// One warp's load or store: its warp, source line, whether it stores, and its lanes.
using WarpAccess = std::tuple<std::uint32_t, int, bool, LaneMask>;

/// Runs the first launch on the GPU with `activemask` read at each load and store of shared or
/// global memory, and returns what block 0 did.
std::multiset<WarpAccess> accessesOnGpu(const Prepared& prepared);

std::multiset<WarpAccess> accessesIn(const BlockSteps& trace);

} // namespace ww::test
