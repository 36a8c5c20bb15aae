// Right, but each thread sums from the start.
__global__
void scan(const int* in, int* out, int n) {
  int t = threadIdx.x;
  int sum = 0;
  for (int k = 0; k <= t && k < n; ++k)
    sum += in[k];
  if (t < n) out[t] = sum;
}
