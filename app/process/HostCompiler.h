#pragma once

namespace ww::app {

/// Throws an Error that says what to install, unless there is an nvcc and it would find a compiler
/// for the host's code. NVIDIA's wheels bring none.
void requireHostCompiler();

} // namespace ww::app
