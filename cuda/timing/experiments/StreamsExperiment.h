#pragma once

#include "cuda/timing/experiments/Procedure.h"

namespace ww::gpu {

/// Runs a StreamProgram. One row a call: when it was made and returned, and when its work ran.
Procedure streamsProcedure();

} // namespace ww::gpu
