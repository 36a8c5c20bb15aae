// A grid of any size covers any n.
extern "C" __global__
void grid_stride(const int* a, const int* b,
                 int* c, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int stride = gridDim.x * blockDim.x;
  for (; i < n; i += stride)
    c[i] = a[i] + b[i];
}
