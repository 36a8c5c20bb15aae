#include "cuda/gpu/Module.h"

#include "cuda/support/Message.h"

#include <array>
#include <bit>

namespace ww::gpu {

Module::Module(const std::string& ptx) {
    std::array<char, 1024> log{};
    std::array options{CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    // The driver takes numbers in place of pointers.
    std::array<void*, 2> values{log.data(), reinterpret_cast<void*>(log.size() - 1)};
    CUmodule module = nullptr;
    const CUresult status =
        driver().loadModule(&module, ptx.c_str(), options.size(), options.data(), values.data());
    if (status != CUDA_SUCCESS && log[0] != 0)
        throw Error(Engine::tr("The driver cannot compile this kernel for the GPU: %1")
                        .arg(std::string(log.data())));
    check(status);
    m_module.reset(module);
}

CUfunction Module::function(const std::string& entry) const {
    CUfunction found = nullptr;
    check(driver().findFunction(&found, m_module.get(), entry.c_str()));
    return found;
}

std::span<std::byte> Module::variable(const std::string& symbol) const {
    CUdeviceptr address = 0;
    std::size_t bytes = 0;
    const CUresult status = driver().findVariable(&address, &bytes, m_module.get(), symbol.c_str());
    if (status == CUDA_ERROR_NOT_FOUND) return {}; // the driver drops unused ones
    check(status);
    return {std::bit_cast<std::byte*>(address), bytes};
}

} // namespace ww::gpu
