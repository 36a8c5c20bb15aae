#include "cuda/runtime/GpuProperties.h"

#include "cuda/support/Limits.h"

#include <algorithm>
#include <cstdio>
#include <limits>
#include <map>

namespace ww::runtime {
namespace {

/// From NVIDIA's data sheets.
struct DataSheet {
    std::uint64_t gibibytes;
    int l2Mebibytes;
    int megahertz;
    int busBits;
};

const DataSheet& dataSheetOf(const GpuModel& gpu) {
    static const std::map<std::string, DataSheet> sheets{{"t4", {15, 4, 1590, 256}},
                                                         {"a100", {40, 40, 1410, 5120}},
                                                         {"rtx4090", {24, 72, 2520, 384}},
                                                         {"h100", {80, 50, 1980, 5120}},
                                                         {"h200", {140, 60, 1980, 6016}}};
    return sheets.at(gpu.id);
}

int memoryKilohertzOf(const GpuModel& gpu) {
    const double bytesPerCycle = 2.0 * dataSheetOf(gpu).busBits / 8;
    return static_cast<int>(gpu.peakGigabytesPerSecond * 1e3 / bytesPerCycle + 1) * 1000;
}

} // namespace

std::uint64_t memoryBytesOf(const GpuModel& gpu) { return dataSheetOf(gpu).gibibytes << 30; }

cudaDeviceProp propertiesOf(const GpuModel& gpu) {
    constexpr int registerFile = 64 << 10;
    constexpr int largestInt = std::numeric_limits<int>::max();
    cudaDeviceProp is{};
    std::snprintf(is.name, sizeof is.name, "%s", gpu.name.c_str());
    is.major = gpu.capability / 10;
    is.minor = gpu.capability % 10;
    is.multiProcessorCount = static_cast<int>(gpu.sms);
    is.warpSize = lanesPerWarp;
    is.maxThreadsPerBlock = is.maxThreadsDim[0] = is.maxThreadsDim[1] = limits::blockThreads;
    is.maxThreadsDim[2] = 64;
    is.maxGridSize[0] = largestInt;
    is.maxGridSize[1] = is.maxGridSize[2] = 65535;
    is.maxThreadsPerMultiProcessor = static_cast<int>(gpu.threadsPerSm);
    is.maxBlocksPerMultiProcessor = static_cast<int>(gpu.blocksPerSm);
    is.regsPerBlock = is.regsPerMultiprocessor = registerFile;
    is.totalGlobalMem = memoryBytesOf(gpu);
    is.totalConstMem = 64 << 10;
    is.sharedMemPerBlock = limits::defaultSharedBytes;
    is.sharedMemPerBlockOptin = gpu.sharedPerBlock;
    is.sharedMemPerMultiprocessor = gpu.sharedPerSm;
    is.reservedSharedMemPerBlock = gpu.reservedShared;
    is.l2CacheSize = dataSheetOf(gpu).l2Mebibytes << 20;
    is.memoryBusWidth = dataSheetOf(gpu).busBits;
    is.memPitch = largestInt;
    is.textureAlignment = is.surfaceAlignment = pitchAlignment;
    is.texturePitchAlignment = 32;
    is.maxTexture1D = is.maxTexture2D[0] = 128 << 10;
    is.maxTexture2D[1] = 64 << 10;
    std::ranges::fill(is.maxTexture3D, 16 << 10);
    is.asyncEngineCount = 3;
    is.canMapHostMemory = is.concurrentKernels = is.unifiedAddressing = is.managedMemory = 1;
    is.concurrentManagedAccess = is.cooperativeLaunch = is.streamPrioritiesSupported = 1;
    is.globalL1CacheSupported = is.localL1CacheSupported = is.computePreemptionSupported = 1;
    is.hostRegisterSupported = is.canUseHostPointerForRegisteredMem = is.memoryPoolsSupported = 1;
#if CUDART_VERSION < 13000
    is.clockRate = dataSheetOf(gpu).megahertz * 1000;
    is.memoryClockRate = memoryKilohertzOf(gpu);
    is.deviceOverlap = 1;
#endif
    return is;
}

std::optional<int> attributeOf(const GpuModel& gpu, cudaDeviceAttr attribute) {
    const cudaDeviceProp is = propertiesOf(gpu);
    switch (attribute) {
    case cudaDevAttrComputeCapabilityMajor: return is.major;
    case cudaDevAttrComputeCapabilityMinor: return is.minor;
    case cudaDevAttrMultiProcessorCount: return is.multiProcessorCount;
    case cudaDevAttrWarpSize: return is.warpSize;
    case cudaDevAttrMaxThreadsPerBlock:
    case cudaDevAttrMaxBlockDimX:
    case cudaDevAttrMaxBlockDimY: return is.maxThreadsPerBlock;
    case cudaDevAttrMaxBlockDimZ: return is.maxThreadsDim[2];
    case cudaDevAttrMaxGridDimX: return is.maxGridSize[0];
    case cudaDevAttrMaxGridDimY:
    case cudaDevAttrMaxGridDimZ: return is.maxGridSize[1];
    case cudaDevAttrMaxThreadsPerMultiProcessor: return is.maxThreadsPerMultiProcessor;
    case cudaDevAttrMaxBlocksPerMultiprocessor: return is.maxBlocksPerMultiProcessor;
    case cudaDevAttrMaxRegistersPerBlock:
    case cudaDevAttrMaxRegistersPerMultiprocessor: return is.regsPerBlock;
    case cudaDevAttrTotalConstantMemory: return is.totalConstMem;
    case cudaDevAttrMaxSharedMemoryPerBlock: return is.sharedMemPerBlock;
    case cudaDevAttrMaxSharedMemoryPerBlockOptin: return is.sharedMemPerBlockOptin;
    case cudaDevAttrMaxSharedMemoryPerMultiprocessor: return is.sharedMemPerMultiprocessor;
    case cudaDevAttrReservedSharedMemoryPerBlock: return is.reservedSharedMemPerBlock;
    case cudaDevAttrL2CacheSize: return is.l2CacheSize;
    case cudaDevAttrGlobalMemoryBusWidth: return is.memoryBusWidth;
    case cudaDevAttrClockRate: return dataSheetOf(gpu).megahertz * 1000;
    case cudaDevAttrMemoryClockRate: return memoryKilohertzOf(gpu);
    case cudaDevAttrMaxPitch: return is.memPitch;
    case cudaDevAttrTextureAlignment: return is.textureAlignment;
    case cudaDevAttrAsyncEngineCount: return is.asyncEngineCount;
    case cudaDevAttrCanMapHostMemory:
    case cudaDevAttrCanUseHostPointerForRegisteredMem:
    case cudaDevAttrComputePreemptionSupported:
    case cudaDevAttrConcurrentKernels:
    case cudaDevAttrConcurrentManagedAccess:
    case cudaDevAttrCooperativeLaunch:
    case cudaDevAttrGlobalL1CacheSupported:
    case cudaDevAttrGpuOverlap:
    case cudaDevAttrHostRegisterSupported:
    case cudaDevAttrLocalL1CacheSupported:
    case cudaDevAttrManagedMemory:
    case cudaDevAttrMemoryPoolsSupported:
    case cudaDevAttrStreamPrioritiesSupported:
    case cudaDevAttrUnifiedAddressing: return 1;
    case cudaDevAttrClusterLaunch:
    case cudaDevAttrComputeMode:
    case cudaDevAttrDirectManagedMemAccessFromHost:
    case cudaDevAttrEccEnabled:
    case cudaDevAttrHostNativeAtomicSupported:
    case cudaDevAttrIntegrated:
    case cudaDevAttrIsMultiGpuBoard:
    case cudaDevAttrKernelExecTimeout:
    case cudaDevAttrPageableMemoryAccess:
    case cudaDevAttrPageableMemoryAccessUsesHostPageTables:
    case cudaDevAttrPciBusId:
    case cudaDevAttrPciDeviceId:
    case cudaDevAttrPciDomainId:
    case cudaDevAttrTccDriver: return 0;
    default: return std::nullopt;
    }
}

} // namespace ww::runtime
