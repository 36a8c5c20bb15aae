#pragma once

#include "cuda/compiler/Compiler.h"

namespace ww {

/// The job's source, made unable to read any file but the toolkit's headers and the built-in ones.
/// Lines keep their numbers. Throws a SourceError at a directive that could reach another file.
std::string confinedSource(const CompileJob& job);

/// Whether it can hold no directive and no test for a file.
bool isPlainKernelName(std::string_view name);

} // namespace ww
