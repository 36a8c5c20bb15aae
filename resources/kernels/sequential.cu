// The upper half is folded onto the lower half.
#include "reduction.cuh"

extern "C" __global__
void sequential(Input in, T* out, size_t n) {
  extern __shared__ T s[];
  unsigned t = threadRank(), size = blockSize();
  size_t i = blockRank() * size + t;
  s[t] = i < n ? in[i] : identity();
  __syncthreads();
  for (unsigned stride = size / 2;
       stride > 0; stride /= 2) {
    if (t < stride)
      s[t] = op(s[t], s[t + stride]);
    __syncthreads();
  }
  if (t == 0) out[blockRank()] = s[0];
}
