// Neighbours read elements a stride apart.
// The block is 32 x 32: each y is one warp.
extern "C" __global__
void shared_strided(
    const int* in, int* out, int pad,
    int stride) {
  extern __shared__ int tile[];
  int x = threadIdx.x, y = threadIdx.y;
  int t = y * 32 + x, pitch = 32 + pad;
  tile[y * pitch + x] = in[t];
  __syncthreads();
  int i = t * stride % 1024;
  out[t] = tile[i / 32 * pitch + i % 32];
}
