// A transpose through a tile, so that both the reads and the writes go along rows.
#include <cstdio>

#define TILE 16

__global__ void transpose(const float* in, float* out, int rows, int cols)
{
    __shared__ float tile[TILE][TILE];
    int tx = threadIdx.x, ty = threadIdx.y;
    int row = blockIdx.y * TILE + ty;
    int col = blockIdx.x * TILE + tx;
    tile[ty][tx] = in[row * cols + col];
    __syncthreads();
    row = blockIdx.x * TILE + ty;
    col = blockIdx.y * TILE + tx;
    out[row * rows + col] = tile[tx][ty];
}

int main()
{
    const int rows = 48, cols = 64;
    static float in[rows * cols], out[cols * rows];
    for (int i = 0; i < rows * cols; i++) in[i] = i;

    float *d_in, *d_out;
    cudaMalloc(&d_in, sizeof in);
    cudaMalloc(&d_out, sizeof out);
    cudaMemcpy(d_in, in, sizeof in, cudaMemcpyHostToDevice);
    transpose<<<dim3(cols / TILE, rows / TILE), dim3(TILE, TILE)>>>(d_in, d_out, rows, cols);
    cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost);
    cudaFree(d_in);
    cudaFree(d_out);

    int wrong = 0;
    for (int i = 0; i < rows * cols; i++) wrong += out[i % cols * rows + i / cols] != in[i];
    puts(wrong ? "FAIL" : "PASS");
    return wrong != 0;
}
