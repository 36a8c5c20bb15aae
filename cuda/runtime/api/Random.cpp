// cuRAND's host API. The toolkit's own library can make the same numbers on the CPU. Not every
// toolkit has it, so its handles are void* here, and its enumerations int.

#include "cuda/runtime/Runtime.h"
#include "cuda/support/SharedLibrary.h"

using namespace ww;
using namespace ww::runtime;

namespace {

constexpr int launchFailure = 201; // CURAND_STATUS_LAUNCH_FAILURE

template <typename... Arguments> int callCurand(const char* name, Arguments... arguments) {
    Runtime& runtime = Runtime::instance();
    static const SharedLibrary library(
        std::filesystem::path(runtime.settings.cudart).replace_filename("libcurand.so.10"));
    int (*call)(Arguments...) = nullptr;
    if (!library.loaded() || !library.find(call, name))
        runtime.stop(Engine::tr("%1 cannot be loaded.").arg("libcurand"), runtime.sources.caller());
    return call(arguments...);
}

template <typename T, typename... Shape>
int generate(const char* name, void* generator, T* to, std::size_t count, Shape... shape) {
    std::vector<T> numbers(count);
    if (const int status = callCurand(name, generator, numbers.data(), count, shape...))
        return status;
    Runtime::calledAs = name;
    const cudaError_t error = cudaMemcpy(to, numbers.data(), count * sizeof(T), cudaMemcpyDefault);
    Runtime::calledAs = nullptr;
    return error == cudaSuccess ? 0 : launchFailure;
}

} // namespace

extern "C" {

int curandCreateGenerator(void** generator, int kind) {
    return callCurand("curandCreateGeneratorHost", generator, kind);
}
int curandCreateGeneratorHost(void** generator, int kind) {
    return callCurand(__func__, generator, kind);
}
int curandDestroyGenerator(void* generator) { return callCurand(__func__, generator); }
int curandSetPseudoRandomGeneratorSeed(void* generator, unsigned long long seed) {
    return callCurand(__func__, generator, seed);
}
int curandSetGeneratorOffset(void* generator, unsigned long long offset) {
    return callCurand(__func__, generator, offset);
}
int curandSetGeneratorOrdering(void* generator, int order) {
    return callCurand(__func__, generator, order);
}
int curandSetQuasiRandomGeneratorDimensions(void* generator, unsigned count) {
    return callCurand(__func__, generator, count);
}
int curandGetDirectionVectors32(void** vectors, int set) {
    return callCurand(__func__, vectors, set);
}
int curandGetDirectionVectors64(void** vectors, int set) {
    return callCurand(__func__, vectors, set);
}

int curandGenerate(void* generator, unsigned* to, std::size_t count) {
    return generate(__func__, generator, to, count);
}
int curandGenerateUniform(void* generator, float* to, std::size_t count) {
    return generate(__func__, generator, to, count);
}
int curandGenerateUniformDouble(void* generator, double* to, std::size_t count) {
    return generate(__func__, generator, to, count);
}
int curandGenerateNormal(void* generator, float* to, std::size_t count, float mean,
                         float deviation) {
    return generate(__func__, generator, to, count, mean, deviation);
}
int curandGenerateNormalDouble(void* generator, double* to, std::size_t count, double mean,
                               double deviation) {
    return generate(__func__, generator, to, count, mean, deviation);
}

} // extern "C"
