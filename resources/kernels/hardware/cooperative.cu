// cudaLaunchCooperativeKernel makes all blocks
// resident at once, or refuses the launch.
#include <cooperative_groups.h>

extern "C" __global__
void together(int* part, int* total) {
  if (threadIdx.x == 0)
    part[blockIdx.x] = blockIdx.x + 1;

  cooperative_groups::this_grid().sync();

  if (threadIdx.x != 0) return;
  int sum = 0;
  for (int b = 0; b < gridDim.x; ++b)
    sum += part[b];
  total[blockIdx.x] = sum;
}
