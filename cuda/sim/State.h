#pragma once

#include "cuda/sim/Register.h"

#include <vector>

namespace ww::sim {

class Observer;

inline constexpr std::uint32_t barrierCount = 16;

/// Where the current function keeps its registers and its stack variables.
struct CallFrame {
    std::uint32_t firstRegister = 0;
    std::uint32_t stackBase = 0;
    std::uint32_t function = 0;

    bool operator==(const CallFrame&) const = default;
};

/// Lanes of a warp that are at the same instruction and move together.
struct Path {
    enum class State : std::uint8_t {
        Ready,
        Yielded, ///< has looped for a while with memory unchanged
        Stuck,   ///< provably loops until memory changes
        AtBarrier,
        AtWarpOperation,
    };

    std::uint32_t pc = 0;
    LaneMask lanes = 0;
    std::uint32_t reconvergence =
        ptx::nowhere; ///< the innermost place where it meets other lanes again
    CallFrame frame;
    State state = State::Ready;

    std::uint32_t idleLoops = 0; ///< since memory last changed
    std::uint64_t memoryVersion = 0;
    std::uint64_t loopHash = 0;

    [[nodiscard]] bool spins() const { return state == State::Yielded || state == State::Stuck; }
};

/// A branch's post-dominator or a call's return: lanes wait here for those they parted from.
struct Reconvergence {
    std::uint32_t pc = 0;
    std::uint32_t resume = 0;
    LaneMask expected = 0;
    LaneMask arrived = 0;
    std::uint32_t parent = ptx::nowhere;
    CallFrame frame;
};

struct Warp {
    std::uint32_t index = 0;
    std::uint32_t firstThread = 0;
    LaneMask alive = 0;
    std::vector<Path> paths; ///< the last ready one runs
    std::vector<Reconvergence> reconvergences;
    std::array<LaneMask, barrierCount> atBarrier{};
    std::vector<Register> registers;
    std::vector<std::byte> stack;

    [[nodiscard]] std::uint32_t thread(std::uint32_t lane) const { return firstThread + lane; }
    [[nodiscard]] std::vector<std::uint32_t> threads(LaneMask lanes) const {
        std::vector<std::uint32_t> all;
        for (const std::uint32_t lane : Lanes{lanes}) all.push_back(thread(lane));
        return all;
    }

    /// Lanes' stacks interleave in 16-byte pieces, so that all can grow at the end.
    static constexpr std::uint64_t stackIndex(std::uint32_t lane, std::uint64_t offset) {
        return (offset / 16 * lanesPerWarp + lane) * 16 + offset % 16;
    }
};

/// Bit k stands for warp k of a block.
using WarpMask = std::uint32_t;

struct Block {
    struct Barrier {
        WarpMask arrived = 0;
        std::uint32_t threadsWanted = 0; ///< 0 for all
        std::uint32_t votes = 0;
        std::uint32_t votesFor = 0;
    };

    std::uint64_t rank = 0;
    Dim3 index;
    std::uint32_t slot = 0; ///< small, and reused once the block is done: for observers' tables
    std::uint64_t tick = 0; ///< warp instructions run so far
    WarpMask liveWarps = 0;
    std::uint32_t nextWarp = 0;
    std::vector<Warp> warps;
    std::vector<std::byte> shared;
    std::array<Barrier, barrierCount> barriers{};
    /// Told before each instruction. A listener may add itself at any event, to start only then.
    mutable std::vector<Observer*> beforeEach;
};

} // namespace ww::sim
