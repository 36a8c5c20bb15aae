#pragma once

#include <string>

namespace ww {

/// A whole program with its host functions, variables and headers blanked, so that NVRTC alone can
/// compile its kernels. Every line keeps its number.
std::string withoutHostCode(const std::string& source);

} // namespace ww
