// UNSAFE since Volta: the last warp runs with no
// barrier, trusting its lanes to keep in step.
#include "reduction.cuh"

extern "C" __global__
void volatile_warp(Input in, T* out, size_t n) {
  extern __shared__ T s[];
  unsigned t = threadRank(), size = blockSize();
  size_t i = blockRank() * size * 2 + t;
  T a = i < n ? in[i] : identity();
  T b = i + size < n ? in[i + size] : identity();
  s[t] = op(a, b);
  __syncthreads();
  for (unsigned stride = size / 2;
       stride > 32; stride /= 2) {
    if (t < stride)
      s[t] = op(s[t], s[t + stride]);
    __syncthreads();
  }
  if (t < min(32, size / 2)) {
    volatile T* v = s;
    if (size > 32) v[t] = op(v[t], v[t + 32]);
    if (size > 16) v[t] = op(v[t], v[t + 16]);
    if (size > 8) v[t] = op(v[t], v[t + 8]);
    if (size > 4) v[t] = op(v[t], v[t + 4]);
    if (size > 2) v[t] = op(v[t], v[t + 2]);
    v[t] = op(v[t], v[t + 1]);
  }
  if (t == 0) out[blockRank()] = s[0];
}
