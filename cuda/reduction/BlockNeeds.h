#pragma once

#include "cuda/models/Occupancy.h"
#include "cuda/reduction/Prepared.h"

namespace ww {

/// The needs of a built-in variant's first launch, as the compiler builds it for that request's
/// device. Takes a compilation and no GPU.
BlockNeeds needsOf(const Prepared& prepared, Compiler& compiler);

} // namespace ww
