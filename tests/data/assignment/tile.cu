__global__ void k(int* out) {
    __shared__ int tile[SIDE][SIDE + 1];
    tile[3][16] = threadIdx.x;
    __syncthreads();
    *out = tile[3][blockDim.x / 4];
}
int main() {
    int* out;
    cudaMalloc(&out, sizeof(int));
    k<<<1, 64>>>(out);
}
