__global__ void scan(const int* in, int* out, int n) {
  __shared__ int s[128];
  int t = threadIdx.x;
  s[t] = t < n ? in[t] : 0;
  for (int d = 1; d < 128; d *= 2) {
    __syncthreads();
    int left = t >= d ? s[t - d] : 0;
    __syncthreads();
    s[t] += left;
  }
  if (t < n) out[t] = s[t];
}
