// Every second, fourth, eighth ... thread adds.
#include "reduction.cuh"

extern "C" __global__
void divergent(Input in, T* out, size_t n) {
  extern __shared__ T s[];
  unsigned t = threadRank(), size = blockSize();
  size_t i = blockRank() * size + t;
  s[t] = i < n ? in[i] : identity();
  __syncthreads();
  for (unsigned stride = 1;
       stride < size; stride *= 2) {
    if (t % (2 * stride) == 0)
      s[t] = op(s[t], s[t + stride]);
    __syncthreads();
  }
  if (t == 0) out[blockRank()] = s[0];
}
