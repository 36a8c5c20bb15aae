#pragma once

#include "cuda/ptx/Kernel.h"
#include "cuda/trace/Trace.h"

namespace ww::trace {

/// Cuts a trace into the rounds that a teacher would draw. `reached` says which of the graph's
/// values had a say in the result, and is empty where that cannot be told.
BlockSteps stepsOf(const Trace& trace, const ptx::Kernel& kernel, FlowGraph& graph,
                   const std::vector<bool>& reached);

} // namespace ww::trace
