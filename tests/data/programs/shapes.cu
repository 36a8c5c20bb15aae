// Two-dimensional kernels. shapes.json has Nsight Compute's counts for each launch.
__global__ void strided(const float* a, float* b, int n) {
    const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < n && y < n) b[y * n + x] = a[x * n + y];
}
template <class T, int pad> __global__ void tiled(const T* a, T* b, int n) {
    __shared__ T tile[32][32 + pad];
    for (int row = threadIdx.y; row < 32; row += blockDim.y)
        tile[row][threadIdx.x] = a[(blockIdx.y * 32 + row) * n + blockIdx.x * 32 + threadIdx.x];
    __syncthreads();
    for (int row = threadIdx.y; row < 32; row += blockDim.y)
        b[(blockIdx.x * 32 + row) * n + blockIdx.y * 32 + threadIdx.x] = tile[threadIdx.x][row];
}
__global__ void stencil(const float* a, float* b, int n) {
    const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y, i = y * n + x;
    if (x > 0 && y > 0 && x < n - 1 && y < n - 1) b[i] = a[i - 1] + a[i + 1] + a[i - n] + a[i + n];
}
__global__ void product(const float* a, float* b, int n) {
    const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    float sum = 0;
    for (int k = 0; k < n; ++k) sum += a[y * n + k] * a[k * n + x];
    b[y * n + x] = sum;
}

int main() {
    float *a, *b;
    cudaMalloc(&a, 1 << 18);
    cudaMalloc(&b, 1 << 18);
    cudaMemset(a, 0, 1 << 18);
    strided<<<dim3(4, 32), dim3(32, 4)>>>(a, b, 128);
    strided<<<dim3(9, 15), dim3(12, 7)>>>(a, b, 101);
    tiled<float, 0><<<dim3(4, 4), dim3(32, 8)>>>(a, b, 128);
    tiled<float, 1><<<dim3(4, 4), dim3(32, 8)>>>(a, b, 128);
    tiled<double, 0><<<dim3(4, 4), dim3(32, 8)>>>((double*)a, (double*)b, 128);
    tiled<char, 1><<<dim3(4, 4), dim3(32, 8)>>>((char*)a, (char*)b, 128);
    stencil<<<dim3(7, 7), dim3(16, 16)>>>(a, b, 99);
    product<<<dim3(6, 6), dim3(8, 8)>>>(a, b, 48);
    cudaFree(a);
    cudaFree(b);
}
