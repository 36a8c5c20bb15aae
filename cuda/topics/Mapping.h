#pragma once

#include "cuda/support/Launch.h"

#include <optional>
#include <vector>

namespace ww {

enum class MappingKernel : std::uint8_t { Vector, Matrix, Volume, GridStride };
inline constexpr Names<MappingKernel, 4> mappingKernelNames{
    {"vector", "matrix", "volume", "grid_stride"}};

/// Of threads, and of elements: each needs a pixel or two.
inline constexpr std::uint32_t maxMapped = 1 << 16;

/// What is left out takes the value of the kernel's example; a grid then covers the elements.
struct MappingQuestion {
    MappingKernel kernel = MappingKernel::Vector;
    std::optional<Dim3> size;
    std::optional<Dim3> block;
    std::optional<Dim3> grid;
};

/// Which thread of c = a + b stored which element. Threads are numbered block by block.
struct Mapping {
    MappingKernel kernel = MappingKernel::Vector;
    std::string file;
    Dim3 size;
    Launch launch;
    std::vector<std::vector<std::uint32_t>> elementsOf; ///< by thread, in order
    std::vector<std::vector<std::uint32_t>> threadsOf;  ///< by element
    std::vector<std::uint32_t> roundOf;                 ///< by element: 0 for a thread's first
    std::vector<std::int32_t> a, b, c;

    std::uint32_t rounds = 0; ///< the most elements of one thread
    std::uint32_t stoppedThreads = 0;
    std::uint32_t divergentWarps = 0; ///< hold both stopped and working threads
    std::uint32_t missedElements = 0;
    std::uint32_t repeatedElements = 0;

    [[nodiscard]] std::uint32_t threads() const { return elementsOf.size(); }
    [[nodiscard]] std::uint32_t elements() const { return threadsOf.size(); }
    [[nodiscard]] std::uint32_t blockOf(std::uint32_t thread) const {
        return thread / launch.threads();
    }
    [[nodiscard]] std::uint32_t rankOf(std::uint32_t thread) const {
        return thread % launch.threads();
    }
    [[nodiscard]] Dim3 blockIdx(std::uint32_t thread) const {
        return launch.grid.coordinatesOf(blockOf(thread));
    }
    [[nodiscard]] Dim3 threadIdx(std::uint32_t thread) const {
        return launch.block.coordinatesOf(rankOf(thread));
    }
    /// blockIdx * blockDim + threadIdx
    [[nodiscard]] Dim3 positionOf(std::uint32_t thread) const {
        const Dim3 outer = blockIdx(thread);
        const Dim3 inner = threadIdx(thread);
        return {outer.x * launch.block.x + inner.x, outer.y * launch.block.y + inner.y,
                outer.z * launch.block.z + inner.z};
    }
};

constexpr int dimensionsOf(MappingKernel kernel) {
    if (kernel == MappingKernel::Volume) return 3;
    return kernel == MappingKernel::Matrix ? 2 : 1;
}

} // namespace ww
