// A whole program, with macros whose names host code is likely to use.
#include <iostream>

#define n 512
#define result partial

namespace lab {
template <typename T> __global__ void check(const T* data, T* result, int count, unsigned* calls) {
    __shared__ T cache[n];
    const int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
    cache[t] = i < count ? data[i] : 0;
    __syncthreads();
    for (int half = blockDim.x / 2; half > 0; half /= 2) {
        if (t < half) cache[t] += cache[t + half];
        __syncthreads();
    }
    if (t == 0) {
        result[blockIdx.x] = cache[0];
        atomicAdd(calls, 1);
    }
}
} // namespace lab

int main() { std::cout << "the original main\n"; }
