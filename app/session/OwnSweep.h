#pragma once

#include "app/session/Runner.h"
#include "cuda/timing/ShapeStudy.h"

namespace ww::app {

/// Runs a user's kernel under each shape, or at each size, as Runner::run() would: with all checks,
/// and then on a GPU where there is one. `changed` is called after each. Throws as that does for
/// the kernel as it is given.
ShapeStudy sweepOwnKernel(Runner& runner, const Request& given, SweepKind kind,
                          const Progress& progress = {},
                          const std::function<void(const ShapeStudy&)>& changed = {});

/// What a block of a user's kernel needs on such a GPU. Throws Error.
BlockNeeds ownNeeds(Runner& runner, const Request& request, const GpuModel& device,
                    const Progress& progress = {});

} // namespace ww::app
