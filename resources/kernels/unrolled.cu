// With the block size known to the compiler, the
// loops unroll and shared memory can be static.
#include "reduction.cuh"

template <unsigned size> __global__
void unrolled(Input in, T* out, size_t n) {
  __shared__ T s[size];
  unsigned t = threadRank();
  size_t i = blockRank() * size * 2 + t;
  T a = i < n ? in[i] : identity();
  T b = i + size < n ? in[i + size] : identity();
  s[t] = op(a, b);
  __syncthreads();
  #pragma unroll
  for (unsigned stride = size / 2;
       stride > 32; stride /= 2) {
    if (t < stride)
      s[t] = op(s[t], s[t + stride]);
    __syncthreads();
  }
  if (t < 32) {
    #pragma unroll
    for (unsigned stride = 32;
         stride > 0; stride /= 2) {
      if (t < stride && stride < size)
        s[t] = op(s[t], s[t + stride]);
      __syncwarp();
    }
  }
  if (t == 0) out[blockRank()] = s[0];
}
