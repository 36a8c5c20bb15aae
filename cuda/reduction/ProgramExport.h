#pragma once

#include "cuda/reduction/Report.h"

namespace ww {

/// One .cu file that nvcc builds: the report's kernel, and a main that makes the same input, runs
/// the same launches and checks the result against the CPU. Throws Error.
std::string exportProgram(const Report& report);

} // namespace ww
