// Each value from Bs serves four outputs.
// n must be a multiple of 32.
__global__
void several(const float* A, const float* B,
             float* C, int n) {
  __shared__ float As[32][32], Bs[32][32];
  int tx = threadIdx.x, ty = threadIdx.y * 4;
  int col = blockIdx.x * 32 + tx;
  int row = blockIdx.y * 32 + ty;
  float sum[4] = {};
  for (int k0 = 0; k0 < n; k0 += 32) {
    for (int j = 0; j < 4; ++j) {
      As[ty + j][tx] = A[(row + j) * n + k0 + tx];
      Bs[ty + j][tx] = B[(k0 + ty + j) * n + col];
    }
    __syncthreads();
    for (int k = 0; k < 32; ++k) {
      float b = Bs[k][tx];
      for (int j = 0; j < 4; ++j)
        sum[j] += As[ty + j][k] * b;
    }
    __syncthreads();
  }
  for (int j = 0; j < 4; ++j)
    C[(row + j) * n + col] = sum[j];
}
