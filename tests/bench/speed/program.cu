#define KERNEL __global__
#define GLOBAL
#define SHARED __shared__
#define BARRIER __syncthreads()
#define INCREMENT(cell) atomicAdd(cell, 1)
#define THREAD_X (int)threadIdx.x
#define THREAD_Y (int)threadIdx.y
#define BLOCK_X (int)blockIdx.x
#define BLOCK_Y (int)blockIdx.y
#include "host.h"
#include "kernels.h"

__device__ char sparse[1 << 30];
__global__ void scatter(const float*, float*, int) {
    sparse[(blockIdx.x * 256 + threadIdx.x) << 16] = 1;
}
__global__ void copy(const float* in, float* out, int) {
    out[threadIdx.y * 16 + threadIdx.x] = *in;
}

int main(int, char** words) {
    Work work = workFor(words);
    float *in, *out;
    cudaMalloc(&in, work.bytes);
    cudaMalloc(&out, work.bytes);
    cudaMemcpy(in, work.data, work.bytes, cudaMemcpyHostToDevice);
    cudaMemset(out, 0, work.bytes);
    const struct {
        const char* name;
        void (*kernel)(const float*, float*, int);
    } all[] = {{"product", product},
               {"stencil", stencil},
               {"histogram", histogram},
               {"tree", tree},
               {"copy", copy}};
    for (const auto& each : all)
        for (int round = 0; !strcmp(each.name, words[1]) && round < work.rounds; ++round)
            each.kernel<<<dim3(work.grid[0], work.grid[1]), dim3(work.block[0], work.block[1])>>>(
                in, out, work.n);
    if (!strcmp(words[1], "scatter")) scatter<<<64, 256>>>(in, out, work.n);
    cudaMemcpy(work.data, out, work.bytes, cudaMemcpyDeviceToHost);
    printTotal(&work);
    cudaFree(in);
    cudaFree(out);
}
