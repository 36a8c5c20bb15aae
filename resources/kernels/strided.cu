// Neighbouring threads take pairs far apart.
#include "reduction.cuh"

extern "C" __global__
void strided(Input in, T* out, size_t n) {
  extern __shared__ T s[];
  unsigned t = threadRank(), size = blockSize();
  size_t i = blockRank() * size + t;
  s[t] = i < n ? in[i] : identity();
  __syncthreads();
  for (unsigned stride = 1;
       stride < size; stride *= 2) {
    unsigned k = 2 * stride * t;
    if (k < size)
      s[k] = op(s[k], s[k + stride]);
    __syncthreads();
  }
  if (t == 0) out[blockRank()] = s[0];
}
