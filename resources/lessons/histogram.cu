// Should count the inputs by their last three bits.
__global__
void histogram(const int* in, int* out, int n) {
  __shared__ int own[8];
  int t = threadIdx.x;
  int i = blockIdx.x * blockDim.x + t;
  if (i < n) own[in[i] & 7]++;
  __syncthreads();
  if (t < 8) atomicAdd(&out[t], own[t]);
}
