// A warp reads along a row of a tile.
// The block is 32 x 32: each y is one warp.
extern "C" __global__
void shared_row_major(
    const int* in, int* out, int pad) {
  extern __shared__ int tile[];
  int x = threadIdx.x, y = threadIdx.y;
  int t = y * 32 + x, pitch = 32 + pad;
  tile[y * pitch + x] = in[t];
  __syncthreads();
  out[t] = tile[y * pitch + x];
}
