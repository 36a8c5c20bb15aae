// Each output weighs the 5 x 5 inputs around it.
__global__
void direct(const float* in, float* out,
            const float mask[5][5], int n) {
  int x = blockIdx.x * 16 + threadIdx.x;
  int y = blockIdx.y * 16 + threadIdx.y;
  float sum = 0;
  for (int j = 0; j < 5; ++j)
    for (int i = 0; i < 5; ++i) {
      int r = y + j - 2, c = x + i - 2;
      if (r >= 0 && r < n && c >= 0 && c < n)
        sum += in[r * n + c] * mask[j][i];
    }
  if (x < n && y < n) out[y * n + x] = sum;
}
