// A warp reads a row, but starts late.
// The block is 32 x 32: each y is one warp.
extern "C" __global__
void global_offset(
    const int* in, int* out, int offset) {
  int x = threadIdx.x, y = threadIdx.y;
  int t = y * 32 + x;
  out[t] = in[t + offset];
}
