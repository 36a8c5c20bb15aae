#pragma once

#include "cuda/compiler/Compiler.h"
#include "cuda/topics/GridBarrier.h"

namespace ww::topics {

/// Interprets the method's launches, with no more blocks resident than the setup holds.
GridBarrierRun traceGridBarrier(const GridBarrier& setup, Compiler& compiler,
                                const Progress& progress = {});

} // namespace ww::topics
