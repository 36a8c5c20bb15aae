// Two warps. Each thread writes a word, then
// reads that of thread t ^ apart.
extern "C" __global__
void sync_threads(int* out, int apart) {
  __shared__ int s[64];
  int t = threadIdx.x;
  s[t] = t + 1;
  __syncthreads();
  out[t] = s[t ^ apart];
}
