__global__ void answer(int* d, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) d[i] = 42;
}

// h holds 7s from before. look() notes the
// time and 16 values spread over h.
void hasty(int* h, int* d, int n,
           cudaStream_t s, Looks& look) {
  answer<<<(n + 255) / 256, 256, 0, s>>>(d, n);
  check(cudaMemcpyAsync(h, d, n * sizeof(int),
          cudaMemcpyDeviceToHost, s));

  look(h); // the bug: nothing has waited

  while (cudaStreamQuery(s) == cudaErrorNotReady)
    look(h); // watch it arrive

  check(cudaStreamSynchronize(s));
  look(h); // now it is safe
}
