__global__ void stir(unsigned* d, unsigned a) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned x = d[i];
  for (int k = 0; k < ROUNDS; ++k) x = a * x + 1;
  d[i] = x;
}

// Three streams, and n elements a chunk.
// mark() records an event and returns it.
void pipeline(unsigned* h, unsigned* d, int n,
    int chunks, Streams s, Marks& mark) {
  size_t size = n * sizeof(unsigned);
  for (int k = 0; k < chunks; ++k) {
    mark(s.in);
    check(cudaMemcpyAsync(d, h, size,
            cudaMemcpyHostToDevice, s.in));
    check(cudaStreamWaitEvent(s.run, mark(s.in)));
    mark(s.run);
    stir<<<n / 256, 256, 0, s.run>>>(d, FACTOR);
    check(cudaStreamWaitEvent(s.out, mark(s.run)));
    mark(s.out);
    check(cudaMemcpyAsync(h, d, size,
            cudaMemcpyDeviceToHost, s.out));
    mark(s.out);
    h += n, d += n;
  }
  check(cudaDeviceSynchronize());
}
