#include <cuda.h>
#include <nvrtc.h>
#include <vector>
int main() {
    nvrtcProgram program; size_t bytes; const char* arch = "-arch=sm_90";
    nvrtcCreateProgram(&program, "extern \"C\" __global__ void k(int x, int* p) { *p = 6 * x; }", 0, 0, 0, 0);
    nvrtcCompileProgram(program, 1, &arch); nvrtcGetCUBINSize(program, &bytes);
    std::vector<char> image(bytes); nvrtcGetCUBIN(program, image.data());
    CUmodule module; CUfunction k; CUdeviceptr p; int x = 7; void* arguments[] = {&x, &p};
    cuInit(0); cuModuleLoadData(&module, image.data()); cuModuleGetFunction(&k, module, "k");
    cuMemAlloc(&p, 4); cuLaunchKernel(k, 1, 1, 1, 1, 1, 1, 0, 0, arguments, 0);
    cuMemcpyDtoH(&x, p, 4); cuMemFree(p);
    return x;
}
