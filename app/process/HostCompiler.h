#pragma once

namespace ww::app {

#ifdef _WIN32
inline constexpr bool runsHostCode = false;
#else
inline constexpr bool runsHostCode = true;
#endif

/// Throws an Error that says what to install, unless there is an nvcc and it would find a compiler
/// for the host's code. NVIDIA's wheels bring none.
void requireHostCompiler();

} // namespace ww::app
