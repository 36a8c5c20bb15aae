// Each load fetches a vector of 16 bytes, so a warp
// has four times as much on its way from memory.
#include "vectors.cuh"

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
void vector_load(Input in, T* out, size_t n,
                 T* partials, unsigned* ticket) {
  __shared__ bool isLast;
  unsigned t = threadRank(), size = blockSize();
  size_t hop = size_t(gridSize()) * size;
  size_t id = blockRank() * size + t;
  T v = identity();
  for (size_t i = id; i < n / width; i += hop)
    v = op(v, fold(load(in, i, false)));
  if (id < n % width) // too few to make a vector
    v = op(v, in[n - 1 - id]);
  v = reduceBlock(v);
  if (t == 0) {
    partials[blockRank()] = v;
    __threadfence(); // the value, then the ticket
    unsigned last = gridSize() - 1;
    // Wraps to 0, ready for the next launch.
    isLast = atomicInc(ticket, last) == last;
    __threadfence(); // the ticket, then the values
  }
  __syncthreads();
  if (!isLast) return;
  v = identity();
  for (unsigned b = t; b < gridSize(); b += size)
    v = op(v, partials[b]);
  v = reduceBlock(v);
  if (t == 0) *out = v;
}
