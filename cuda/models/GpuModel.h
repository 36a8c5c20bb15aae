#pragma once

#include "cuda/support/Launch.h"

#include <cstdint>
#include <span>
#include <string>

namespace ww {

/// The machine for the blackboard. No GPU is like it, so only the interpreter runs it.
namespace toy {
inline constexpr std::string_view id = "toy";
inline constexpr std::uint64_t elements = 16;     ///< by default
inline constexpr std::uint32_t blockThreads = 16; ///< by default
} // namespace toy

/// What bounds a launch on a GPU.
struct GpuModel {
    std::string id;     ///< as given to --device
    std::string name;   ///< as the driver reports it
    int capability = 0; ///< 90 for compute capability 9.0
    std::uint32_t sms = 0;
    std::uint32_t threadsPerSm = 0;
    std::uint32_t blocksPerSm = 0;
    std::uint32_t sharedPerSm = 0;    ///< bytes
    std::uint32_t sharedPerBlock = 0; ///< bytes, the most that a kernel can opt in to
    std::uint32_t reservedShared = 0; ///< bytes that the system takes from each block
    double peakGigabytesPerSecond = 0;
    std::uint32_t lanes = lanesPerWarp; ///< of a warp
    std::uint32_t banks = bankCount;

    [[nodiscard]] bool isToy() const { return id == toy::id; }
    /// Blocks resident at once, by threads and shared memory. PTX has no register count.
    [[nodiscard]] std::uint32_t residentBlocks(std::uint32_t threads, std::uint32_t shared) const;
    bool operator==(const GpuModel&) const = default;
};

/// The real GPUs.
std::span<const GpuModel> knownGpus();
const GpuModel& toyMachine();
/// A GPU or the toy. Throws an Error that lists the known names.
const GpuModel& findGpuModel(std::string_view id);

} // namespace ww
