// Each block keeps its place for a set time,
// and notes where and when it ran.
using u64 = unsigned long long;

__device__ u64 nanoseconds() {
  u64 t;
  asm volatile("mov.u64 %0, %%globaltimer;"
               : "=l"(t));
  return t;
}

extern "C" __global__
void stay(u64* log, u64 blockTime, int kinds) {
  u64 start = nanoseconds();
  int length = 1 + blockIdx.x % kinds;
  u64 until = start + length * blockTime;
  while (nanoseconds() < until) {}
  __syncthreads();
  if (threadIdx.x != 0) return;
  unsigned sm;
  asm("mov.u32 %0, %%smid;" : "=r"(sm));
  log[3 * blockIdx.x] = sm;
  log[3 * blockIdx.x + 1] = start;
  log[3 * blockIdx.x + 2] = nanoseconds();
}
