// clang-format off
// The workloads, in the words that CUDA and OpenCL share. Each takes an n x n input and an output.

KERNEL void product(GLOBAL const float* in, GLOBAL float* out, int n) {
    SHARED float left[16][16], right[16][16];
    const int y = BLOCK_Y * 16 + THREAD_Y, x = BLOCK_X * 16 + THREAD_X;
    float total = 0;
    for (int from = 0; from < n; from += 16) {
        left[THREAD_Y][THREAD_X] = in[y * n + from + THREAD_X];
        right[THREAD_Y][THREAD_X] = in[(from + THREAD_Y) * n + x];
        BARRIER;
        for (int k = 0; k < 16; ++k) total += left[THREAD_Y][k] * right[k][THREAD_X];
        BARRIER;
    }
    out[y * n + x] = total;
}

// The cross around each cell, on a torus whose side is a power of two.
KERNEL void stencil(GLOBAL const float* in, GLOBAL float* out, int n) {
    const int y = BLOCK_Y * 16 + THREAD_Y, x = BLOCK_X * 16 + THREAD_X, wrap = n - 1;
    out[y * n + x] = in[((y + 1) & wrap) * n + x] + in[((y - 1) & wrap) * n + x] +
                     in[y * n + ((x + 1) & wrap)] + in[y * n + ((x - 1) & wrap)] - 3 * in[y * n + x];
}

// A block for each row, with 256 bins of its own.
KERNEL void histogram(GLOBAL const float* in, GLOBAL float* out, int n) {
    SHARED int bins[256];
    bins[THREAD_X] = 0;
    BARRIER;
    for (int x = THREAD_X; x < n; x += 256) INCREMENT(&bins[((int)in[BLOCK_X * n + x] * 37 + x) & 255]);
    BARRIER;
    out[BLOCK_X * 256 + THREAD_X] = bins[THREAD_X] * (THREAD_X % 3);
}

KERNEL void tree(GLOBAL const float* in, GLOBAL float* out, int n) {
    SHARED float s[256];
    s[THREAD_X] = in[BLOCK_X * 256 + THREAD_X];
    for (int width = 128; width >= 1; width >>= 1) {
        BARRIER;
        if (THREAD_X < width) s[THREAD_X] += s[THREAD_X + width];
    }
    if (THREAD_X == 0) out[BLOCK_X] = s[0];
}
