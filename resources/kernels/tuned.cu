// One launch, 16-byte loads, the last block finishes.
#include "vectors.cuh"

// A thread has registers for eight loads in flight.
constexpr unsigned loads = 8 / arrays;

// A job is `loads` vectors for one thread.
__device__ T sweep(Input in, size_t n, size_t id,
                   bool stream) {
  const size_t jobs = n / (loads * width);
  const size_t all = size_t(gridSize()) * blockSize();
  T v = identity();
#pragma unroll 1  // short code starts sooner
  for (size_t i = id; i < jobs; i += all) {
    // A warp's busy lanes read side by side.
    const size_t first = i / 32 * 32 * loads + i % 32;
    unsigned busy = (i | 31) < jobs ? 32 : jobs % 32;
    Vector x[loads];  // ask for all, then wait once
    for (int k = 0; k < loads; ++k)
      x[k] = load(in, first + busy * k, stream);
    for (Vector each : x) v = op(v, fold(each));
  }
  return v;
}

__device__ T foldWarp(T v, unsigned lanes) {
  for (int d = 16; d > 0; d /= 2)
    if (d < lanes)
      v = op(v, __shfl_down_sync(allLanes, v, d));
  return v;
}

extern "C" __global__ void __launch_bounds__(1024, 1)
tuned(Input in, T* out, size_t n, T* partials) {
  __shared__ T warps[32];
  // A lone block has nothing to hide its wait behind,
  // so it calls for its data before any arithmetic.
  const unsigned ahead = threadIdx.x * loads * width;
  if (gridDim.x == 1 && ahead < n) prefetch(in, ahead);

  const unsigned t = threadRank(), block = blockRank();
  const size_t id = size_t(block) * blockSize() + t;
  T odd = identity();  // too few to make a whole job
  if (id < n % (loads * width)) odd = in[n - 1 - id];
  T v = __builtin_expect(worthStreaming(n), true)
            ? sweep(in, n, id, true)
            : sweep(in, n, id, false);
  v = op(v, odd);

  // Only one block waits, so the rest always finish.
  // A fixed order makes float results repeat exactly.
  Mailbox* boxes = (Mailbox*)partials;
  const bool last = block == gridSize() - 1;
  if (last && block > 0)
#pragma unroll 1
    for (unsigned b = t; b < block; b += blockSize())
      v = op(v, receive(boxes + b));
  __syncwarp();  // lanes that parted shuffle slowly

  v = foldWarp(v, 32);
  if (t % 32 == 0) warps[t / 32] = v;
  __syncthreads();
  const unsigned used = blockSize() / 32;
  v = foldWarp(t < used ? warps[t] : identity(), used);
  if (t > 0) return;
  if (last) out[0] = v;
  else send(boxes + block, v);
}
