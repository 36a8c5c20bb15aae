// The driver API that introductory programs use, served by the runtime's. The two agree on the
// numbers of their errors and attributes, and on their handles. All contexts are the one.

#include "cuda/runtime/Runtime.h"

#include <cuda.h>

#include <dlfcn.h>

#include <cstdio>
#include <fstream>
#include <sstream>

using namespace ww;
using namespace ww::runtime;

namespace {

template <typename... Parameters>
CUresult served(const char* name, cudaError_t (*call)(Parameters...),
                std::type_identity_t<Parameters>... arguments) {
    Runtime::calledAs = name;
    const cudaError_t error = call(arguments...);
    Runtime::calledAs = nullptr;
    return static_cast<CUresult>(error);
}

CUresult driver(const char* name, const std::function<void(Runtime&)>& body = [](Runtime&) {}) {
    return static_cast<CUresult>(api(name, Needs::Context, body));
}

CUresult giveContext(const char* name, CUcontext* context) {
    return driver(name, [&](Runtime& runtime) {
        if (context != nullptr) *context = reinterpret_cast<CUcontext>(&runtime);
    });
}

CUresult loadModule(const char* name, CUmodule* module, const void* image) {
    return driver(name, [&](Runtime& runtime) {
        require(image != nullptr, cudaErrorInvalidValue);
        give(module, reinterpret_cast<CUmodule>(&runtime.registry.load(image)));
    });
}

void* pointerTo(CUdeviceptr address) { return reinterpret_cast<void*>(address); }

/// The real NVRTC's.
int askNvrtc(const char* function, void* program, void* result) {
    return reinterpret_cast<int (*)(void*, void*)>(::dlsym(RTLD_DEFAULT, function))(program,
                                                                                    result);
}

} // namespace

extern "C" {

CUresult cuInit(unsigned) { return driver(__func__); }
CUresult cuDriverGetVersion(int* version) {
    return served(__func__, cudaDriverGetVersion, version);
}
CUresult cuGetErrorName(CUresult error, const char** name) {
    *name = cudaGetErrorName(static_cast<cudaError_t>(error));
    return CUDA_SUCCESS;
}
CUresult cuGetErrorString(CUresult error, const char** text) {
    *text = cudaGetErrorString(static_cast<cudaError_t>(error));
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetCount(int* count) { return served(__func__, cudaGetDeviceCount, count); }
CUresult cuDeviceGet(CUdevice* device, int number) {
    return served(__func__, cudaSetDevice, *device = number);
}
CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute attribute, CUdevice device) {
    return served(__func__, cudaDeviceGetAttribute, value, static_cast<cudaDeviceAttr>(attribute),
                  device);
}
CUresult cuDeviceGetName(char* name, int length, CUdevice) {
    return driver(__func__, [&](Runtime& runtime) {
        std::snprintf(name, length, "%s", runtime.settings.gpu.name.c_str());
    });
}
CUresult cuDeviceTotalMem(std::size_t* bytes, CUdevice) {
    return served("cuDeviceTotalMem", cudaMemGetInfo, nullptr, bytes);
}

#if CUDA_VERSION < 13000
CUresult cuCtxCreate(CUcontext* context, unsigned, CUdevice) {
#else
CUresult cuCtxCreate(CUcontext* context, CUctxCreateParams*, unsigned, CUdevice) {
#endif
    return giveContext("cuCtxCreate", context);
}
CUresult cuDevicePrimaryCtxRetain(CUcontext* context, CUdevice) {
    return giveContext(__func__, context);
}
CUresult cuCtxGetCurrent(CUcontext* context) { return giveContext(__func__, context); }
CUresult cuCtxPopCurrent(CUcontext* context) { return giveContext("cuCtxPopCurrent", context); }
CUresult cuCtxPushCurrent(CUcontext) { return driver("cuCtxPushCurrent"); }
CUresult cuCtxSetCurrent(CUcontext) { return driver(__func__); }
CUresult cuCtxSynchronize() { return served(__func__, cudaDeviceSynchronize); }
CUresult cuCtxDestroy(CUcontext) { return served("cuCtxDestroy", cudaDeviceSynchronize); }

CUresult cuModuleLoadData(CUmodule* module, const void* image) {
    return loadModule(__func__, module, image);
}
CUresult cuModuleLoadDataEx(CUmodule* module, const void* image, unsigned, CUjit_option*, void**) {
    return loadModule(__func__, module, image);
}
CUresult cuModuleLoad(CUmodule* module, const char* path) {
    const std::string image =
        (std::ostringstream() << std::ifstream(path, std::ios::binary).rdbuf()).str();
    return loadModule(__func__, module, image.empty() ? nullptr : image.data());
}
CUresult cuModuleUnload(CUmodule) { return driver(__func__); }
CUresult cuModuleGetFunction(CUfunction* function, CUmodule module, const char* name) {
    return driver(__func__, [&](Runtime& runtime) {
        auto* const unit = reinterpret_cast<Registry::Unit*>(module);
        require(unit->module->findFunction(name).has_value(), cudaErrorSymbolNotFound,
                Engine::tr("The source has no kernel '%1'.").arg(name));
        give(function, runtime.newHandle<CUfunction>());
        runtime.registry.functions[*function] = {unit, name};
    });
}
// A module comes from the compiler as PTX, whatever is asked for.
int nvrtcGetCUBINSize(void* program, std::size_t* bytes) {
    return askNvrtc("nvrtcGetPTXSize", program, bytes);
}
int nvrtcGetCUBIN(void* program, char* image) { return askNvrtc("nvrtcGetPTX", program, image); }

CUresult cuLaunchKernel(CUfunction function, unsigned gridX, unsigned gridY, unsigned gridZ,
                        unsigned blockX, unsigned blockY, unsigned blockZ, unsigned sharedBytes,
                        CUstream stream, void** arguments, void** extra) {
    std::vector<void*> inBuffer;
    for (; extra != nullptr && *extra != CU_LAUNCH_PARAM_END; extra += 2) {
        if (*extra != CU_LAUNCH_PARAM_BUFFER_POINTER) continue;
        const CUresult error = driver(__func__, [&](Runtime& runtime) {
            Registry& registry = runtime.registry;
            require(registry.functions.contains(function), cudaErrorInvalidResourceHandle);
            for (const ptx::Parameter& each :
                 registry.kernelOf(registry.functions[function]).parameters)
                inBuffer.push_back(static_cast<char*>(extra[1]) + each.offset);
        });
        if (error != CUDA_SUCCESS) return error;
        arguments = inBuffer.data();
    }
    return served(__func__, cudaLaunchKernel, function, {gridX, gridY, gridZ},
                  {blockX, blockY, blockZ}, arguments, sharedBytes, stream);
}
/// The largest block that fills an SM best.
CUresult cuOccupancyMaxPotentialBlockSize(int* blocks, int* threads, CUfunction function,
                                          CUoccupancyB2DSize sharedFor, std::size_t sharedBytes,
                                          int limit) {
    constexpr int largest = 1024;
    int best = 0;
    for (int size = limit > 0 ? limit : largest; size > 0; size -= static_cast<int>(lanesPerWarp)) {
        int resident = 0;
        if (const CUresult error =
                served(__func__, cudaOccupancyMaxActiveBlocksPerMultiprocessor, &resident, function,
                       size, sharedFor != nullptr ? sharedFor(size) : sharedBytes))
            return error;
        if (resident * size <= best) continue;
        best = resident * (*threads = size);
        *blocks = resident * static_cast<int>(Runtime::instance().settings.gpu.sms);
    }
    return CUDA_SUCCESS;
}

CUresult cuMemAlloc(CUdeviceptr* address, std::size_t bytes) {
    return served("cuMemAlloc", cudaMalloc, reinterpret_cast<void**>(address), bytes);
}
CUresult cuMemFree(CUdeviceptr address) {
    return served("cuMemFree", cudaFree, pointerTo(address));
}
CUresult cuMemcpyHtoD(CUdeviceptr to, const void* from, std::size_t bytes) {
    return served("cuMemcpyHtoD", cudaMemcpy, pointerTo(to), from, bytes, cudaMemcpyHostToDevice);
}
CUresult cuMemcpyDtoH(void* to, CUdeviceptr from, std::size_t bytes) {
    return served("cuMemcpyDtoH", cudaMemcpy, to, pointerTo(from), bytes, cudaMemcpyDeviceToHost);
}
CUresult cuMemsetD8(CUdeviceptr to, unsigned char value, std::size_t bytes) {
    return served("cuMemsetD8", cudaMemset, pointerTo(to), value, bytes);
}

CUresult cuArrayCreate(CUarray* array, const CUDA_ARRAY_DESCRIPTOR* shape) {
    // Integer formats count up from 8 bits, and a real one's number is its bits.
    const bool real = shape->Format >= CU_AD_FORMAT_HALF;
    const bool hasSign = shape->Format >= CU_AD_FORMAT_SIGNED_INT8;
    const int bits = real ? shape->Format
                          : 8 << (shape->Format - (hasSign ? CU_AD_FORMAT_SIGNED_INT8
                                                           : CU_AD_FORMAT_UNSIGNED_INT8));
    const auto channel = [&](unsigned k) { return k < shape->NumChannels ? bits : 0; };
    const cudaChannelFormatKind integer =
        hasSign ? cudaChannelFormatKindSigned : cudaChannelFormatKindUnsigned;
    const cudaChannelFormatDesc format{channel(0), channel(1), channel(2), channel(3),
                                       real ? cudaChannelFormatKindFloat : integer};
    return served("cuArrayCreate", cudaMallocArray, reinterpret_cast<cudaArray_t*>(array), &format,
                  shape->Width, shape->Height, 0);
}
CUresult cuArrayDestroy(CUarray array) {
    return served(__func__, cudaFreeArray, reinterpret_cast<cudaArray_t>(array));
}
CUresult cuMemcpy2D(const CUDA_MEMCPY2D* copy) {
    if (copy->srcMemoryType != CU_MEMORYTYPE_HOST || copy->dstMemoryType != CU_MEMORYTYPE_ARRAY)
        return driver("cuMemcpy2D", [](Runtime&) {
            throw Error(Engine::tr("Warpwalk's cuMemcpy2D only fills a CUDA array from the host."));
        });
    return served("cuMemcpy2D", cudaMemcpy2DToArray, reinterpret_cast<cudaArray_t>(copy->dstArray),
                  copy->dstXInBytes, copy->dstY,
                  static_cast<const char*>(copy->srcHost) + copy->srcY * copy->srcPitch +
                      copy->srcXInBytes,
                  copy->srcPitch, copy->WidthInBytes, copy->Height, cudaMemcpyHostToDevice);
}
CUresult cuTexObjectCreate(CUtexObject* texture, const CUDA_RESOURCE_DESC* resource,
                           const CUDA_TEXTURE_DESC* given, const CUDA_RESOURCE_VIEW_DESC* view) {
    if (resource->resType != CU_RESOURCE_TYPE_ARRAY)
        return driver(__func__, [](Runtime&) {
            throw Error(Engine::tr("Warpwalk's cuTexObjectCreate only takes a CUDA array."));
        });
    cudaResourceDesc array{cudaResourceTypeArray};
    array.res.array.array = reinterpret_cast<cudaArray_t>(resource->res.array.hArray);
    cudaTextureDesc rules{.filterMode = static_cast<cudaTextureFilterMode>(given->filterMode),
                          .sRGB = static_cast<int>(given->flags & CU_TRSF_SRGB),
                          .normalizedCoords =
                              static_cast<int>(given->flags & CU_TRSF_NORMALIZED_COORDINATES)};
    std::ranges::transform(given->addressMode, rules.addressMode, [](CUaddress_mode mode) {
        return static_cast<cudaTextureAddressMode>(mode);
    });
    std::ranges::copy(given->borderColor, rules.borderColor);
    if (const CUresult error = driver(__func__, [&](Runtime& runtime) {
            const sim::Texture& layout = runtime.arrayOf(array.res.array.array);
            if ((given->flags & CU_TRSF_READ_AS_INTEGER) == 0 &&
                layout.format != sim::Texture::Format::Float && layout.channelBytes < 4)
                rules.readMode = cudaReadModeNormalizedFloat;
        }))
        return error;
    return served(__func__, cudaCreateTextureObject, texture, &array, &rules,
                  reinterpret_cast<const cudaResourceViewDesc*>(view));
}
CUresult cuTexObjectDestroy(CUtexObject texture) {
    return served(__func__, cudaDestroyTextureObject, texture);
}

} // extern "C"
