// Fewer blocks, so fewer private bins to merge.
__global__
void coarsened(const int* in, int* bins, int n,
               int binCount) {
  extern __shared__ int own[];
  int t = threadIdx.x;
  if (t < binCount) own[t] = 0;
  __syncthreads();
  int i = blockIdx.x * blockDim.x + t;
  for (; i < n; i += gridDim.x * blockDim.x)
    atomicAdd(&own[in[i]], 1);
  __syncthreads();
  if (t < binCount)
    atomicAdd(&bins[t], own[t]);
}
