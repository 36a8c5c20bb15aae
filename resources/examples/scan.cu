// Running totals. Each block scans its own part, and a second launch adds what came before it.
#include <cstdio>

#define BLOCK 32

__global__ void scanBlocks(const int* in, int* out, int* totals)
{
    __shared__ int s[BLOCK];
    int t = threadIdx.x;
    int i = blockIdx.x * BLOCK + t;
    s[t] = in[i];
    __syncthreads();
    for (int step = 1; step < BLOCK; step *= 2) {
        int left = 0;
        if (t >= step)
            left = s[t - step];
        __syncthreads();
        s[t] += left;
        __syncthreads();
    }
    out[i] = s[t];
    if (t == BLOCK - 1)
        totals[blockIdx.x] = s[t];
}

__global__ void addEarlier(int* out, const int* totals)
{
    int i = blockIdx.x * BLOCK + threadIdx.x;
    for (int b = 0; b < blockIdx.x; b++)
        out[i] += totals[b];
}

int main()
{
    const int blocks = 3, n = blocks * BLOCK;
    int in[n], out[n];
    for (int i = 0; i < n; i++) in[i] = 1 + i % 3;

    int *d_in, *d_out, *d_totals;
    cudaMalloc(&d_in, sizeof in);
    cudaMalloc(&d_out, sizeof out);
    cudaMalloc(&d_totals, blocks * sizeof(int));
    cudaMemcpy(d_in, in, sizeof in, cudaMemcpyHostToDevice);
    scanBlocks<<<blocks, BLOCK>>>(d_in, d_out, d_totals);
    addEarlier<<<blocks, BLOCK>>>(d_out, d_totals);
    cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost);
    cudaFree(d_in);
    cudaFree(d_out);
    cudaFree(d_totals);

    int wrong = 0;
    for (int i = 0, sum = 0; i < n; i++) wrong += out[i] != (sum += in[i]);
    puts(wrong ? "FAIL" : "PASS");
    return wrong != 0;
}
