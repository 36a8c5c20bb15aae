#pragma once

#include "cuda/chapters/Chapter.h"
#include "cuda/timing/experiments/Procedure.h"

namespace ww::gpu {

/// Times a chapter's rungs and its yardstick, once they have been seen to agree.
Procedure procedureOf(const chapters::Chapter& chapter);

} // namespace ww::gpu
