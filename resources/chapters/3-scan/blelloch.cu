// Scans each block alone: up a tree, and down again.
__global__
void blelloch(const int* in, int* out, int n) {
  extern __shared__ int s[];
  int t = threadIdx.x, size = blockDim.x;
  int i = blockIdx.x * size + t;
  int own = s[t] = i < n ? in[i] : 0;
  for (int d = 1; d < size; d *= 2) {
    __syncthreads();
    int k = 2 * d * (t + 1) - 1;
    if (k < size) s[k] += s[k - d];
  }
  if (t == 0) s[size - 1] = 0;
  for (int d = size / 2; d > 0; d /= 2) {
    __syncthreads();
    int k = 2 * d * (t + 1) - 1;
    if (k < size) {
      int left = s[k - d];
      s[k - d] = s[k];
      s[k] += left;
    }
  }
  __syncthreads();
  if (i < n) out[i] = s[t] + own;
}
