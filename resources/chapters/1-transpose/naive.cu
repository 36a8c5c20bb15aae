// A warp reads along a row, and writes down a column.
__global__
void naive(const float* in, float* out, int n) {
  int x = blockIdx.x * 32 + threadIdx.x;
  int y = blockIdx.y * 32 + threadIdx.y;
  if (x < n && y < n)
    out[x * n + y] = in[y * n + x];
}
