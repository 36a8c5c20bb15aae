// d slices, each of h rows of w elements.
extern "C" __global__
void volume_add(const int* a, const int* b,
                int* c, int w, int h, int d) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  int z = blockIdx.z * blockDim.z + threadIdx.z;
  if (x < w && y < h && z < d) {
    int i = (z * h + y) * w + x;
    c[i] = a[i] + b[i];
  }
}
