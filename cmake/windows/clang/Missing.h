// What nvcc or glibc would declare, and clang with MinGW does not.
#pragma once

// CUB's headers name it in a function that nothing calls.
extern "C" void* aligned_alloc(size_t alignment, size_t size);

__device__ inline int __ldca(const int* address) {
    int value;
    asm volatile("ld.global.ca.s32 %0, [%1];" : "=r"(value) : "l"(address));
    return value;
}
