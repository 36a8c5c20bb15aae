// The block loads its inputs once, and two more
// on every side: the halo.
__constant__ float mask[5][5] = {
  {1, 2, 3, 2, 1}, {2, 4, 6, 4, 2}, {3, 6, 9, 6, 3},
  {2, 4, 6, 4, 2}, {1, 2, 3, 2, 1}};

__global__
void halo(const float* in, float* out, int n) {
  __shared__ float tile[20][20];
  int tx = threadIdx.x, ty = threadIdx.y;
  int x0 = blockIdx.x * 16, y0 = blockIdx.y * 16;
  for (int k = ty * 16 + tx; k < 400; k += 256) {
    int j = k / 20, i = k % 20;
    int r = y0 + j - 2, c = x0 + i - 2;
    bool inside = r >= 0 && r < n && c >= 0 && c < n;
    tile[j][i] = inside ? in[r * n + c] : 0;
  }
  __syncthreads();
  float sum = 0;
  for (int j = 0; j < 5; ++j)
    for (int i = 0; i < 5; ++i)
      sum += tile[ty + j][tx + i] * mask[j][i];
  int x = x0 + tx, y = y0 + ty;
  if (x < n && y < n) out[y * n + x] = sum;
}
