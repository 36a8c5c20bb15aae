// Prints what cuBLAS and cuRAND give. libraries.txt is a GPU's output.
#include <cstdio>
#include <cublas_v2.h>
#include <curand.h>
#include <curand_kernel.h>

template <class State> __global__ void draw(unsigned* bits, float* reals) {
    State state;
    curand_init(1234, threadIdx.x, 3, &state);
    bits[threadIdx.x] = curand(&state);
    reals[threadIdx.x] = curand_uniform(&state);
    reals[4 + threadIdx.x] = curand_normal(&state);
}

unsigned* bits;
float *a, *b, *c;

void show(const char* name, const float* values, int count, int digits = 9) {
    cudaDeviceSynchronize();
    printf("%s:", name);
    for (int i = 0; i < count; ++i) printf(" %.*g", digits, values[i]);
    printf("\n");
}
template <class State> void showDraws(const char* name) {
    draw<State><<<1, 4>>>(bits, c);
    show(name, c, 4);
    show("normal", c + 4, 4, 4);
    printf("bits: %x %x %x %x\n", bits[0], bits[1], bits[2], bits[3]);
}

int main() {
    cudaMallocManaged(&bits, 64);
    for (float** each : {&a, &b, &c}) cudaMallocManaged(each, 24 * sizeof(float));
    showDraws<curandState>("xorwow");
    showDraws<curandStatePhilox4_32_10_t>("philox");
    showDraws<curandStateMRG32k3a>("mrg");
    curandGenerator_t generator;
    curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
    curandSetPseudoRandomGeneratorSeed(generator, 7);
    curandGenerateUniform(generator, c, 8);
    show("generated", c, 8);
    curandDestroyGenerator(generator);

    for (int i = 0; i < 24; ++i) { a[i] = i % 5 - 2; b[i] = i % 7; c[i] = i; }
    cublasHandle_t blas;
    cublasCreate(&blas);
    const float two = 2, half = 0.5f;
    cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_T, 2, 3, 4, &two, a, 3, b, 4, &half, c, 2);
    show("gemm", c, 8);
    cublasSgemv(blas, CUBLAS_OP_T, 3, 2, &two, a, 3, b, 2, &half, c, 1);
    cublasSaxpy(blas, 4, &two, a, 2, c, 1);
    cublasSscal(blas, 3, &half, c, 1);
    show("gemv, axpy, scal", c, 6);
    float results[3];
    int largest;
    cublasSdot(blas, 10, a, 1, b, 2, results);
    cublasSasum(blas, 10, a, 1, results + 1);
    cublasSnrm2(blas, 2, b + 3, 1, results + 2);
    cublasIsamax(blas, 10, b, 1, &largest);
    show("dot, asum, nrm2", results, 3);
    printf("iamax: %d\n", largest);
    printf("short pitch: %d\n", cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, 4, 2, 2, &two, a, 2, b, 2, &half, c, 4));
    cublasDestroy(blas);
}
