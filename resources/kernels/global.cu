// The tree, built in global memory.
#include "reduction.cuh"

extern "C" __global__
void global(Input in, T* out, size_t n, T* work) {
  unsigned t = threadRank(), size = blockSize();
  size_t i = blockRank() * size + t;
  work[i] = i < n ? in[i] : identity();
  __syncthreads();
  for (unsigned stride = 1;
       stride < size; stride *= 2) {
    if (t % (2 * stride) == 0)
      work[i] = op(work[i], work[i + stride]);
    __syncthreads();
  }
  if (t == 0) out[blockRank()] = work[i];
}
