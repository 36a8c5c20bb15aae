__global__ void histogram(const int* in, int* out, int n) {
  __shared__ int own[8];
  int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  if (t < 8) own[t] = 0;
  __syncthreads();
  if (i < n) atomicAdd(&own[in[i] & 7], 1);
  __syncthreads();
  if (t < 8) atomicAdd(&out[t], own[t]);
}
