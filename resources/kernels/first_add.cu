// Each thread adds two elements as it loads.
#include "reduction.cuh"

extern "C" __global__
void first_add(Input in, T* out, size_t n) {
  extern __shared__ T s[];
  unsigned t = threadRank(), size = blockSize();
  size_t i = blockRank() * size * 2 + t;
  T a = i < n ? in[i] : identity();
  T b = i + size < n ? in[i + size] : identity();
  s[t] = op(a, b);
  __syncthreads();
  for (unsigned stride = size / 2;
       stride > 0; stride /= 2) {
    if (t < stride)
      s[t] = op(s[t], s[t + stride]);
    __syncthreads();
  }
  if (t == 0) out[blockRank()] = s[0];
}
