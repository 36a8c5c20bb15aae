// What every built-in kernel shares: the element type T, the operation, and flat thread numbers.
// Warpwalk defines WARPWALK_TYPE (int, float or double) and one of WARPWALK_SUM, WARPWALK_MIN,
// WARPWALK_MAX and WARPWALK_DOT from its Type and Operation controls.
#pragma once

using T = WARPWALK_TYPE;

// Numbers for blocks and grids of one, two or three dimensions, with x running fastest.
__device__ inline unsigned blockSize() { return blockDim.x * blockDim.y * blockDim.z; }
__device__ inline unsigned gridSize() { return gridDim.x * gridDim.y * gridDim.z; }
__device__ inline unsigned threadRank() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}
__device__ inline size_t blockRank() {
    return (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}

constexpr unsigned allLanes = 0xffffffff;

__device__ inline int highest(int) { return 0x7fffffff; }
__device__ inline float highest(float) { return __int_as_float(0x7f800000); }
__device__ inline double highest(double) { return __longlong_as_double(0x7ff0000000000000); }

#if defined(WARPWALK_MIN)
__device__ inline T identity() { return highest(T()); }
__device__ inline T op(T a, T b) { return min(a, b); }
#elif defined(WARPWALK_MAX)
__device__ inline T identity() { return -highest(T()) - 1; }
__device__ inline T op(T a, T b) { return max(a, b); }
#else
__device__ inline T identity() { return 0; }
__device__ inline T op(T a, T b) { return a + b; }
#endif

// *target = op(*target, v) as one indivisible operation.
#if defined(WARPWALK_MIN) || defined(WARPWALK_MAX)
// The hardware has no atomic min or max for floating point: compare and swap until it sticks.
template <typename Bits> __device__ void swapIn(T* target, T v) {
    Bits* word = reinterpret_cast<Bits*>(target);
    Bits seen = *word, assumed;
    do {
        assumed = seen;
        const T wanted = op(reinterpret_cast<const T&>(assumed), v);
        if (wanted == reinterpret_cast<const T&>(assumed)) return;
        seen = atomicCAS(word, assumed, reinterpret_cast<const Bits&>(wanted));
    } while (seen != assumed);
}
__device__ inline void atomicOp(float* target, float v) { swapIn<unsigned>((T*)target, v); }
__device__ inline void atomicOp(double* target, double v) {
    swapIn<unsigned long long>((T*)target, v);
}
#if defined(WARPWALK_MIN)
__device__ inline void atomicOp(int* target, int v) { atomicMin(target, v); }
#else
__device__ inline void atomicOp(int* target, int v) { atomicMax(target, v); }
#endif
#else
__device__ inline void atomicOp(T* target, T v) { atomicAdd(target, v); }
#endif

// A dot product is a sum whose i-th element is a[i] * b[i].
#if defined(WARPWALK_DOT)
struct Input {
    const T* a;
    const T* b;
    __device__ T operator[](size_t i) const { return a[i] * b[i]; }
};
#else
using Input = const T*;
#endif
