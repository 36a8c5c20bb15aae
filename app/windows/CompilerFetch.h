#pragma once

#include "cuda/support/Progress.h"

namespace ww::app {

/// How much fetchCompiler() downloads.
int compilerMegabytes();

/// Downloads NVRTC and its headers from PyPI, or from the mirror that WARPWALK_MIRROR names, to
/// where toolkit() looks. Installs all or nothing. Throws an Error, or Cancelled.
void fetchCompiler(const Progress& progress);

} // namespace ww::app
