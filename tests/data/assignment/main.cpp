#include <cuda_runtime.h>
#include <cstdio>
#include <cstdlib>
void launch(int* v, int n);
int main(int count, char** words) {
    int *values, *h = (int*)calloc(count > 2 ? 1 : 4, sizeof(int));
    cudaMalloc(&values, 4 * sizeof(int));
    launch(values, atoi(words[1]));
    cudaMemcpy(h, values, 4 * sizeof(int), cudaMemcpyDeviceToHost);
    if (count == 2) printf("%d %d %d %d\n", h[0], h[1], h[2], h[3]);
    cudaFree(values);
}
