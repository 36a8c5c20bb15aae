#pragma once

#include "cuda/support/Launch.h"

namespace ww {

namespace limits {
inline constexpr int oldestCapability = 75;
inline constexpr std::uint32_t blockThreads = 1024;
inline constexpr std::uint32_t threadRegisters = 255;
/// Bytes of shared memory that a block has unless its kernel opts in to more.
inline constexpr std::uint32_t defaultSharedBytes = 48 << 10;
inline constexpr std::size_t sourceBytes = 1 << 20;
} // namespace limits

/// These refuse what no GPU would launch, with an Error that names the limit.
void validateBlock(const Dim3& block);
void validateGrid(const Dim3& grid);

} // namespace ww
