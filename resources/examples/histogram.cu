// Each block counts in bins of its own, and then adds those to the totals.
#include <cstdio>

#define BINS 16

__global__ void count(const int* values, int* totals, int n)
{
    __shared__ int bins[BINS];
    int t = threadIdx.x;
    if (t < BINS)
        bins[t] = 0;
    __syncthreads();
    int i = blockIdx.x * blockDim.x + t;
    if (i < n)
        atomicAdd(&bins[values[i]], 1);
    __syncthreads();
    if (t < BINS)
        atomicAdd(&totals[t], bins[t]);
}

int main()
{
    const int n = 500;
    int values[n], totals[BINS], expected[BINS] = {};
    for (int i = 0; i < n; i++) expected[values[i] = i * i % 37 % BINS]++;

    int *d_values, *d_totals;
    cudaMalloc(&d_values, sizeof values);
    cudaMalloc(&d_totals, sizeof totals);
    cudaMemcpy(d_values, values, sizeof values, cudaMemcpyHostToDevice);
    cudaMemset(d_totals, 0, sizeof totals);
    count<<<(n + 63) / 64, 64>>>(d_values, d_totals, n);
    cudaMemcpy(totals, d_totals, sizeof totals, cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    cudaFree(d_totals);

    int wrong = 0;
    for (int b = 0; b < BINS; b++) wrong += totals[b] != expected[b];
    puts(wrong ? "FAIL" : "PASS");
    return wrong != 0;
}
