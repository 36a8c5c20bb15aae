#include "cuda/gpu/Driver.h"
#include "cuda/timing/Helpers.h"

#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>

#include <limits>

namespace ww::gpu {
namespace {

template <typename T> struct Product {
    const T* a;
    const T* b;
    __host__ __device__ T operator()(std::int64_t i) const { return a[i] * b[i]; }
};

template <typename T> cudaError_t reduce(CubCall& call) {
    using cub::DeviceReduce;
    const auto* in = static_cast<const T*>(call.in);
    auto* out = static_cast<T*>(call.out);
    const auto n = static_cast<std::int64_t>(call.n);
    switch (call.op) {
    case Operation::Min: return DeviceReduce::Min(call.storage, call.storageBytes, in, out, n);
    case Operation::Max: return DeviceReduce::Max(call.storage, call.storageBytes, in, out, n);
    case Operation::Dot: {
        const auto products =
            thrust::make_transform_iterator(thrust::counting_iterator<std::int64_t>(0),
                                            Product<T>{in, static_cast<const T*>(call.in2)});
        return DeviceReduce::Sum(call.storage, call.storageBytes, products, out, n);
    }
    default:
        // The sum is the benchmark, so CUB gets its cheaper 32-bit offsets wherever they do.
        if (n <= std::numeric_limits<int>::max())
            return DeviceReduce::Sum(call.storage, call.storageBytes, in, out, static_cast<int>(n));
        return DeviceReduce::Sum(call.storage, call.storageBytes, in, out, n);
    }
}

} // namespace

void reduceWithCub(CubCall& call) {
    withElementType(call.type, [&](auto zero) { check(reduce<decltype(zero)>(call)); });
}

void scanWithCub(CubCall& call) {
    check(cub::DeviceScan::InclusiveSum(call.storage, call.storageBytes,
                                        static_cast<const int*>(call.in),
                                        static_cast<int*>(call.out), static_cast<int>(call.n)));
}

} // namespace ww::gpu
