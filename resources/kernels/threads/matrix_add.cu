// h rows of w elements, stored row by row.
extern "C" __global__
void matrix_add(const int* a, const int* b,
                int* c, int w, int h) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < w && y < h) {
    int i = y * w + x;
    c[i] = a[i] + b[i];
  }
}
