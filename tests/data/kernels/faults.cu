// Faulty sums; 1000 elements in 8 blocks of 128. A comment names the finding on its line, then all
// that follow from it.
#include <assert.h>

#define INDEX (blockIdx.x * blockDim.x + threadIdx.x)

__global__ void zero_without_barrier(const int* in, int* out, int n) {
    __shared__ int total;
    if (threadIdx.x == 0) total = 0; // shared-race
    if (INDEX < n) atomicAdd(&total, in[INDEX]);
    __syncthreads();
    if (threadIdx.x == 0) out[blockIdx.x] = total;
}

__global__ void syncwarp_for_block(const int* in, int* out, int n) {
    __shared__ int s[128];
    int t = threadIdx.x;
    s[t] = INDEX < n ? in[INDEX] : 0;
    __syncthreads();
    for (int h = 64; h > 0; h /= 2) {
        if (t < h) s[t] += s[t + h]; // shared-race, dropped-input, wrong-result
        __syncwarp();
    }
    if (t == 0) out[blockIdx.x] = s[0];
}

__global__ void refill_too_early(const int* in, int* out, int n) {
    __shared__ int s[64];
    int t = threadIdx.x, sum = 0;
    for (int half = 0; half < 2; ++half) {
        int i = blockIdx.x * 128 + half * 64 + t;
        if (t < 64) s[t] = i < n ? in[i] : 0; // shared-race
        __syncthreads();
        if (t == 0) for (int k = 0; k < 64; ++k) sum += s[k];
    }
    if (t == 0) out[blockIdx.x] = sum;
}

__global__ void ticket_without_fence(const int* in, int* out, int n, int* work) {
    if (threadIdx.x != 0) return;
    int sum = 0;
    for (int i = blockIdx.x; i < n; i += gridDim.x) sum += in[i];
    work[1 + blockIdx.x] = sum; // global-race
    if (atomicAdd(work, 1) != gridDim.x - 1) return;
    for (int b = 0; b < gridDim.x; ++b) *out += work[1 + b];
}

__global__ void fence_of_block_only(const int* in, int* out, int n, int* work) {
    if (threadIdx.x != 0) return;
    int sum = 0;
    for (int i = blockIdx.x; i < n; i += gridDim.x) sum += in[i];
    work[1 + blockIdx.x] = sum; // global-race
    __threadfence_block();
    if (atomicAdd(work, 1) != gridDim.x - 1) return;
    for (int b = 0; b < gridDim.x; ++b) *out += work[1 + b];
}

__global__ void zeroed_by_first_block(const int* in, int* out, int n) {
    if (INDEX == 0) *out = 0; // global-race
    __syncthreads();
    if (INDEX < n) atomicAdd(out, in[INDEX]);
}

__global__ void barrier_in_ragged_loop(const int* in, int* out, int n) {
    int sum = 0;
    for (int i = INDEX; i < n; i += gridDim.x * blockDim.x) {
        sum += in[i];
        __syncthreads(); // barrier-divergence
    }
    atomicAdd(out, sum);
}

__global__ void barrier_in_short_tree(const int* in, int* out, int n) {
    __shared__ int s[128];
    int t = threadIdx.x;
    s[t] = INDEX < n ? in[INDEX] : 0;
    __syncthreads();
    for (int h = 64; h > 0; h /= 2) {
        if (t < h) {
            s[t] += s[t + h];
            __syncthreads(); // barrier-divergence
        }
    }
    if (t == 0) out[blockIdx.x] = s[0];
}

__global__ void one_past_the_end(const int* in, int* out, int n) {
    if (INDEX <= n) atomicAdd(out, in[INDEX]); // out-of-bounds
}

__global__ void before_the_start(const int* in, int* out, int n) {
    __shared__ int s[128], next[128];
    int t = threadIdx.x;
    s[t] = next[t] = INDEX < n ? in[INDEX] : 0;
    __syncthreads();
    atomicAdd(out, next[t - 1] + s[t] / 100); // out-of-bounds, repeated-input, wrong-result
}

__global__ void shifted_vectors(const int* in, int* out, int n) {
    if (INDEX >= n / 4 - 1) return;
    int4 v = ((const int4*)(in + 1))[INDEX]; // misaligned, dropped-input, wrong-result
    atomicAdd(out, v.x + v.y + v.z + v.w);
}

__global__ void too_few_partials(const int* in, int* out, int n) {
    __shared__ int partial[32];
    int t = threadIdx.x, v = INDEX < n ? in[INDEX] : 0;
    for (int d = 16; d > 0; d /= 2) v += __shfl_down_sync(~0u, v, d);
    if (t % 32 == 0) partial[t / 32] = v;
    __syncthreads();
    if (t >= 32) return;
    v = partial[t]; // uninitialised-read
    for (int d = 16; d > 0; d /= 2) v += __shfl_down_sync(~0u, v, d);
    if (t == 0) out[blockIdx.x] = v;
}

__global__ void accumulator_unset(const float* in, float* out, int n) {
    float sum;
    for (int i = INDEX; i < n; i += gridDim.x * blockDim.x) sum += in[i];
    atomicAdd(out, sum); // uninitialised-read, wrong-result
}

__global__ void shuffle_after_leaving(const int* in, int* out, int n) {
    if (INDEX >= n) return;
    int v = in[INDEX];
    for (int d = 16; d > 0; d /= 2) v += __shfl_down_sync(~0u, v, d); // bad-shuffle-mask
    if (threadIdx.x % 32 == 0) atomicAdd(out, v);
}

__global__ void mask_names_absentees(const int* in, int* out, int n) {
    __shared__ int s[128];
    int t = threadIdx.x, v = INDEX < n ? in[INDEX] : 0;
    if (t % 32 < 16) v += __shfl_down_sync(~0u, v, 8); // bad-shuffle-mask, deadlock
    s[t] = v;
    __syncthreads();
    atomicAdd(out, s[t]);
}

__global__ void stops_one_step_early(const int* in, int* out, int n) {
    __shared__ int s[128];
    int t = threadIdx.x;
    s[t] = INDEX < n ? in[INDEX] : 0; // dropped-input, wrong-result
    __syncthreads();
    for (int h = 64; h > 1; h /= 2) {
        if (t < h) s[t] += s[t + h];
        __syncthreads();
    }
    if (t == 0) out[blockIdx.x] = s[0];
}

__global__ void strides_by_block(const int* in, int* out, int n) {
    for (int i = INDEX; i < n; i += blockDim.x) atomicAdd(out, in[i]); // repeated-input, wrong-result
}

__global__ void waits_for_nobody(const int* in, int* out, int n, volatile int* flag) {
    while (*flag == 0) {} // deadlock
    if (INDEX < n) atomicAdd(out, in[INDEX]);
}

__global__ void never_advances(const int* in, int* out, int n) {
    int sum = 0;
    for (int i = INDEX; i < n; i += gridDim.y - 1) sum += in[i]; // step-limit
    atomicAdd(out, sum);
}

__device__ __noinline__ int bottomless(const int* in, int i) {
    return i < 0 ? 0 : in[i] ^ bottomless(in, in[i]) * 3; // step-limit
}

__global__ void calls_bottomless(const int* in, int* out, int n) { *out = bottomless(in, 1); }

__global__ void expects_whole_blocks(const int* in, int* out, int n) {
    assert(n % blockDim.x == 0); // assertion
    atomicAdd(out, in[INDEX]);
}
