#pragma once

#include "cuda/models/GpuModel.h"
#include "cuda/support/Names.h"

#include <vector>

namespace ww {

/// What one block asks of an SM.
struct BlockNeeds {
    std::uint32_t threads = 0;
    std::uint32_t registers = 0;   ///< a thread
    std::uint32_t sharedBytes = 0; ///< static and dynamic together
};

/// What an SM can run out of.
enum class Resource : std::uint8_t { Warps, Blocks, Registers, Shared };
inline constexpr Names<Resource, 4> resourceNames{{"warps", "blocks", "registers", "shared"}};

/// How much of an SM a kernel can fill.
struct Occupancy {
    std::uint32_t blocksPerSm = 0;
    std::uint32_t warpsPerSm = 0;
    double fraction = 0; ///< of the warps that an SM can hold
    /// The first of the resources that allow no further block.
    Resource limitedBy = Resource::Warps;
    /// The blocks that each resource alone would allow; nothing for one that is not used.
    std::array<std::optional<std::uint32_t>, 4> allowed;
};

/// Occupancy as one of a block's needs varies and the other two stay.
struct OccupancyCurve {
    std::vector<double> values;
    std::vector<double> fractions;
};

/// One kernel on one GPU.
struct OccupancyStudy {
    GpuModel device;
    BlockNeeds needs;
    Occupancy occupancy;
    OccupancyCurve byThreads;
    OccupancyCurve byRegisters;
    OccupancyCurve bySharedBytes;
};

/// The toolkit's own calculation, for a kernel that has opted in to all the shared memory that it
/// asks for. Throws an Error for needs that no kernel can have.
Occupancy occupancyOf(const GpuModel& device, const BlockNeeds& needs);

/// That occupancy with its three curves.
OccupancyStudy studyOccupancy(const GpuModel& device, const BlockNeeds& needs);

} // namespace ww
