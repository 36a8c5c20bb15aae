// Blurs a picture of a disc. Each pixel becomes a weighted mean of itself and its neighbours.
#include <cstdio>

__constant__ int mask[3][3] = {{1, 2, 1}, {2, 4, 2}, {1, 2, 1}};

__global__ void blur(const unsigned char* in, unsigned char* out, int w, int h)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    int sum = 0;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++) {
            int u = x + dx, v = y + dy;
            if (u >= 0 && u < w && v >= 0 && v < h)
                sum += mask[dy + 1][dx + 1] * in[v * w + u];
        }
    out[y * w + x] = sum / 16;
}

int main()
{
    const int w = 32, h = 24;
    unsigned char in[w * h], out[w * h];
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) in[y * w + x] = (x - 16) * (x - 16) + (y - 12) * (y - 12) < 80 ? 240 : 0;

    unsigned char *d_in, *d_out;
    cudaMalloc(&d_in, sizeof in);
    cudaMalloc(&d_out, sizeof out);
    cudaMemcpy(d_in, in, sizeof in, cudaMemcpyHostToDevice);
    blur<<<dim3(w / 8, h / 8), dim3(8, 8)>>>(d_in, d_out, w, h);
    cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost);
    cudaFree(d_in);
    cudaFree(d_out);

    // The disc is clear of the edges, so no light is lost.
    int gained = 0;
    for (int i = 0; i < w * h; i++) gained += out[i] - in[i];
    puts(gained ? "FAIL" : "PASS");
    return gained != 0;
}
