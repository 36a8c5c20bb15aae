#pragma once

#include "cuda/replay/BlockTrace.h"

namespace ww::replay {

/// Gives a trace's arrays the names, types and shapes that the kernel knows them by.
void describeArrays(BlockTrace& trace, const ptx::Kernel& kernel,
                    std::span<const std::byte> arguments);

} // namespace ww::replay
