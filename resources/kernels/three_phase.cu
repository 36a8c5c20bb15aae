// Threads gather, a tree combines each block,
// and a second launch combines the blocks.
#include "reduction.cuh"

extern "C" __global__
void three_phase(Input in, T* out, size_t n) {
  extern __shared__ T s[];
  unsigned t = threadRank(), size = blockSize();
  size_t hop = size_t(gridSize()) * size;
  T v = identity();
  for (size_t i = blockRank() * size + t;
       i < n; i += hop)
    v = op(v, in[i]);
  s[t] = v;
  __syncthreads();
  for (unsigned stride = size / 2;
       stride > 0; stride /= 2) {
    if (t < stride)
      s[t] = op(s[t], s[t + stride]);
    __syncthreads();
  }
  if (t == 0) out[blockRank()] = s[0];
}
