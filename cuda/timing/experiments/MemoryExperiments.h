#pragma once

#include "cuda/timing/experiments/Procedure.h"

namespace ww::gpu::memory {

// None has settings: each measures all that its scene offers. A wrong result throws an Error.
Procedure lifeProcedure();
Procedure spacesProcedure();
Procedure copiesProcedure();
Procedure overlapProcedure();
Procedure staleProcedure();
Procedure tripProcedure();

} // namespace ww::gpu::memory
