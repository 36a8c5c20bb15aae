#include "cuda/gpu/Driver.h"

#include "cuda/gpu/Present.h"
#include "cuda/support/Limits.h"
#include "cuda/support/Message.h"
#include "cuda/support/SharedLibrary.h"

namespace ww::gpu {
namespace {

#ifdef _WIN32
constexpr const char* driverLibrary = "nvcuda.dll";
#else
constexpr const char* driverLibrary = "libcuda.so.1";
#endif

std::string versionText(int version) {
    return std::to_string(version / 1000) + "." + std::to_string(version % 1000 / 10);
}

[[noreturn]] void noGpu(Message why) { throw Error(Error::Kind::NoGpu, std::move(why)); }

[[noreturn]] void fault(const char* reason) {
    throw Error(Error::Kind::GpuFault,
                Engine::tr("The GPU stopped with an error: %1.").arg(reason));
}

int installedVersion() {
    int version = 0;
    check(cudaDriverGetVersion(&version));
    return version;
}

Driver loadDriver() {
    const SharedLibrary library(driverLibrary);
    if (!library.loaded()) noGpu(Engine::tr("No NVIDIA driver is installed."));
    // An older driver cannot read the PTX that this toolkit writes.
    if (const int version = installedVersion(); version != 0 && version < CUDART_VERSION)
        noGpu(Engine::tr("The NVIDIA driver is too old: it supports CUDA %1, and this build of "
                         "Warpwalk needs %2.")
                  .arg(versionText(version))
                  .arg(versionText(CUDART_VERSION)));

    Driver calls{};
    const auto find = [&](auto& call, const char* name) {
        if (!library.find(call, name)) noGpu(Engine::tr("The NVIDIA driver lacks %1.").arg(name));
    };
    find(calls.errorString, "cuGetErrorString");
    find(calls.loadModule, "cuModuleLoadDataEx");
    find(calls.unloadModule, "cuModuleUnload");
    find(calls.findFunction, "cuModuleGetFunction");
    find(calls.findVariable, "cuModuleGetGlobal_v2");
    find(calls.getAttribute, "cuFuncGetAttribute");
    find(calls.setAttribute, "cuFuncSetAttribute");
    find(calls.blocksPerSm, "cuOccupancyMaxActiveBlocksPerMultiprocessor");
    find(calls.launch, "cuLaunchKernel");
    find(calls.launchCooperative, "cuLaunchCooperativeKernel");
    return calls;
}

} // namespace

const Driver& driver() {
    static const Driver calls = loadDriver();
    return calls;
}

void check(cudaError_t status) {
    if (status == cudaSuccess) return;
    cudaGetLastError(); // or the next launch would report it again
    fault(cudaGetErrorString(status));
}

void check(CUresult status) {
    if (status == CUDA_SUCCESS) return;
    const char* reason = nullptr;
    driver().errorString(status, &reason);
    fault(reason != nullptr ? reason : "unknown error");
}

int gpuAttribute(cudaDeviceAttr attribute) {
    int value = 0;
    check(cudaDeviceGetAttribute(&value, attribute, 0));
    return value;
}

std::string driverVersion() { return "CUDA " + versionText(installedVersion()); }

GpuModel findGpu() {
    driver();
    cudaDeviceProp properties{};
    if (const cudaError_t status = cudaGetDeviceProperties(&properties, 0); status != cudaSuccess)
        noGpu(Engine::tr("The NVIDIA driver offers no GPU: %1.").arg(cudaGetErrorString(status)));

    GpuModel gpu;
    gpu.id = "present";
    gpu.name = properties.name;
    for (const GpuModel& known : knownGpus())
        if ((gpu.name + " ").starts_with(known.name + " ")) gpu.id = known.id;
    gpu.capability = properties.major * 10 + properties.minor;
    gpu.sms = properties.multiProcessorCount;
    gpu.threadsPerSm = properties.maxThreadsPerMultiProcessor;
    gpu.blocksPerSm = properties.maxBlocksPerMultiProcessor;
    gpu.sharedPerSm = properties.sharedMemPerMultiprocessor;
    gpu.sharedPerBlock = properties.sharedMemPerBlockOptin;
    gpu.reservedShared = properties.reservedSharedMemPerBlock;
    const double transfersPerSecond = 2e3 * gpuAttribute(cudaDevAttrMemoryClockRate);
    gpu.peakGigabytesPerSecond = transfersPerSecond * properties.memoryBusWidth / 8 / 1e9;
    if (gpu.capability < limits::oldestCapability)
        noGpu(Engine::tr("%1 is too old: Warpwalk needs compute capability 7.5 or later.")
                  .arg(gpu.name));
    return gpu;
}

} // namespace ww::gpu
