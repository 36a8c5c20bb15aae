// The sum of this lane's value and those before it.
__device__ int scanWarp(int v) {
  for (int d = 1; d < 32; d *= 2) {
    int left = __shfl_up_sync(0xffffffff, v, d);
    if (threadIdx.x % 32 >= d) v += left;
  }
  return v;
}

// The same for the whole block.
__device__ int scanBlock(int v) {
  __shared__ int warps[32];
  int t = threadIdx.x, w = t / 32;
  v = scanWarp(v);
  if (t % 32 == 31) warps[w] = v;
  __syncthreads();
  if (w == 0) {
    int own = t < blockDim.x / 32 ? warps[t] : 0;
    warps[t] = scanWarp(own);
  }
  __syncthreads();
  return w > 0 ? v + warps[w - 1] : v;
}

// Scans each block alone.
__global__
void shuffles(const int* in, int* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int sum = scanBlock(i < n ? in[i] : 0);
  if (i < n) out[i] = sum;
}
