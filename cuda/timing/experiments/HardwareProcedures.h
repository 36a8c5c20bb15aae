#pragma once

#include "cuda/timing/experiments/Procedure.h"

namespace ww::gpu {

Procedure placementProcedure();
Procedure bandwidthByWarpsProcedure();
Procedure cooperativeLimitProcedure();

} // namespace ww::gpu
