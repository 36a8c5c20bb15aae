// A warp stops where it needs a loaded value,
// not where it asks for one.
__device__ int add(int4 v) {
  return v.x + v.y + v.z + v.w;
}

extern "C" __global__
void one_load(const int4* in, int* out, int n) {
  int t = blockIdx.x * blockDim.x + threadIdx.x;
  int hop = gridDim.x * blockDim.x, sum = 0;
#pragma unroll 1
  for (int i = t; i < n; i += hop) {
    int4 v = in[i];
    sum += add(v);
  }
  out[t] = sum;
}

// n is a multiple of 4 * hop.
extern "C" __global__
void four_loads(const int4* in, int* out, int n) {
  int t = blockIdx.x * blockDim.x + threadIdx.x;
  int hop = gridDim.x * blockDim.x, sum = 0;
#pragma unroll 1
  for (int i = t; i < n; i += 4 * hop) {
    int4 a = in[i], b = in[i + hop];
    int4 c = in[i + 2*hop], d = in[i + 3*hop];
    sum += add(a) + add(b) + add(c) + add(d);
  }
  out[t] = sum;
}
