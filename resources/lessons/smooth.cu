// Right, but it reads each element five times.
__global__
void smooth(const float* in, float* out, int n) {
  int i = blockIdx.x * 128 + threadIdx.x;
  float sum = 0;
  for (int k = i - 2; k <= i + 2; ++k)
    if (k >= 0 && k < n) sum += in[k];
  if (i < n) out[i] = sum / 5;
}
