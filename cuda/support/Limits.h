#pragma once

#include "cuda/support/Launch.h"

#include <optional>
#include <string>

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
void requireStaticSharedFits(std::uint32_t bytes);
void requireRegistersFit(std::uint32_t registers, std::uint32_t threads);
/// Up to this many threads, no kernel has too many registers.
inline constexpr std::uint32_t threadsThatAlwaysFit = 256;

/// The registers a thread that the log of `ptxas -v` gives for a kernel.
std::optional<std::uint32_t> registersIn(const std::string& log, const std::string& entry);

} // namespace ww
