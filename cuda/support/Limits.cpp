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

void requireStaticSharedFits(std::uint32_t bytes) {
    if (bytes > limits::defaultSharedBytes)
        throw Error(
            Engine::tr("The kernel has %1 bytes of static shared memory. No GPU allows more "
                       "than %2, so nvcc would not build it for one.")
                .arg(bytes)
                .arg(limits::defaultSharedBytes));
}

void requireRegistersFit(std::uint32_t registers, std::uint32_t threads) {
    // An SM has four parts of 16,384 registers, which warps get in units of 8 a thread.
    const std::uint64_t most =
        4 * (16384 / (roundUp(std::max(registers, 1U), 8) * lanesPerWarp)) * lanesPerWarp;
    if (threads > most)
        throw Error(Engine::tr("The kernel needs %1 registers a thread, so a GPU has room for at "
                               "most %2 threads a block, "
                               "not %3. Use fewer, or __launch_bounds__(%3).")
                        .arg(registers)
                        .arg(most)
                        .arg(threads),
                    Field::Block);
}

std::optional<std::uint32_t> registersIn(const std::string& log, const std::string& entry) {
    constexpr std::string_view used = ": Used ";
    const std::size_t at = log.find(used, log.find("entry function '" + entry + "'"));
    if (at == std::string::npos) return std::nullopt;
    return std::stoul(log.substr(at + used.size(), 4));
}

} // namespace ww
