#pragma once

#include "cuda/ptx/Kernel.h"

namespace ww {

/// Throws an Error that names the first instruction whose meaning rests on warps of 32 lanes.
/// A 32 that is merely written into the arithmetic cannot be seen here: it shows in the run.
void requireAnyWarpWidth(const ptx::Kernel& program, std::uint32_t lanes);

} // namespace ww
