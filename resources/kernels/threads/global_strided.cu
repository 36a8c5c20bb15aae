// Neighbours read elements a stride apart.
// The block is 32 x 32: each y is one warp.
extern "C" __global__
void global_strided(
    const int* in, int* out, int stride) {
  int x = threadIdx.x, y = threadIdx.y;
  int t = y * 32 + x;
  out[t] = in[t * stride];
}
