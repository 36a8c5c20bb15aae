#pragma once

#include "cuda/checks/ByteSet.h"
#include "cuda/sim/Observer.h"

#include <set>

namespace ww::checks {

/// The global memory that a launch or a copy uses.
struct MemoryUse {
    ByteSet read;
    ByteSet written;
    ByteSet changed; ///< those of the written that got a new value
    ByteSet updated; ///< by atomics

    [[nodiscard]] bool empty() const { return read.empty() && written.empty() && updated.empty(); }
};

/// Gathers that of a launch.
class MemoryUseRecorder : public sim::Observer {
public:
    unsigned blockStarted(const sim::Block&) override { return GlobalAccesses | OtherEvents; }
    void accessed(const sim::Site& site, const sim::Access& access) override;
    void sampled(const sim::Site& site, std::uint32_t lane, const sim::Allocation& allocation,
                 std::uint64_t offset, std::uint32_t bytes) override;

    /// Where set, loads from any other allocation are left out.
    std::optional<std::vector<const sim::Allocation*>> only;
    MemoryUse use;
    std::set<const sim::Allocation*> targets; ///< that it wrote to

private:
    ByteSet::Filler m_read{use.read};
    ByteSet::Filler m_written{use.written};
    ByteSet::Filler m_changed{use.changed};
    ByteSet::Filler m_updated{use.updated};
    const sim::Allocation* m_lastTarget = nullptr;
};

} // namespace ww::checks
