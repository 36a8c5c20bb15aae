// A warp reads along a row of a matrix.
// The block is 32 x 32: each y is one warp.
extern "C" __global__
void global_row_major(
    const int* in, int* out) {
  int x = threadIdx.x, y = threadIdx.y;
  int t = y * 32 + x;
  out[t] = in[y * 32 + x];
}
