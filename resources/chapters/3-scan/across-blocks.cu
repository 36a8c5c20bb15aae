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

// Launch 1: each block alone. It notes its total.
__global__
void scanBlocks(const int* in, int* out, int* totals,
                int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int sum = scanBlock(i < n ? in[i] : 0);
  if (i < n) out[i] = sum;
  if (threadIdx.x == blockDim.x - 1)
    totals[blockIdx.x] = sum;
}

// Launch 2: one block scans those totals.
__global__ void scanTotals(int* totals, int n) {
  for (int i0 = 0; i0 < n; i0 += blockDim.x) {
    int i = i0 + threadIdx.x;
    int sum = scanBlock(i < n ? totals[i] : 0);
    if (i0 > 0) sum += totals[i0 - 1];
    if (i < n) totals[i] = sum;
    __syncthreads();
  }
}

// Launch 3: each block adds all that came before it.
__global__
void addTotals(int* out, const int* totals, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (blockIdx.x > 0 && i < n)
    out[i] += totals[blockIdx.x - 1];
}
