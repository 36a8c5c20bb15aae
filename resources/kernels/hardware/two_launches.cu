// The end of a launch is a barrier for any grid:
//   first<<<blocks, 32>>>(part, total);
//   second<<<blocks, 32>>>(part, total);

extern "C" __global__
void first(int* part, int* total) {
  if (threadIdx.x != 0) return;
  part[blockIdx.x] = blockIdx.x + 1;
}

extern "C" __global__
void second(int* part, int* total) {
  if (threadIdx.x != 0) return;
  int sum = 0;
  for (int b = 0; b < gridDim.x; ++b)
    sum += part[b];
  total[blockIdx.x] = sum;
}
