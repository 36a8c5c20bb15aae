#pragma once

#include "cuda/support/Message.h"

#include <optional>

namespace ww::app {

/// What to install, if nvcc would find no compiler for the host's code. NVIDIA's wheels bring none.
std::optional<Message> missingHostCompiler();

} // namespace ww::app
