__device__ int offset = 10;
__device__ int scale(int x) { return 3 * x; }
