// Runs every instruction form on a GPU and prints its answers, for
// tests/data/hardware/answers.txt.

#include "tests/cuda/sim/InstructionForms.h"

#include <cuda.h>
#include <dlfcn.h>

#include <array>
#include <iostream>

namespace {

/// Calls the driver, which is loaded at run time so that this builds where there is none.
template <typename Function, typename... Arguments>
void call(const char* name, Arguments... arguments) {
    static void* const driver = dlopen("libcuda.so.1", RTLD_NOW);
    if (!driver) throw std::runtime_error("there is no NVIDIA driver");
    if (const CUresult result = reinterpret_cast<Function*>(dlsym(driver, name))(arguments...))
        throw std::runtime_error(std::string(name) + " failed with " + std::to_string(result));
}

#define WARPWALK_NAME(function) #function
#define DRIVER(function, ...) call<decltype(function)>(WARPWALK_NAME(function), __VA_ARGS__)

void answer(const ww::test::InstructionForm& form, CUdeviceptr in, CUdeviceptr out) {
    const std::vector<std::uint64_t> operands = form.operands();
    std::vector<std::uint64_t> results(operands.size() / 3);
    CUmodule module = nullptr;
    CUfunction kernel = nullptr;
    std::array<void*, 2> parameters{&in, &out};
    DRIVER(cuModuleLoadData, &module, form.ptx().c_str());
    DRIVER(cuModuleGetFunction, &kernel, module, "form");
    DRIVER(cuMemcpyHtoD, in, operands.data(), 8 * operands.size());
    DRIVER(cuMemsetD8, out, 0, 8 * results.size());
    DRIVER(cuLaunchKernel, kernel, results.size() / 32, 1, 1, 32, 1, 1, 0, nullptr,
           parameters.data(), nullptr);
    DRIVER(cuMemcpyDtoH, results.data(), out, 8 * results.size());
    DRIVER(cuModuleUnload, module);
    std::cout << form.code << '\t' << std::hex;
    for (const std::uint64_t result : results) std::cout << ' ' << result;
    std::cout << '\n';
}

} // namespace

int main() {
    try {
        std::array<char, 128> name{};
        CUcontext context = nullptr;
        CUdeviceptr memory = 0;
        constexpr std::size_t half = 1 << 16;
        DRIVER(cuInit, 0);
        DRIVER(cuDeviceGetName, name.data(), name.size(), 0);
        DRIVER(cuDevicePrimaryCtxRetain, &context, 0);
        DRIVER(cuCtxSetCurrent, context);
        DRIVER(cuMemAlloc, &memory, 2 * half);
        std::cout << "# Written by ask_hardware on an " << name.data() << '\n';
        for (const ww::test::InstructionForm& form : ww::test::instructionForms())
            answer(form, memory, memory + half);
    } catch (const std::runtime_error& error) {
        std::cerr << "ask_hardware: " << error.what() << '\n';
        return 3;
    }
}
