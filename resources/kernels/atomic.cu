// Every block adds its value straight to out[0],
// which must hold the identity at the launch.
#include "reduction.cuh"

// Lane 0 ends up with the value of the whole warp.
__device__ T reduceWarp(T v) {
  for (int d = 16; d > 0; d /= 2)
    v = op(v, __shfl_down_sync(allLanes, v, d));
  return v;
}

// Thread 0 ends up with that of the whole block.
__device__ T reduceBlock(T v) {
  __shared__ T partial[32];
  unsigned t = threadRank();
  v = reduceWarp(v);
  if (t % 32 == 0) partial[t / 32] = v;
  __syncthreads();
  if (t >= 32) return v;
  bool filled = t < blockSize() / 32;
  return reduceWarp(filled ? partial[t] : identity());
}

extern "C" __global__
void atomic(Input in, T* out, size_t n) {
  unsigned t = threadRank(), size = blockSize();
  size_t hop = size_t(gridSize()) * size;
  T v = identity();
  for (size_t i = blockRank() * size + t;
       i < n; i += hop)
    v = op(v, in[i]);
  v = reduceBlock(v);
  if (t == 0) atomicOp(out, v);
}
