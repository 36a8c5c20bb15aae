// A spare column moves each row on by one bank.
__global__
void padded(const float* in, float* out, int n) {
  __shared__ float tile[32][33];
  int tx = threadIdx.x, ty = threadIdx.y;
  int x0 = blockIdx.x * 32, y0 = blockIdx.y * 32;
  if (y0 + ty < n && x0 + tx < n)
    tile[ty][tx] = in[(y0 + ty) * n + x0 + tx];
  __syncthreads();
  if (x0 + ty < n && y0 + tx < n)
    out[(x0 + ty) * n + y0 + tx] = tile[tx][ty];
}
