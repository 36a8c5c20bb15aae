#pragma once

#include "cuda/gpu/Driver.h"

#include <cstdint>
#include <memory>

namespace ww::gpu {

/// Memory on the GPU.
class Buffer {
public:
    Buffer() = default;
    explicit Buffer(std::uint64_t bytes) : m_bytes(bytes) {
        void* memory = nullptr;
        check(cudaMalloc(&memory, bytes));
        m_memory.reset(memory);
    }

    [[nodiscard]] void* data() const { return m_memory.get(); }
    [[nodiscard]] std::uint64_t address() const { return reinterpret_cast<std::uint64_t>(data()); }
    [[nodiscard]] std::uint64_t bytes() const { return m_bytes; }

private:
    struct Free {
        void operator()(void* memory) const { cudaFree(memory); }
    };
    std::unique_ptr<void, Free> m_memory;
    std::uint64_t m_bytes = 0;
};

inline void copy(void* to, const void* from, std::uint64_t bytes) {
    check(cudaMemcpy(to, from, bytes, cudaMemcpyDefault));
}

} // namespace ww::gpu
