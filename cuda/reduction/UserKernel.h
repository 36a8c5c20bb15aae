#pragma once

#include "cuda/reduction/Prepared.h"

namespace ww {

/// Compiles the request's own kernel and plans its one launch. The request takes the element type
/// that the kernel declares, and the operation that it shows, if it was to be detected.
void prepareUserKernel(Prepared& prepared, Compiler& compiler, const Progress& progress);

/// The first where none is wanted. Null for one that was not found by reading, such as one that a
/// macro makes.
const KernelSignature* chooseKernel(const std::vector<KernelSignature>& kernels,
                                    const std::string& wanted);
CompileJob userCompileJob(const Prepared& prepared);

/// Whether the source is written for any operation, through reduction.cuh.
bool followsOperation(std::string_view source);

/// Roles for a kernel's parameters, from their types and names.
std::vector<Argument> guessArguments(const KernelSignature& kernel, Operation op);

} // namespace ww
