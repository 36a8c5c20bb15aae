__global__ void product(const float* A, const float* B, float* C, int n) {
  __shared__ float a[16][16], b[16][16];
  int x = threadIdx.x, y = threadIdx.y, col = blockIdx.x * 16 + x, row = blockIdx.y * 16 + y;
  float sum = 0;
  for (int first = 0; first < n; first += 16) {
    a[y][x] = row < n && first + x < n ? A[row * n + first + x] : 0;
    b[y][x] = col < n && first + y < n ? B[(first + y) * n + col] : 0;
    __syncthreads();
    for (int k = 0; k < 16; ++k) sum += a[y][k] * b[k][x];
    __syncthreads();
  }
  if (row < n && col < n) C[row * n + col] = sum;
}
