extern "C" __global__
void square(int* d, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) d[i] = d[i] * d[i];
}

#ifndef __CUDACC_RTC__ // the host's part
// lap() checks a call and notes the time.
void life(int* h, int n, Laps& lap) {
  size_t size = n * sizeof(int);
  int* d;
  lap(cudaMalloc(&d, size));
  lap(cudaMemcpy(d, h, size,
                 cudaMemcpyHostToDevice));
  square<<<(n + 255) / 256, 256>>>(d, n);
  lap(cudaGetLastError());
  lap(cudaDeviceSynchronize());
  lap(cudaMemcpy(h, d, size,
                 cudaMemcpyDeviceToHost));
  lap(cudaFree(d));
}
#endif
