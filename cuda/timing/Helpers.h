#pragma once

// The kernels that nvcc builds. Like everything in this folder, they go to the default stream.

#include "cuda/reduction/InputFormula.h"
#include "cuda/reduction/Operation.h"

namespace ww::gpu {

void fillByFormula(void* elements, std::uint64_t n, ElementType type, InputFormula formula);
void fillWithValue(void* elements, std::uint64_t n, ElementType type, double value);

/// Holds the stream until `*released` is set, or for about 10 ms at most.
void holdStream(const volatile int* released);
void launchEmptyKernel();

struct CubCall {
    Operation op = Operation::Sum;
    ElementType type = ElementType::I32;
    std::uint64_t n = 0;
    const void* in = nullptr;
    const void* in2 = nullptr;
    void* out = nullptr;
    void* storage = nullptr;
    std::size_t storageBytes = 0;
};
/// Queues cub::DeviceReduce. With no storage, it only sets storageBytes to what it would need.
void reduceWithCub(CubCall& call);
/// The same for the inclusive sums of ints.
void scanWithCub(CubCall& call);

/// Calls `action` with a value of the C++ type of an element.
template <typename Action> void withElementType(ElementType type, Action action) {
    switch (type) {
    case ElementType::I32: action(std::int32_t{}); break;
    case ElementType::F32: action(float{}); break;
    case ElementType::F64: action(double{}); break;
    }
}

} // namespace ww::gpu
