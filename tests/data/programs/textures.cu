// Prints what textures give. textures.txt is a GPU's output.
#include <cstdio>
#include <vector>

enum Geometry { Fetch, Line, Plane, Volume, Layers, Cube };
constexpr int samples = 24;

template <class T> __global__ void sample(cudaTextureObject_t t, Geometry geometry, float scale, float* out) {
    const int i = threadIdx.x;
    const float x = (i * 0.3711f - 2.1f) * scale, y = (4.9f - i * 0.2837f) * scale, z = (i % 7 * 0.61f - 0.9f) * scale;
    if (geometry == Fetch) out[i] = tex1Dfetch<T>(t, i * 5 - 7);
    if (geometry == Line) out[i] = tex1D<T>(t, x);
    if (geometry == Plane) out[i] = tex2D<T>(t, x, y);
    if (geometry == Volume) out[i] = tex3D<T>(t, x, y, z);
    if (geometry == Layers) out[i] = tex2DLayered<T>(t, x, y, i % 3);
    if (geometry == Cube) out[i] = texCubemap<T>(t, x * (i % 2 ? 1 : -1), y, z * 2);
}
__global__ void transpose(cudaSurfaceObject_t from, cudaSurfaceObject_t to) {
    surf2Dwrite(surf2Dread<float>(from, 4 * threadIdx.x, threadIdx.y), to, 4 * threadIdx.y, threadIdx.x);
}

template <class T> std::vector<T> texels() {
    std::vector<T> all(96);
    for (int i = 0; i < 96; ++i) all[i] = T(i * 37 % 101 - 20);
    return all;
}

template <class T> cudaResourceDesc arrayOf(size_t height, size_t depth, unsigned flags = 0) {
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<T>();
    cudaResourceDesc resource{cudaResourceTypeArray};
    cudaMalloc3DArray(&resource.res.array.array, &format, {4, height, depth}, flags);
    std::vector<T> values = texels<T>();
    cudaMemcpy3DParms copy{};
    copy.srcPtr = make_cudaPitchedPtr(values.data(), 4 * sizeof(T), 4, 4);
    copy.dstArray = resource.res.array.array;
    copy.extent = {4, height ? height : 1, depth ? depth : 1};
    copy.kind = cudaMemcpyHostToDevice;
    cudaMemcpy3D(&copy);
    return resource;
}

template <class Read = float>
void show(const char* name, Geometry geometry, const cudaResourceDesc& resource, cudaTextureDesc rules = {}) {
    cudaTextureObject_t texture;
    const cudaError_t error = cudaCreateTextureObject(&texture, &resource, &rules, nullptr);
    printf("%s, filter %d, edge %d, normalised %d:", name, rules.filterMode, rules.addressMode[0], rules.normalizedCoords);
    if (error != cudaSuccess) { printf(" %s\n", cudaGetErrorName(cudaGetLastError())); return; }
    float* out;
    cudaMallocManaged(&out, samples * sizeof(float));
    sample<Read><<<1, samples>>>(texture, geometry, rules.normalizedCoords ? 0.31f : 1, out);
    cudaDeviceSynchronize();
    for (int i = 0; i < samples; ++i) printf(" %.7g", out[i]);
    printf("\n");
    cudaFree(out);
    cudaDestroyTextureObject(texture);
}

int main() {
    const cudaResourceDesc line = arrayOf<float>(0, 0), plane = arrayOf<float>(4, 0), volume = arrayOf<float>(4, 3);
    for (int mode = 0; mode < 16; ++mode) {
        cudaTextureDesc rules{};
        for (auto& edge : rules.addressMode) edge = cudaTextureAddressMode(mode % 4);
        rules.normalizedCoords = mode / 4 % 2;
        rules.filterMode = cudaTextureFilterMode(mode / 8);
        rules.borderColor[0] = 7;
        show("line", Line, line, rules);
        show("plane", Plane, plane, rules);
        show("volume", Volume, volume, rules);
    }
    show("layers", Layers, arrayOf<float>(4, 3, cudaArrayLayered));
    cudaTextureDesc rules{};
    rules.normalizedCoords = 1;
    show("cube", Cube, arrayOf<float>(4, 6, cudaArrayCubemap), rules);
    show<short>("shorts", Plane, arrayOf<short>(4, 0));
    rules.readMode = cudaReadModeNormalizedFloat;
    show("bytes", Plane, arrayOf<unsigned char>(4, 0), rules);
    show("signed bytes", Plane, arrayOf<signed char>(4, 0), rules);
    show("floats as fractions", Plane, plane, rules);
    rules = {};
    rules.filterMode = cudaFilterModeLinear;
    show("filtered integers", Plane, arrayOf<int>(4, 0), rules);

    float* memory;
    cudaMalloc(&memory, 96 * sizeof(float));
    cudaMemcpy(memory, texels<float>().data(), 96 * sizeof(float), cudaMemcpyHostToDevice);
    cudaResourceDesc plain{cudaResourceTypeLinear};
    plain.res.linear = {memory, cudaCreateChannelDesc<float>(), 96 * sizeof(float)};
    show("linear", Fetch, plain);
    plain.resType = cudaResourceTypePitch2D;
    plain.res.pitch2D = {memory, cudaCreateChannelDesc<float>(), 5, 4, 64};
    show("pitched", Plane, plain);

    const cudaResourceDesc from = arrayOf<float>(4, 0, cudaArraySurfaceLoadStore), to = arrayOf<float>(4, 0, cudaArraySurfaceLoadStore);
    cudaSurfaceObject_t source, target;
    cudaCreateSurfaceObject(&source, &from);
    cudaCreateSurfaceObject(&target, &to);
    transpose<<<1, dim3(4, 4)>>>(source, target);
    show("transposed", Plane, to);
}
