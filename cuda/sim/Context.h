#pragma once

#include "cuda/findings/FindingLog.h"
#include "cuda/ptx/Kernel.h"
#include "cuda/sim/Allocation.h"
#include "cuda/sim/State.h"

namespace ww::sim {

/// One launch, as the interpreter and all its observers know it.
struct Context {
    Context(const ptx::Kernel& launched, const Launch& shape, FindingLog& findings);

    const ptx::Kernel& kernel;
    Launch launch;
    FindingLog& log;
    std::vector<Allocation> sharedArrays; ///< in the kernel's order
    std::uint32_t sharedBytes = 0;        ///< of a block, static and dynamic

    /// Observers keep one record for this many bytes of a space: the narrowest access to it, and
    /// at most a word.
    [[nodiscard]] std::uint32_t grainOf(ptx::Space space) const;

    [[nodiscard]] evidence::Actor actor(std::uint64_t block, std::uint32_t thread,
                                        const ptx::Instruction& instruction) const;
    [[nodiscard]] Moment momentOf(const Block& block, std::vector<std::uint32_t> threads) const {
        return {{log.launch(), block.rank}, std::move(threads), {}, {}, block.tick};
    }
};

/// An observer's record for a block, by the block's slot.
template <typename State> State& stateOf(std::vector<State>& states, const Block& block) {
    if (states.size() <= block.slot) states.resize(block.slot + 1);
    return states[block.slot];
}

} // namespace ww::sim
