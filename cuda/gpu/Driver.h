#pragma once

#include <cuda.h>
#include <cuda_runtime_api.h>

namespace ww::gpu {

/// The few calls that the runtime lacks. They are looked up at run time, because a program that
/// links to the driver cannot start without one.
struct Driver {
    decltype(&cuGetErrorString) errorString;
    decltype(&cuModuleLoadDataEx) loadModule;
    decltype(&cuModuleUnload) unloadModule;
    decltype(&cuModuleGetFunction) findFunction;
    decltype(&cuModuleGetGlobal_v2) findVariable;
    decltype(&cuFuncGetAttribute) getAttribute;
    decltype(&cuFuncSetAttribute) setAttribute;
    decltype(&cuOccupancyMaxActiveBlocksPerMultiprocessor) blocksPerSm;
    decltype(&cuLaunchKernel) launch;
    decltype(&cuLaunchCooperativeKernel) launchCooperative;
};

/// Throws an Error of kind NoGpu.
const Driver& driver();

/// Turn a failure into an Error of kind GpuFault.
void check(cudaError_t status);
void check(CUresult status);

int gpuAttribute(cudaDeviceAttr attribute);

} // namespace ww::gpu
