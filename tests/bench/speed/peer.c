// The same workloads through OpenCL. It is run in this folder.
#define CL_TARGET_OPENCL_VERSION 200
#include "host.h"

#include <CL/cl.h>

static const char* source = "#define KERNEL kernel\n#define GLOBAL global\n#define SHARED local\n"
    "#define BARRIER barrier(CLK_LOCAL_MEM_FENCE)\n#define INCREMENT(cell) atomic_inc(cell)\n"
    "#define THREAD_X (int)get_local_id(0)\n#define THREAD_Y (int)get_local_id(1)\n"
    "#define BLOCK_X (int)get_group_id(0)\n#define BLOCK_Y (int)get_group_id(1)\n#include \"kernels.h\"\n";

int main(int count, char** words) {
    if (count != 4) return 2;
    Work work = workFor(words);
    cl_platform_id platform;
    cl_device_id device;
    if (clGetPlatformIDs(1, &platform, NULL) || clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, NULL)) return 1;
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    if (clBuildProgram(program, 1, &device, "-I .", NULL, NULL)) return 1;
    cl_kernel kernel = clCreateKernel(program, words[1], NULL);
    cl_mem in = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, work.bytes, work.data, NULL);
    cl_mem out = clCreateBuffer(context, CL_MEM_READ_WRITE, work.bytes, NULL, NULL);
    const float zero = 0;
    clEnqueueFillBuffer(queue, out, &zero, sizeof zero, 0, work.bytes, 0, NULL, NULL);
    clSetKernelArg(kernel, 0, sizeof in, &in);
    clSetKernelArg(kernel, 1, sizeof out, &out);
    clSetKernelArg(kernel, 2, sizeof work.n, &work.n);
    const size_t threads[2] = {work.grid[0] * work.block[0], work.grid[1] * work.block[1]};
    for (int round = 0; round < work.rounds; ++round)
        if (clEnqueueNDRangeKernel(queue, kernel, 2, NULL, threads, work.block, 0, NULL, NULL)) return 1;
    if (clEnqueueReadBuffer(queue, out, CL_TRUE, 0, work.bytes, work.data, 0, NULL, NULL)) return 1;
    printTotal(&work);
}
