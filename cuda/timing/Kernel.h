#pragma once

#include "cuda/gpu/Buffer.h"
#include "cuda/gpu/Module.h"
#include "cuda/ptx/Kernel.h"
#include "cuda/support/Launch.h"
#include "cuda/support/Message.h"

namespace ww::gpu {

/// A kernel that the driver has compiled for the GPU.
class Kernel {
public:
    /// `text` is the program's own PTX, or an instrumented copy of it.
    Kernel(const ptx::Kernel& program, const std::string& text);

    /// Why this GPU would not take the launch, or nothing.
    [[nodiscard]] Message refusal(const Launch& launch) const;
    void launch(const Launch& launch, std::span<std::byte> parameters) const;

    [[nodiscard]] std::uint32_t registers() const { return attribute(CU_FUNC_ATTRIBUTE_NUM_REGS); }
    /// A __device__ or __constant__ variable, in the GPU's memory.
    [[nodiscard]] std::span<std::byte> variable(const std::string& symbol) const {
        return m_module.variable(symbol);
    }
    /// Gives the program's __device__ variables their first values again.
    void resetVariables() const;

private:
    struct SavedVariable {
        void* live = nullptr;
        Buffer initial;
    };

    [[nodiscard]] std::uint32_t attribute(CUfunction_attribute which) const;

    Module m_module;
    CUfunction m_function;
    std::vector<ptx::Parameter> m_parameters;
    std::vector<SavedVariable> m_variables;
    bool m_cooperative;
};

} // namespace ww::gpu
