// Each thread of a warp takes the same lock.
extern "C" __global__
void lock(int* held, volatile int* count) {
  while (atomicCAS(held, 0, 1)) {}
  __threadfence();
  *count = *count + 1;
  __threadfence();
  atomicExch(held, 0);
}
