#pragma once

#include "cuda/compiler/Compiler.h"

namespace ww {

/// The file that NVRTC blames when the kernel's name is at fault.
inline constexpr std::string_view kernelNameFile = "__nv_name_map";

/// Throws a SourceError, or ToolkitMissing.
Compiled compileWithNvrtc(const CompileJob& job, std::vector<std::string> options = {});
/// What ptxas says when it assembles the job for a GPU, register counts included. Needs no GPU.
std::string assembleWithNvrtc(const CompileJob& job, int capability);
std::string nvrtcVersion();

enum class HostCode : std::uint8_t {
    None,
    Perhaps, ///< a name or a header is unknown, which may as well be a slip of the user's
    Surely,
};
/// Whether NVRTC failed only for host code or a host header, so that nvcc should have a try.
HostCode hostCodeIn(const std::string& log);
/// An error with each line of the user's file that a compiler's log blames. What has no line of
/// its own is put on the first, so that it is seen.
SourceError errorFromLog(const std::string& log);

} // namespace ww
