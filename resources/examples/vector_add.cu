// A first program, with a first mistake. On a GPU it usually prints the right answer all the same.
#include <cstdio>

__global__ void add(const float* a, const float* b, float* sum, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i <= n)
        sum[i] = a[i] + b[i];
}

int main()
{
    const int n = 1000;
    float *a, *b, *sum;
    cudaMallocManaged(&a, n * sizeof(float));
    cudaMallocManaged(&b, n * sizeof(float));
    cudaMallocManaged(&sum, n * sizeof(float));
    for (int i = 0; i < n; i++) {
        a[i] = i;
        b[i] = 2 * i;
    }

    add<<<(n + 255) / 256, 256>>>(a, b, sum, n);
    cudaDeviceSynchronize();
    printf("sum[999] = %g\n", sum[999]);

    cudaFree(a);
    cudaFree(b);
    cudaFree(sum);
}
