// C = A B, a tile at a time. An argument sets the size, which must be a multiple of TILE.
#include <cstdio>
#include <cstdlib>
#include <vector>

#define TILE 16

__global__ void multiply(const float* A, const float* B, float* C, int n)
{
    __shared__ float As[TILE][TILE], Bs[TILE][TILE];
    int tx = threadIdx.x, ty = threadIdx.y;
    int row = blockIdx.y * TILE + ty;
    int col = blockIdx.x * TILE + tx;
    float sum = 0;
    for (int first = 0; first < n; first += TILE) {
        As[ty][tx] = A[row * n + first + tx];
        Bs[ty][tx] = B[(first + ty) * n + col];
        __syncthreads();
        for (int k = 0; k < TILE; k++)
            sum += As[ty][k] * Bs[k][tx];
        __syncthreads(); // before the tiles are filled again
    }
    C[row * n + col] = sum;
}

int main(int argc, char** argv)
{
    const int n = argc > 1 ? atoi(argv[1]) : 64;
    const size_t bytes = sizeof(float) * n * n;
    std::vector<float> A(n * n), B(n * n), C(n * n);
    for (int i = 0; i < n * n; i++) {
        A[i] = i % 7;
        B[i] = i % 5;
    }

    float *d_A, *d_B, *d_C;
    cudaMalloc(&d_A, bytes);
    cudaMalloc(&d_B, bytes);
    cudaMalloc(&d_C, bytes);
    cudaMemcpy(d_A, A.data(), bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(d_B, B.data(), bytes, cudaMemcpyHostToDevice);
    multiply<<<dim3(n / TILE, n / TILE), dim3(TILE, TILE)>>>(d_A, d_B, d_C, n);
    cudaMemcpy(C.data(), d_C, bytes, cudaMemcpyDeviceToHost);
    cudaFree(d_A);
    cudaFree(d_B);
    cudaFree(d_C);

    int wrong = 0;
    for (int i = 0; i < n * n; i += 37) {
        float sum = 0;
        for (int k = 0; k < n; k++) sum += A[i / n * n + k] * B[k * n + i % n];
        wrong += C[i] != sum;
    }
    puts(wrong ? "FAIL" : "PASS");
    return wrong != 0;
}
