// Every block needs every block's part. This
// barrier can hang a card: do not copy it.
__device__ unsigned arrived;

extern "C" __global__
void spin(int* part, int* total) {
  if (threadIdx.x != 0) return;
  part[blockIdx.x] = blockIdx.x + 1;
  __threadfence();

  atomicAdd(&arrived, 1);
  volatile unsigned* count = &arrived;
  while (*count < gridDim.x) {}
  __threadfence();

  int sum = 0;
  for (int b = 0; b < gridDim.x; ++b)
    sum += part[b];
  total[blockIdx.x] = sum;
}
