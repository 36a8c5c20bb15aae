#include "cuda/gpu/Driver.h"
#include "cuda/timing/Helpers.h"

#include <algorithm>

namespace ww::gpu {
namespace {

constexpr unsigned fillThreads = 256;

unsigned fillBlocks(std::uint64_t n) { return std::min<std::uint64_t>(n / fillThreads + 1, 4096); }

template <typename T> __global__ void writeFormula(T* out, std::uint64_t n, InputFormula formula) {
    for (std::uint64_t i = blockIdx.x * fillThreads + threadIdx.x; i < n;
         i += gridDim.x * fillThreads)
        out[i] = formula.at<T>(i);
}

template <typename T> __global__ void writeValue(T* out, std::uint64_t n, T value) {
    for (std::uint64_t i = blockIdx.x * fillThreads + threadIdx.x; i < n;
         i += gridDim.x * fillThreads)
        out[i] = value;
}

// The time limit matters: under a profiler launches are synchronous, so the host cannot release it.
__global__ void hold(const volatile int* released) {
    constexpr long long maxCycles = 20'000'000;
    const long long start = clock64();
    while (*released == 0 && clock64() - start < maxCycles) {
    }
}

__global__ void nothing() {}

} // namespace

void fillByFormula(void* elements, std::uint64_t n, ElementType type, InputFormula formula) {
    withElementType(type, [&](auto zero) {
        writeFormula<<<fillBlocks(n), fillThreads>>>(static_cast<decltype(zero)*>(elements), n,
                                                     formula);
    });
    check(cudaGetLastError());
}

void fillWithValue(void* elements, std::uint64_t n, ElementType type, double value) {
    withElementType(type, [&](auto zero) {
        using T = decltype(zero);
        writeValue<<<fillBlocks(n), fillThreads>>>(static_cast<T*>(elements), n,
                                                   static_cast<T>(value));
    });
    check(cudaGetLastError());
}

void holdStream(const volatile int* released) {
    hold<<<1, 1>>>(released);
    check(cudaGetLastError());
}

void launchEmptyKernel() {
    nothing<<<1, 32>>>();
    check(cudaGetLastError());
}

} // namespace ww::gpu
