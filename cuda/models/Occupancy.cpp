#include "cuda/models/Occupancy.h"

#include "cuda/support/Limits.h"
#include "cuda/support/Message.h"

#include <cuda_occupancy.h>

#include <algorithm>
#include <limits>

namespace ww {
namespace {

cudaOccDeviceProp propertiesOf(const GpuModel& device) {
    // The same on every GPU from compute capability 7.5 on.
    constexpr int registerFile = 64 * 1024;

    cudaOccDeviceProp properties;
    properties.computeMajor = device.capability / 10;
    properties.computeMinor = device.capability % 10;
    properties.maxThreadsPerBlock = limits::blockThreads;
    properties.maxThreadsPerMultiprocessor = static_cast<int>(device.threadsPerSm);
    properties.regsPerBlock = registerFile;
    properties.regsPerMultiprocessor = registerFile;
    properties.warpSize = lanesPerWarp;
    properties.sharedMemPerBlock = limits::defaultSharedBytes;
    properties.sharedMemPerMultiprocessor = device.sharedPerSm;
    properties.numSms = static_cast<int>(device.sms);
    properties.sharedMemPerBlockOptin = device.sharedPerBlock;
    properties.reservedSharedMemPerBlock = device.reservedShared;
    return properties;
}

void validate(const GpuModel& device, const BlockNeeds& needs) {
    if (needs.threads < 1 || needs.threads > limits::blockThreads)
        throw Error(Engine::tr("A block holds from 1 to %1 threads, not %2.")
                        .arg(limits::blockThreads)
                        .arg(needs.threads),
                    Field::Block);
    if (needs.registers > limits::threadRegisters)
        throw Error(Engine::tr("A thread has at most %1 registers, not %2.")
                        .arg(limits::threadRegisters)
                        .arg(needs.registers));
    if (needs.sharedBytes > device.sharedPerBlock)
        throw Error(Engine::tr("A block on the %1 has at most %2 bytes of shared memory, not %3.")
                        .arg(device.name)
                        .arg(device.sharedPerBlock)
                        .arg(needs.sharedBytes),
                    Field::Shared);
}

OccupancyCurve curveOf(const GpuModel& device, BlockNeeds needs, std::uint32_t BlockNeeds::* varied,
                       std::uint32_t first, std::uint32_t last, std::uint32_t step) {
    OccupancyCurve curve;
    for (needs.*varied = first; needs.*varied <= last; needs.*varied += step) {
        curve.values.push_back(needs.*varied);
        curve.fractions.push_back(occupancyOf(device, needs).fraction);
    }
    return curve;
}

} // namespace

Occupancy occupancyOf(const GpuModel& device, const BlockNeeds& needs) {
    validate(device, needs);
    const cudaOccDeviceProp properties = propertiesOf(device);
    cudaOccFuncAttributes kernel;
    kernel.maxThreadsPerBlock = limits::blockThreads;
    kernel.numRegs = static_cast<int>(needs.registers);
    kernel.shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN;
    kernel.maxDynamicSharedSizeBytes = device.sharedPerBlock;
    const cudaOccDeviceState state;
    cudaOccResult result{};
    if (cudaOccMaxActiveBlocksPerMultiprocessor(&result, &properties, &kernel, &state,
                                                static_cast<int>(needs.threads),
                                                needs.sharedBytes) != CUDA_OCC_SUCCESS)
        throw Error(
            Engine::tr("This CUDA Toolkit cannot work out occupancy for the %1.").arg(device.name));

    Occupancy occupancy;
    occupancy.blocksPerSm = result.activeBlocksPerMultiprocessor;
    occupancy.warpsPerSm = occupancy.blocksPerSm * divideUp(needs.threads, lanesPerWarp);
    occupancy.fraction =
        static_cast<double>(occupancy.warpsPerSm * lanesPerWarp) / device.threadsPerSm;
    const std::array allowed{result.blockLimitWarps, result.blockLimitBlocks, result.blockLimitRegs,
                             result.blockLimitSharedMem};
    occupancy.limitedBy =
        static_cast<Resource>(std::ranges::min_element(allowed) - allowed.begin());
    for (std::size_t i = 0; i < allowed.size(); ++i)
        if (allowed[i] != std::numeric_limits<int>::max()) occupancy.allowed[i] = allowed[i];
    return occupancy;
}

OccupancyStudy studyOccupancy(const GpuModel& device, const BlockNeeds& needs) {
    constexpr std::uint32_t sharedStep = 256;
    return {device,
            needs,
            occupancyOf(device, needs),
            curveOf(device, needs, &BlockNeeds::threads, lanesPerWarp, limits::blockThreads,
                    lanesPerWarp),
            curveOf(device, needs, &BlockNeeds::registers, 1, limits::threadRegisters, 1),
            curveOf(device, needs, &BlockNeeds::sharedBytes, 0, device.sharedPerBlock, sharedStep)};
}

} // namespace ww
