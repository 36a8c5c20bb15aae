// A warp reads down a column of a matrix.
// The block is 32 x 32: each y is one warp.
extern "C" __global__
void global_column_major(
    const int* in, int* out) {
  int x = threadIdx.x, y = threadIdx.y;
  int t = y * 32 + x;
  out[t] = in[x * 32 + y];
}
