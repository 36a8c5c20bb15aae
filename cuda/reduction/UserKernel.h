#pragma once

#include "cuda/reduction/Prepared.h"

namespace ww {

/// Compiles the request's own kernel and plans its one launch. The request takes the element type
/// that the kernel declares, and the operation that it shows, if it was to be detected.
void prepareUserKernel(Prepared& prepared, Compiler& compiler, const Progress& progress);

/// Whether the source is written for any operation, through reduction.cuh.
bool followsOperation(std::string_view source);

/// Roles for a kernel's parameters, from their types and names.
std::vector<Argument> guessArguments(const KernelSignature& kernel, Operation op);

} // namespace ww
