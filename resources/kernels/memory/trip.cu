int sumOnCpu(const int* h, int n) {
  int total = 0;
  for (int i = 0; i < n; ++i) total += h[i];
  return total;
}

__global__ void sum(int4* d, int n, int* out) {
  int v = 0;
  for (int i = blockIdx.x * 256 + threadIdx.x;
       i < n / 4; i += gridDim.x * 256) {
    int4 four = d[i];
    v += four.x + four.y + four.z + four.w;
  }
  for (int apart = 16; apart > 0; apart /= 2)
    v += __shfl_down_sync(~0u, v, apart);
  if (threadIdx.x % 32 == 0) atomicAdd(out, v);
}

// h is null if the data is on the card already.
int sumOnGpu(const int* h, int* d, int n,
             int* out, int blocks) {
  if (h) check(cudaMemcpy(d, h, n * sizeof(int),
                 cudaMemcpyHostToDevice));
  check(cudaMemsetAsync(out, 0, sizeof(int)));
  sum<<<blocks, 256>>>((int4*)d, n, out);
  int total;
  check(cudaMemcpy(&total, out, sizeof(int),
          cudaMemcpyDeviceToHost));
  return total;
}
