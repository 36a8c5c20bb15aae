__global__ void smooth(const float* in, float* out, int n) {
  __shared__ float tile[132];
  int t = threadIdx.x, i = blockIdx.x * 128 + t;
  tile[t + 2] = i < n ? in[i] : 0;
  if (t < 2) {
    tile[t] = i >= 2 ? in[i - 2] : 0;
    tile[t + 130] = i + 128 < n ? in[i + 128] : 0;
  }
  __syncthreads();
  if (i < n) out[i] = (tile[t] + tile[t + 1] + tile[t + 2] + tile[t + 3] + tile[t + 4]) / 5;
}
