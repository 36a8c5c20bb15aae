#pragma once

#include "cuda/gpu/Module.h"
#include "cuda/topics/TopicKernels.h"

#include <array>

namespace ww::gpu {

/// A kernel of a topic page, on the GPU.
class TopicKernel {
public:
    /// What stands between <<< and >>>.
    struct Shape {
        std::uint32_t blocks = 1;
        std::uint32_t threads = 1;
        std::uint32_t sharedBytes = 0;
        cudaStream_t stream = nullptr;
    };

    TopicKernel(Compiler& compiler, std::string_view file, const std::string& name)
        : m_module(compileTopicKernel(compiler, file, name).ptx),
          m_function(m_module.function(name)) {}

    /// Each argument must have exactly its parameter's size: nothing can check that.
    template <typename... Arguments> void launch(const Shape& shape, Arguments... arguments) const {
        std::array<void*, sizeof...(Arguments)> each{&arguments...};
        check(driver().launch(m_function, shape.blocks, 1, 1, shape.threads, 1, 1,
                              shape.sharedBytes, shape.stream, each.data(), nullptr));
    }

    [[nodiscard]] std::uint32_t blocksPerSm(std::uint32_t threads) const {
        int blocks = 0;
        check(driver().blocksPerSm(&blocks, m_function, static_cast<int>(threads), 0));
        return blocks;
    }

    [[nodiscard]] CUfunction function() const { return m_function; }

private:
    Module m_module;
    CUfunction m_function;
};

} // namespace ww::gpu
