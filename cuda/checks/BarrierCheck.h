#pragma once

#include "cuda/sim/Observer.h"

namespace ww::checks {

/// Reports a barrier inside a branch that splits the block and reconverges before the kernel's
/// exit.
class BarrierCheck : public sim::Observer {
public:
    explicit BarrierCheck(const sim::Context& context) : m_context(context) {}

    unsigned blockStarted(const sim::Block& block) override;
    void branched(const sim::Site& site, LaneMask taken) override;
    void barrierReleased(const sim::Block& block, const sim::BarrierRelease& release) override;

private:
    struct Decision {
        std::uint32_t pc;
        std::uint32_t warp;
        LaneMask lanes;
        LaneMask taken;
        std::uint64_t times = 1; ///< in a row
    };

    void examine(const sim::Block& block, std::uint32_t branch, std::uint32_t barrier);

    const sim::Context& m_context;
    std::vector<std::vector<Decision>> m_sinceBarrier; ///< by block slot
};

} // namespace ww::checks
