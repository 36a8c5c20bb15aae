// Prints what the runtime answers to right and wrong calls. runtime_rules.txt is a GPU's output.
// With an argument it provokes one fault in a kernel instead, and prints what follows from that.
#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#define SHOW(call) show(#call, (call))
#define LAUNCH(...) do { __VA_ARGS__; show(#__VA_ARGS__, cudaPeekAtLastError()); } while (0)

void show(const char* call, cudaError_t error) {
    const cudaError_t last = cudaGetLastError();
    printf("%s: %s", call, cudaGetErrorName(error));
    if (last != error) printf(", then %s", cudaGetErrorName(last));
    printf("\n");
}

__constant__ int table[4] = {1, 2, 3, 4};
__device__ int counter = 7;
__device__ int* toCounter = &counter;
__managed__ int both = 5;
int notASymbol;

__global__ void nothing() {}
__global__ void __launch_bounds__(64) bounded() {}
__global__ void bump(int* p) { *p += 1 + table[1]; ++*toCounter; both *= 2; }
__global__ void staged(int* p) {
    __shared__ int fixed[256];
    extern __shared__ int sized[];
    fixed[threadIdx.x] = sized[threadIdx.x] = 1;
    __syncthreads();
    *p = fixed[*p & 0] + sized[0];
}
__global__ void store(int* p) { *p = 1; }
__global__ void overruns(int* p, int k) { volatile __shared__ int s[32]; s[0] = 1; *p = s[k]; }
__global__ void fails(int x) { assert(x == 0); }
__global__ void traps() { __trap(); }
__global__ void prints() {
    printf("returns %d\n", printf("%d %5.2f %s %c %llu %%\n", -3, 2.5, "text", 'x', 1ULL << 40));
}
void CUDART_CB called(cudaStream_t, cudaError_t error, void* text) { printf("%s %d\n", (char*)text, error); }
void CUDART_CB hosted(void* text) { printf("%s\n", (char*)text); }

void memory() {
    int *d, *e, *managed, *pinned, *none = (int*)8, host[8] = {1, 2, 3, 4, 5, 6, 7, 8};
    SHOW(cudaMalloc(&d, 32));
    SHOW(cudaMalloc(&e, 32));
    printf("aligned %d\n", (size_t)d % 256 == 0);
    SHOW(cudaMalloc(&none, 0));
    printf("null %d\n", none == nullptr);
    none = (int*)8;
    SHOW(cudaMalloc(&none, 1ULL << 42));
    printf("null %d\n", none == nullptr);
    SHOW(cudaMalloc(nullptr, 4));
    SHOW(cudaMallocManaged(&managed, 0));
    SHOW(cudaMallocManaged(&managed, 32));
    SHOW(cudaMallocHost(&pinned, 0));
    SHOW(cudaMallocHost(&pinned, 32));
    SHOW(cudaMemcpy(d, host, 32, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(d, host, 0, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(d + 4, host, 32, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(host, d + 4, 32, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(nullptr, host, 4, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(d, nullptr, 4, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(d, host, 32, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(host, d, 32, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(host, host + 4, 4, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(host, host + 4, 4, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(d, host, 32, cudaMemcpyDeviceToDevice));
    SHOW(cudaMemcpy(host, d, 32, cudaMemcpyDeviceToDevice));
    SHOW(cudaMemcpy(e, d, 32, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(e, d, 32, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(d, host, 32, cudaMemcpyHostToHost));
    SHOW(cudaMemcpy(host, d, 32, cudaMemcpyHostToHost));
    SHOW(cudaMemcpy(pinned, d, 32, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(d, pinned, 32, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(pinned + 4, d, 32, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(managed, host, 32, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(managed, host, 32, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(e, d, 32, cudaMemcpyDefault));
    SHOW(cudaMemcpy(e, d, 32, (cudaMemcpyKind)9));
    SHOW(cudaMemset(d, 1, 32));
    SHOW(cudaMemset(d + 4, 1, 32));
    SHOW(cudaMemset(host, 0, 4));
    SHOW(cudaMemset(nullptr, 0, 0));
    SHOW(cudaMemset(pinned, 0, 32));
    SHOW(cudaMemset(managed, 0, 32));
    SHOW(cudaMemcpy(host, d, 4, cudaMemcpyDeviceToHost));
    printf("set %x\n", host[0]);

    size_t pitch;
    int *rows, grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
    SHOW(cudaMallocPitch(&rows, &pitch, 12, 2));
    SHOW(cudaMemset2D(rows, pitch, 0, 12, 2));
    SHOW(cudaMemcpy2D(rows, pitch, grid, 12, 12, 2, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy2D(rows, pitch, grid, 8, 12, 2, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy2D(host, 8, rows, pitch, 8, 2, cudaMemcpyDeviceToHost));
    printf("pitch %zu: %d %d %d %d\n", pitch, host[0], host[1], host[2], host[3]);

    for (const void* pointer : {(void*)(d + 1), (void*)managed, (void*)pinned, (void*)host}) {
        cudaPointerAttributes is;
        SHOW(cudaPointerGetAttributes(&is, pointer));
        printf("type %d, device %d, %d %d\n", is.type, is.device, !!is.devicePointer, !!is.hostPointer);
    }
    int *mapped, *own = (int*)calloc(1024, 4);
    SHOW(cudaHostGetDevicePointer(&mapped, pinned, 0));
    SHOW(cudaHostGetDevicePointer(&mapped, own, 0));
    SHOW(cudaHostRegister(own, 4096, cudaHostRegisterMapped));
    SHOW(cudaHostRegister(own, 4096, cudaHostRegisterMapped));
    SHOW(cudaHostGetDevicePointer(&mapped, own, 0));
    LAUNCH(store<<<1, 1>>>(mapped + 2));
    SHOW(cudaDeviceSynchronize());
    printf("mapped %d\n", own[2]);
    SHOW(cudaHostUnregister(own));
    SHOW(cudaHostUnregister(own));

    SHOW(cudaFree(nullptr));
    SHOW(cudaFree(host));
    SHOW(cudaFree(d + 1));
    SHOW(cudaFree(pinned));
    SHOW(cudaFreeHost(d));
    SHOW(cudaFreeHost(nullptr));
    SHOW(cudaFreeHost(pinned));
    SHOW(cudaFree(managed));
    SHOW(cudaFree(d));
    SHOW(cudaFree(d));
}

void symbols() {
    int *d, value = 10, four[4];
    size_t size;
    cudaMalloc(&d, 4);
    cudaMemset(d, 0, 4);
    SHOW(cudaMemcpyToSymbol(table, &value, 4, 4));
    SHOW(cudaMemcpyToSymbol(table, four, 16, 4));
    SHOW(cudaMemcpyToSymbol(notASymbol, &value, 4));
    SHOW(cudaMemcpyToSymbol(table, &value, 4, 0, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(&counter, &value, 4, cudaMemcpyHostToDevice));
    both += 1;
    LAUNCH(bump<<<1, 1>>>(d));
    SHOW(cudaMemcpyFromSymbol(four, table, 16));
    SHOW(cudaMemcpyFromSymbol(&value, counter, 4));
    SHOW(cudaGetSymbolSize(&size, table));
    printf("%d %d, counter %d, both %d, size %zu\n", four[0], four[1], value, both, size);
    SHOW(cudaGetSymbolAddress((void**)&d, counter));
    SHOW(cudaFree(d));
}

void launches() {
    int *d, blocks;
    cudaMalloc(&d, 4);
    cudaMemset(d, 0, 4);
    LAUNCH(nothing<<<0, 1>>>());
    LAUNCH(nothing<<<1, 0>>>());
    LAUNCH(nothing<<<1, 1025>>>());
    LAUNCH(nothing<<<1, dim3(40, 40)>>>());
    LAUNCH(nothing<<<1, dim3(1, 1, 65)>>>());
    LAUNCH(nothing<<<dim3(1, 65536), 1>>>());
    LAUNCH(bounded<<<1, 65>>>());
    LAUNCH(staged<<<1, 1, 47 << 10>>>(d));
    LAUNCH(staged<<<1, 1, 48 << 10>>>(d));
    SHOW(cudaFuncSetAttribute(staged, cudaFuncAttributeMaxDynamicSharedMemorySize, 1 << 20));
    SHOW(cudaFuncSetAttribute(staged, cudaFuncAttributeMaxDynamicSharedMemorySize, 60 << 10));
    LAUNCH(staged<<<1, 1, 60 << 10>>>(d));
    cudaFuncAttributes has;
    SHOW(cudaFuncGetAttributes(&has, staged));
    printf("%zu %d %d\n", has.sharedSizeBytes, has.maxDynamicSharedSizeBytes, has.maxThreadsPerBlock);
    SHOW(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, staged, 128, 30 << 10));
    printf("blocks %d\n", blocks);
    SHOW(cudaLaunchKernel((void*)hosted, 1, 1, nullptr, 0, 0));
    SHOW(cudaLaunchCooperativeKernel((void*)nothing, 100000, 256, nullptr, 0, 0));
    cudaLaunchConfig_t config{1, 1};
    SHOW(cudaLaunchKernelEx(&config, store, d));
    nothing<<<0, 1>>>();
    nothing<<<1, 1>>>();
    SHOW(cudaDeviceSynchronize());
    prints<<<1, 1>>>();
    printf("before the kernel's text\n");
    SHOW(cudaDeviceSynchronize());
}

void streams() {
    cudaStream_t stream;
    cudaEvent_t start, stop, untimed;
    float time;
    SHOW(cudaStreamCreate(&stream));
    SHOW(cudaStreamQuery(stream));
    SHOW(cudaEventCreate(&start));
    SHOW(cudaEventCreate(&stop));
    SHOW(cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming));
    SHOW(cudaEventQuery(start));
    SHOW(cudaEventSynchronize(start));
    SHOW(cudaEventElapsedTime(&time, start, stop));
    SHOW(cudaEventRecord(start, stream));
    SHOW(cudaEventRecord(stop, stream));
    SHOW(cudaEventRecord(untimed, stream));
    SHOW(cudaStreamWaitEvent(0, stop));
    SHOW(cudaStreamSynchronize(stream));
    SHOW(cudaEventElapsedTime(&time, start, untimed));
    SHOW(cudaEventElapsedTime(&time, start, stop));
    SHOW(cudaEventRecord(nullptr));
    cudaStreamAddCallback(stream, called, (void*)"callback", 0);
    cudaLaunchHostFunc(stream, hosted, (void*)"host function");
    SHOW(cudaStreamSynchronize(stream));
    SHOW(cudaStreamSynchronize(cudaStreamPerThread));
    SHOW(cudaStreamDestroy(0));
    SHOW(cudaStreamDestroy(stream));
    SHOW(cudaEventDestroy(start));
}

void devices() {
    cudaDeviceProp is;
    int value;
    SHOW(cudaSetDevice(0));
    SHOW(cudaSetDevice(64));
    SHOW(cudaGetDeviceProperties(&is, 64));
    SHOW(cudaGetDeviceProperties(&is, 0));
    SHOW(cudaDeviceGetAttribute(&value, cudaDevAttrMaxThreadsPerBlock, 0));
    printf("%d %d %d %zu %zu %d %d %d\n", value, is.warpSize, is.regsPerBlock, is.sharedMemPerBlock,
           is.totalConstMem, is.maxGridSize[0], is.maxThreadsDim[2], is.concurrentManagedAccess);
    size_t limit;
    for (cudaLimit which : {cudaLimitStackSize, cudaLimitMallocHeapSize}) {
        SHOW(cudaDeviceGetLimit(&limit, which));
        printf("limit %zu\n", limit);
    }
    printf("%s; %s\n", cudaGetErrorString(cudaErrorInvalidValue), cudaGetErrorString((cudaError_t)12345));
    int* d;
    cudaMalloc(&d, 4);
    SHOW(cudaDeviceReset());
    SHOW(cudaFree(d));
    SHOW(cudaMemcpyFromSymbol(&value, counter, 4));
    printf("counter %d\n", value);
}

void fault(const char* kind) {
    int *d, value;
    cudaMalloc(&d, 8);
    if (!strcmp(kind, "address")) store<<<1, 1>>>(nullptr);
    if (!strcmp(kind, "alignment")) store<<<1, 1>>>((int*)((char*)d + 1));
    if (!strcmp(kind, "shared")) overruns<<<1, 1>>>(d, 32);
    if (!strcmp(kind, "assertion")) fails<<<1, 1>>>(1);
    if (!strcmp(kind, "trap")) traps<<<1, 1>>>();
    SHOW(cudaGetLastError());
    SHOW(cudaDeviceSynchronize());
    SHOW(cudaGetLastError());
    SHOW(cudaMemcpy(&value, d, 4, cudaMemcpyDeviceToHost));
    SHOW(cudaMalloc(&d, 4));
    LAUNCH(nothing<<<1, 1>>>());
    SHOW(cudaGetDeviceCount(&value));
    SHOW(cudaSetDevice(0));
    SHOW(cudaFree(d));
    SHOW(cudaDeviceReset());
    SHOW(cudaMalloc(&d, 4));
}

int main(int count, char** words) {
    if (count > 1) {
        fault(words[1]);
        return 0;
    }
    memory();
    symbols();
    launches();
    streams();
    devices();
}
