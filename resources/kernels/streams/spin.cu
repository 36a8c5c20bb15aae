// The card's clock, in nanoseconds.
__device__ unsigned long long now() {
  unsigned long long t;
  asm volatile("mov.u64 %0, %%globaltimer;"
               : "=l"(t));
  return t;
}

// Each block holds its place for ns. The
// kernel's first and last instants go to t.
extern "C" __global__
void spin(unsigned long long* t, unsigned ns) {
  unsigned long long start = now();
  while (now() - start < ns) {}
  if (threadIdx.x == 0) {
    atomicMin(&t[0], start);
    atomicMax(&t[1], now());
  }
}
