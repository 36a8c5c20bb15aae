// Each block counts in bins of its own first.
__global__
void privatised(const int* in, int* bins, int n,
                int binCount) {
  extern __shared__ int own[];
  int t = threadIdx.x;
  if (t < binCount) own[t] = 0;
  __syncthreads();
  int i = blockIdx.x * blockDim.x + t;
  if (i < n)
    atomicAdd(&own[in[i]], 1);
  __syncthreads();
  if (t < binCount)
    atomicAdd(&bins[t], own[t]);
}
