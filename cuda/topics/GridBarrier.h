#pragma once

#include "cuda/support/Names.h"

#include <cstdint>
#include <vector>

namespace ww {

/// A grid in which every block needs a value from every other, on a very small GPU.
struct GridBarrier {
    enum class Method : std::uint8_t { Spin, TwoLaunches, Cooperative };
    static constexpr Names<Method, 3> methodNames{{"spin", "two-launches", "cooperative"}};

    Method method = Method::Spin;
    std::uint32_t sms = 0;
    std::uint32_t blocksPerSm = 0;
    std::uint32_t blocks = 0;

    [[nodiscard]] std::uint32_t resident() const { return sms * blocksPerSm; }
    [[nodiscard]] const char* file() const {
        constexpr std::array files{"hardware/spin_barrier.cu", "hardware/two_launches.cu",
                                   "hardware/cooperative.cu"};
        return files.at(static_cast<std::size_t>(method));
    }
};

/// What the interpreter saw it do. Blocks that are resident together take their steps together.
struct GridBarrierRun {
    enum class Act : std::uint8_t { Launch, Start, Write, Arrive, Sum, Retire, Deadlock, Refuse };
    struct Step {
        Act act = Act::Launch;
        std::uint32_t launch = 0;
        std::vector<std::uint32_t> blocks; ///< that do it
        std::vector<int> lines;
    };

    GridBarrier setup;
    std::vector<Step> steps;
    /// As the last launch left them.
    std::vector<std::int32_t> part;
    std::vector<std::int32_t> total;

    /// Whether a block has done this by the end of a step, in any launch.
    [[nodiscard]] bool hasDone(std::uint32_t block, Act act, int step) const;
    /// By the end of a step, in that step's launch. It is Launch for a block that is still queued.
    [[nodiscard]] Act lastAct(std::uint32_t block, int step) const;
};

} // namespace ww
