// Scans each block alone: in every round, each
// element takes in the one that is d to its left.
__global__
void hillisSteele(const int* in, int* out, int n) {
  extern __shared__ int s[];
  int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  s[t] = i < n ? in[i] : 0;
  for (int d = 1; d < blockDim.x; d *= 2) {
    __syncthreads();
    int left = t >= d ? s[t - d] : 0;
    __syncthreads(); // all read before any writes
    s[t] += left;
  }
  if (i < n) out[i] = s[t];
}
