// The one GPU that a program sees, and its errors.

#include "cuda/runtime/GpuProperties.h"
#include "cuda/runtime/Runtime.h"

using namespace ww;
using namespace ww::runtime;

namespace {

void requireDevice(int number) {
    require(
        number == 0, cudaErrorInvalidDevice,
        Engine::tr("The interpreter is one GPU, number 0, and there is no GPU %1.").arg(number));
}

/// A program may set these and read them back. The interpreter heeds only the heap's.
std::size_t& limitOf(cudaLimit limit) {
    static std::map<cudaLimit, std::size_t> limits{{cudaLimitStackSize, 1024},
                                                   {cudaLimitPrintfFifoSize, 8'650'752}};
    return limit == cudaLimitMallocHeapSize ? Runtime::instance().device.heapBytes : limits[limit];
}

unsigned deviceFlags = cudaDeviceMapHost;

cudaError_t reportLastError(const char* name, bool clears) {
    Runtime& runtime = Runtime::instance();
    const std::scoped_lock lock(runtime.mutex);
    const cudaError_t error = Runtime::lastError();
    if (clears) Runtime::lastError() = cudaSuccess;
    runtime.reporter.call(name, runtime.sources.caller(), runtime.nameOf(error), {});
    runtime.notice(error);
    return error;
}

} // namespace

extern "C" {

cudaError_t cudaGetLastError() { return reportLastError(__func__, true); }
cudaError_t cudaPeekAtLastError() { return reportLastError(__func__, false); }
const char* cudaGetErrorName(cudaError_t error) {
    Runtime::instance().notice(error);
    return Runtime::instance().nameOf(error);
}
const char* cudaGetErrorString(cudaError_t error) {
    Runtime::instance().notice(error);
    return Runtime::instance().textOf(error);
}

cudaError_t cudaDeviceSynchronize() {
    return api(__func__, Needs::Completion, [](Runtime& runtime) { runtime.awaitDevice(); });
}
cudaError_t cudaDeviceReset() {
    return api(__func__, Needs::Nothing, [](Runtime& runtime) { runtime.reset(); });
}
#if CUDART_VERSION < 13000
cudaError_t cudaThreadSynchronize() { return cudaDeviceSynchronize(); }
cudaError_t cudaThreadExit() { return cudaDeviceReset(); }
#endif

cudaError_t cudaGetDeviceCount(int* count) {
    return api(__func__, Needs::Nothing, [&](Runtime&) { give(count, 1); });
}
cudaError_t cudaGetDevice(int* number) {
    return api(__func__, Needs::Nothing, [&](Runtime&) { give(number, 0); });
}
cudaError_t cudaChooseDevice(int* number, const cudaDeviceProp*) {
    return api(__func__, Needs::Nothing, [&](Runtime&) { give(number, 0); });
}
cudaError_t cudaSetDevice(int number) {
    return api(__func__, Needs::Nothing, [&](Runtime&) { requireDevice(number); });
}
cudaError_t cudaDeviceCanAccessPeer(int* can, int number, int peer) {
    return api(__func__, Needs::Nothing, [&](Runtime&) {
        requireDevice(number);
        requireDevice(peer);
        give(can, 0);
    });
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int number) {
    return api("cudaGetDeviceProperties", Needs::Nothing, [&](Runtime& runtime) {
        requireDevice(number);
        give(properties, propertiesOf(runtime.settings.gpu));
    });
}
cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int number) {
    return api(__func__, Needs::Nothing, [&](Runtime& runtime) {
        requireDevice(number);
        const std::optional<int> known = attributeOf(runtime.settings.gpu, attribute);
        if (!known)
            throw Error(Engine::tr("Warpwalk's runtime has no answer to cudaDeviceGetAttribute for "
                                   "attribute %1.")
                            .arg(static_cast<int>(attribute)));
        give(value, *known);
    });
}

cudaError_t cudaDriverGetVersion(int* version) {
    return api(__func__, Needs::Nothing, [&](Runtime&) { give(version, CUDART_VERSION); });
}
cudaError_t cudaRuntimeGetVersion(int* version) {
    return api(__func__, Needs::Nothing, [&](Runtime&) { give(version, CUDART_VERSION); });
}

cudaError_t cudaDeviceGetLimit(std::size_t* value, cudaLimit limit) {
    return api(__func__, Needs::Context, [&](Runtime&) { give(value, limitOf(limit)); });
}
cudaError_t cudaDeviceSetLimit(cudaLimit limit, std::size_t value) {
    return api(__func__, Needs::Context, [&](Runtime&) { limitOf(limit) = value; });
}
cudaError_t cudaGetDeviceFlags(unsigned* flags) {
    return api(__func__, Needs::Nothing, [&](Runtime&) { give(flags, deviceFlags); });
}
cudaError_t cudaSetDeviceFlags(unsigned flags) {
    return api(__func__, Needs::Nothing,
               [&](Runtime&) { deviceFlags = flags | cudaDeviceMapHost; });
}

cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache) { return hint(__func__); }
cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig) { return hint(__func__); }
cudaError_t cudaCtxResetPersistingL2Cache() { return hint(__func__); }
cudaError_t cudaProfilerStart() { return hint(__func__); }
cudaError_t cudaProfilerStop() { return hint(__func__); }

} // extern "C"
