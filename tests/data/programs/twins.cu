// Faults between host and device, and their correct twins: `twins CASE` has the fault, and
// `twins CASE mended` does not. A line to be blamed ends in the case, the kind and words to be said.
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <string>

constexpr int n = 100;
struct Padded { char tag; int value; };
__constant__ int weights[4], after[4];

__global__ void fill(int* v, int count) { if (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count) v[i] = i + 1; }
__global__ void twice(int* v) { v[threadIdx.x] *= 2; }
__global__ void tag(Padded* v) { v[threadIdx.x].tag = 1; v[threadIdx.x].value = 2; }
__global__ void count(int* bins, bool mended) {
    if (mended) atomicAdd(&bins[threadIdx.x % 2], 1);
    else bins[threadIdx.x % 2]++; // bins global-race atomicAdd
}
__global__ void local(int* v, int last) {
    int one[8], other[8];
    for (int k = 0; k < 8; ++k) one[k] = other[k] = v[k];
    one[last] = 1; // local out-of-bounds element 8 of a local array
    v[0] = one[v[1] & 7] + other[v[2] & 7];
}
__global__ void weigh(int* v, int last) {
    v[0] = weights[last] + after[0]; // constant out-of-bounds weights[4]
}
template <class Flag> __global__ void await(Flag* flag) {
    if (blockIdx.x == 1) *(volatile int*)flag = 1;
    else while (*flag == 0) {} // flag deadlock volatile
}
__global__ void look(cudaTextureObject_t texture, int* v) {
    v[threadIdx.x] = tex1Dfetch<int>(texture, threadIdx.x); // texel uninitialised-read d[
}

int main(int argc, char** argv) {
    const std::string name = argv[1];
    const bool mended = argc > 2;
    int *d, *managed, *pinned, *host = (int*)malloc(n * sizeof(int)), sum = 0;
    cudaMalloc(&d, n * sizeof(int));
    cudaMallocManaged(&managed, n * sizeof(int));
    cudaMallocHost(&pinned, n * sizeof(int));
    cudaStream_t blocking, apart;
    cudaStreamCreate(&blocking);
    cudaStreamCreateWithFlags(&apart, cudaStreamNonBlocking);
    cudaEvent_t event;
    cudaEventCreate(&event);

    if (name == "managed") {
        fill<<<1, n>>>(managed, n);
        if (mended) cudaDeviceSynchronize();
        sum += managed[5]; // managed missing-sync managed[5]
    } else if (name == "freed") { // cudaFree waits, and cudaFreeAsync does not
        fill<<<1, n>>>(managed, n);
        int* spare;
        cudaMallocAsync(&spare, 4, blocking);
        mended ? cudaFree(d) : cudaFreeAsync(spare, blocking);
        sum += managed[5]; // freed missing-sync host code
    } else if (name == "pinned") {
        cudaMemcpyAsync(d, pinned, n * sizeof(int), cudaMemcpyHostToDevice, blocking);
        cudaEventRecord(event, blocking);
        if (mended) cudaEventSynchronize(event);
        pinned[3] = 1; // pinned missing-sync cudaMemcpyAsync
    } else if (name == "default") {
        fill<<<1, n, 0, mended ? blocking : apart>>>(d, n);
        twice<<<1, n>>>(d); // default missing-sync different streams
    } else if (name == "event") {
        fill<<<1, n, 0, blocking>>>(d, n);
        cudaEventRecord(event, blocking);
        if (mended) cudaStreamWaitEvent(apart, event);
        twice<<<1, n, 0, apart>>>(d); // event missing-sync cudaStreamWaitEvent
    } else if (name == "rounded") {
        fill<<<mended ? (n + 31) / 32 : n / 32, 32>>>(d, n); // rounded unwritten-output d[96…99]
        cudaMemcpy(host, d, n * sizeof(int), cudaMemcpyDeviceToHost);
        for (int i = 0; i < n; ++i) sum += host[i];
    } else if (name == "padding") {
        tag<<<1, 8>>>((Padded*)d);
        cudaMemcpy(host, d, n * sizeof(int), cudaMemcpyDeviceToHost);
        const Padded copy = ((Padded*)host)[mended ? 7 : 8]; // padding unwritten-output Nothing wrote
        sum += copy.value;
    } else if (name == "stack") {
        int all[n];
        fill<<<1, mended ? n : n - 1>>>(d, n); // stack unwritten-output d[99]
        cudaMemcpy(all, d, sizeof all, cudaMemcpyDeviceToHost);
        sum += all[99];
    } else if (name == "static") {
        static int all[n];
        fill<<<1, mended ? n : n - 1>>>(d, n); // static unwritten-output d[99]
        cudaMemcpy(all, d, sizeof all, cudaMemcpyDeviceToHost);
        sum += all[99];
    } else if (name == "scalar") {
        int one;
        fill<<<1, 1>>>(d, mended ? 1 : 0);
        cudaMemcpy(&one, d, sizeof one, cudaMemcpyDeviceToHost); // scalar unwritten-output d[0]
        std::atomic<int> total{2}; // the host's atomics still work
        total += one;
        if (int three = 3; mended && !(total.compare_exchange_strong(three, 7) && total == 7)) return 1;
    } else if (name == "ignored") {
        cudaFree(d);
        if (!mended) cudaFree(d); // ignored api-error freed before
        else if (cudaFree(d) != cudaSuccess) puts("handled");
    } else if (name == "short") {
        cudaMemcpy(d, mended ? host : malloc(n), n * sizeof(int), cudaMemcpyHostToDevice); // short invalid-copy has only 100
    } else if (name == "texel") {
        fill<<<1, mended ? 8 : 7>>>(d, n);
        cudaResourceDesc resource{cudaResourceTypeLinear};
        resource.res.linear = {d, cudaCreateChannelDesc<int>(), n * sizeof(int)};
        cudaTextureDesc rules{};
        cudaTextureObject_t texture;
        cudaCreateTextureObject(&texture, &resource, &rules, nullptr);
        look<<<1, 8>>>(texture, managed);
    }
    if (name == "bins") count<<<1, 64>>>(managed, mended);
    if (name == "local") local<<<1, 1>>>(managed, mended ? 7 : 8);
    if (name == "constant") weigh<<<1, 1>>>(managed, mended ? 3 : 4);
    if (name == "flag") mended ? await<volatile int><<<2, 1>>>(managed) : await<int><<<2, 1>>>(managed);
    cudaDeviceSynchronize();
    printf("%d\n", sum);
}
