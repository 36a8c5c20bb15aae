extern __device__ int offset;
__device__ int scale(int);
__global__ void fill(int* v) { v[threadIdx.x] = scale(threadIdx.x) + offset; }
void launch(int* v, int n) { fill<<<1, n>>>(v); }
