// h is pageable (malloc) or pinned
// (cudaMallocHost). lap() checks a call and
// notes the time.
void blocking(int* d, int* h, size_t size,
              Laps& lap) {
  lap(cudaMemcpy(d, h, size,
                 cudaMemcpyHostToDevice));
  lap(cudaDeviceSynchronize());
}

void asynchronous(int* d, int* h, size_t size,
                  cudaStream_t s, Laps& lap) {
  lap(cudaMemcpyAsync(d, h, size,
        cudaMemcpyHostToDevice, s));
  lap(cudaStreamSynchronize(s));
}

__global__ void touch(int* u) {
  u[blockIdx.x * blockDim.x + threadIdx.x] += 1;
}

// u is from cudaMallocManaged, and the host
// has just written all of it.
void unified(int* u, size_t size, Laps& lap) {
  touch<<<size / sizeof(int) / 256, 256>>>(u);
  lap(cudaGetLastError());
  lap(cudaDeviceSynchronize());
}
