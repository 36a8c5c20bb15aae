// Two warps. Each thread writes a word, then
// reads that of thread t ^ apart.
extern "C" __global__
void sync_warp(int* out, int apart) {
  __shared__ int s[64];
  int t = threadIdx.x;
  if (t % 32 < 16) {
    s[t] = t + 1;
    __syncwarp();
  } else {
    s[t] = t * t;
    __syncwarp();
  }
  out[t] = s[t ^ apart];
}
