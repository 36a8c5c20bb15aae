// For InspectTest, which names its lines.
#include <cstdio>

struct Box { float width; int corner[2]; const int* data; };
__constant__ int bias[2];
__device__ int calls = 40;

__device__ __forceinline__ int twice(int v) {
    int doubled = 2 * v;
    return doubled;
}
__device__ int factorial(int k) {
    if (k <= 1)
        return 1;
    return k * factorial(k - 1);
}
__device__ void bump(int& target) { target += bias[1]; }

__global__ void fill(int* a) { a[blockIdx.x * blockDim.x + threadIdx.x] = 100 * blockIdx.x + threadIdx.x; }

template <class T> static __global__ void walk(Box box, T* out) {
    __shared__ int first;
    int t = threadIdx.x;
    int late;
    T sum = 0.5;
    if (t == 0) first = box.data[blockIdx.x * 64];
    __syncthreads();
    for (int k = 0; k < 3; ++k) {
        int term = box.data[k];
        if (k == t % 4)
            break;
        sum += term;
    }
    if (t % 2 == 0)
        late = twice(t);
    else
        late = factorial(3);
    bump(late);
    for (int j = 0; j < 2; ++j) sum += 1;
    int ticket = atomicAdd(&calls, 1);
    out[blockIdx.x * blockDim.x + t] = sum + late + first + ticket;
}

__global__ void skip(int* a) {
    int w = a[0], v = 0;
    while (w < 2) {
        if (++w == 1) continue;
        v++;
    }
    a[0] = v;
}

int main() {
    int* numbers; double* results;
    cudaMalloc(&numbers, 128 * sizeof(int)); cudaMalloc(&results, 128 * sizeof(double));
    const int given[2] = {0, 1000};
    cudaMemcpyToSymbol(bias, given, sizeof given);
    fill<<<2, 64>>>(numbers);
    walk<double><<<2, 64>>>({1.5f, {3, -4}, numbers}, results);
    cudaMemset(numbers, 0, 128 * sizeof(int));
    skip<<<1, 1>>>(numbers);
    cudaFree(numbers);
    cudaFree(results);
}
