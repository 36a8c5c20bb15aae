#include "cuda/support/Limits.h"

#include "cuda/support/Message.h"

#include <limits>

namespace ww {
namespace {

void requireAtMost(std::uint32_t side, std::uint32_t most, const char* name, Field field) {
    if (side == 0) throw Error(Engine::tr("%1 must be at least 1.").arg(name), field);
    if (side > most)
        throw Error(Engine::tr("%1 is %2; the limit is %3.").arg(name).arg(side).arg(most), field);
}

} // namespace

void validateBlock(const Dim3& block) {
    requireAtMost(block.y, limits::blockThreads, "blockDim.y", Field::Block);
    requireAtMost(block.z, 64, "blockDim.z", Field::Block);
    if (block.count() > limits::blockThreads)
        throw Error(Engine::tr("A block holds at most %1 threads, not %2.")
                        .arg(limits::blockThreads)
                        .arg(block.count()),
                    Field::Block);
    requireAtMost(block.x, limits::blockThreads, "blockDim.x", Field::Block);
}

void validateGrid(const Dim3& grid) {
    constexpr std::uint32_t maxBlocks = std::numeric_limits<std::int32_t>::max();
    requireAtMost(grid.x, maxBlocks, "gridDim.x", Field::Grid);
    requireAtMost(grid.y, 65535, "gridDim.y", Field::Grid);
    requireAtMost(grid.z, 65535, "gridDim.z", Field::Grid);
    if (grid.count() > maxBlocks)
        throw Error(Engine::tr("Warpwalk takes at most %1 blocks in a grid, not %2.")
                        .arg(maxBlocks)
                        .arg(grid.count()),
                    Field::Grid);
}

} // namespace ww
