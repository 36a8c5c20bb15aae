#pragma once

#include "cuda/gpu/Driver.h"

#include <memory>
#include <span>
#include <string>

namespace ww::gpu {

/// PTX that the driver has compiled for the GPU.
class Module {
public:
    explicit Module(const std::string& ptx);

    [[nodiscard]] CUfunction function(const std::string& entry) const;
    /// A __device__ or __constant__ variable, in the GPU's memory.
    [[nodiscard]] std::span<std::byte> variable(const std::string& symbol) const;

private:
    struct Unload {
        void operator()(CUmod_st* module) const { driver().unloadModule(module); }
    };
    std::unique_ptr<CUmod_st, Unload> m_module;
};

} // namespace ww::gpu
