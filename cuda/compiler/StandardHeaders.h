#pragma once

#include "cuda/compiler/KernelFiles.h"

namespace ww {

/// NVRTC has the C library's device functions built in, but none of its headers. These stand in.
std::span<const KernelFile> standardHeaders();

/// The one among them that comes before every source, as nvcc includes these things unasked.
inline constexpr std::string_view preludeName = "warpwalk_prelude.h";

} // namespace ww
