// Halves, the heap, a switch's table, a captured graph, a grid-wide barrier and CUB.
#include <cooperative_groups.h>
#include <cstdio>
#include <cub/device/device_scan.cuh>
#include <cuda_fp16.h>

__global__ void halves(int* v) { v[threadIdx.x] = __half2int_rn(__hfma(__int2half_rn(threadIdx.x), __float2half(0.5f), __float2half(2040))); }
__global__ void heap(int* v) {
    int* own = (int*)malloc((threadIdx.x + 1) * sizeof(int));
    for (int k = 0; k <= threadIdx.x; ++k) own[k] = k;
    v[threadIdx.x] = 0;
    for (int k = 0; k <= threadIdx.x; ++k) v[threadIdx.x] += own[k];
    free(own);
}
__global__ void table(int* v) {
    asm("{ targets: .branchtargets ten, twenty, thirty;\n brx.idx %1, targets;\n"
        "ten: mov.u32 %0, 10; bra done;\n twenty: mov.u32 %0, 20; bra done;\n thirty: mov.u32 %0, 30;\n done: }"
        : "=r"(v[threadIdx.x]) : "r"(threadIdx.x % 3));
}
__global__ void twice(int* v) { v[threadIdx.x] *= 2; }
__global__ void mirror(int* v) {
    const int i = blockIdx.x * 8 + threadIdx.x, other = v[31 - i];
    cooperative_groups::this_grid().sync();
    v[i] = other;
}

int main() {
    int *v, wrong = 0;
    cudaMallocManaged(&v, 32 * sizeof(int));
    const auto expect = [&](const char* name, auto valueOf) {
        cudaDeviceSynchronize();
        for (int i = 0; i < 32; ++i)
            if (v[i] != valueOf(i) && wrong++ < 9) printf("%s: v[%d] = %d\n", name, i, v[i]);
    };
    halves<<<1, 32>>>(v); // from 2048 on, halves are 2 apart
    expect("halves", [](int i) { return i <= 16 ? (int)rint(2040 + i / 2.0) : 2 * (int)rint(1020 + i / 4.0); });
    heap<<<1, 32>>>(v);
    expect("heap", [](int i) { return i * (i + 1) / 2; });
    table<<<1, 32>>>(v);
    expect("table", [](int i) { return 10 + i % 3 * 10; });

    cudaStream_t stream;
    cudaGraph_t graph;
    cudaGraphExec_t instance;
    cudaStreamCreate(&stream);
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    twice<<<1, 32, 0, stream>>>(v);
    cudaStreamEndCapture(stream, &graph);
    cudaGraphInstantiate(&instance, graph);
    for (int k = 0; k < 2; ++k) cudaGraphLaunch(instance, stream);
    expect("graph", [](int i) { return 40 + i % 3 * 40; });

    void* arguments[] = {&v};
    cudaLaunchCooperativeKernel((void*)mirror, 4, 8, arguments);
    expect("mirror", [](int i) { return 40 + (31 - i) % 3 * 40; });

    for (int i = 0; i < 32; ++i) v[i] = 2 * i + 1;
    void* scratch = nullptr;
    size_t bytes = 0;
    cub::DeviceScan::InclusiveSum(scratch, bytes, v, v, 32);
    cudaMalloc(&scratch, bytes);
    cub::DeviceScan::InclusiveSum(scratch, bytes, v, v, 32);
    expect("scan", [](int i) { return (i + 1) * (i + 1); });
    puts(wrong ? "FAIL" : "PASS");
    return wrong;
}
