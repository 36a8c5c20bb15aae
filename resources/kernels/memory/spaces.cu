// One thread times a chain of reads. Each
// gives the index of the next.
__constant__ unsigned inConstant[TABLE];

template <Space space> __global__
void chase(const unsigned* inGlobal, Junk junk,
           unsigned one, long long* out) {
  __shared__ unsigned inShared[HOPS];
  unsigned inLocal[HOPS];
  unsigned i = threadIdx.x;
  if (threadIdx.x == 0)
    for (int k = 0; k < HOPS; ++k)
      inShared[k] = inLocal[k] = (k + one) % HOPS;

  #pragma unroll 1 // the first round warms up
  for (int round = 0; round < 2; ++round) {
    if (threadIdx.x == 0) {
      long long start = clock64();
      i += start < 0; // not before the clock
      #pragma unroll
      for (int k = 0; k < HOPS; ++k) {
        if (space == Registers) i = i * i + one;
        if (space == Local) i = inLocal[i];
        if (space == Shared) i = inShared[i];
        if (space == Constant) i = inConstant[i];
        if (space == Global) i = inGlobal[i];
      }
      out[1] = i; // waits for the last read
      out[0] = clock64() - start;
    }
    // Junk pushes the chain out of the caches.
    __syncthreads();
    int any = 0;
    for (size_t k = threadIdx.x; k < junk.count;
         k += blockDim.x)
      any |= __ldca(junk.zeros + k);
    i += __syncthreads_or(any);
  }
  if (threadIdx.x == 0) out[1] = i;
}
