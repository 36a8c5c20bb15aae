#pragma once

#include "cuda/sim/Observer.h"
#include "cuda/support/PageCache.h"

#include <deque>
#include <stop_token>
#include <unordered_map>

namespace ww::checks {

/// Shows quickly that one core's blocks have no race, or else raises a doubt for RaceDetector to
/// settle. It knows of no order but that of a whole block's barriers, and wants one block at a
/// time.
class RaceScreen : public sim::Observer {
public:
    /// `writable` as for RaceDetector.
    RaceScreen(const sim::Context& context,
               std::optional<std::vector<const sim::Allocation*>> writable, bool screensShared,
               std::stop_source doubts);

    unsigned blockStarted(const sim::Block& block) override;
    void blockFinished(const sim::Block& block) override;
    void accessed(const sim::Site& site, const sim::Access& access) override;
    void barrierReleased(const sim::Block& block, const sim::BarrierRelease& release) override;

    [[nodiscard]] bool doubtsShared() const { return m_doubtsShared; }

private:
    /// A bit for each cell of a group. A cell is as wide as the kernel's narrowest access.
    using Cells = std::uint64_t;
    static constexpr std::uint32_t cellsPerGroup = 64;
    /// The cells that were loaded, stored, and updated by atomics.
    using Uses = std::array<Cells, 3>;
    using Kind = std::size_t; ///< into those

    struct Group {
        std::uint64_t interval = 0; ///< between barriers, for which the next three hold
        Uses uses{};
        Cells crowded = 0; ///< used by more than one thread
        std::array<std::uint16_t, cellsPerGroup> users;
    };
    struct Past;
    /// A group of global memory that the current block uses.
    struct GlobalGroup : Group {
        Uses ofBlock{};
        Past* past = nullptr;
    };
    /// What earlier blocks did to a group.
    struct Past {
        Uses uses{};
        GlobalGroup* current = nullptr;
    };
    using PastPage = std::array<Past, 16>;

    struct DeferredLoad {
        const sim::LanePattern* pattern;
        std::uint32_t lowest;
        std::uint16_t firstThread;
        std::uint16_t bytes;
    };

    /// The cells of `uses` that another thread may not use in this way.
    static Cells barredTo(Kind kind, const Uses& uses);
    /// These return whether there may be a race. Each thread from `thread` on takes `each` cells.
    bool enter(Group& group, std::uint32_t first, std::uint32_t count, std::uint32_t thread,
               std::uint32_t each, Kind kind) const;
    template <bool shared>
    bool visit(std::uint64_t address, std::uint32_t bytes, std::uint32_t threads,
               std::uint32_t thread, Kind kind);
    template <bool shared>
    bool visit(const sim::LanePattern& pattern, std::uint64_t lowest, std::uint32_t bytes,
               std::uint32_t firstThread, Kind kind);
    bool visitShared(const sim::Site& site, const sim::Access& access, Kind kind);
    bool visitGlobal(const sim::Site& site, const sim::Access& access, Kind kind);
    GlobalGroup& globalGroup(std::uint64_t number);
    void beginInterval();

    std::optional<std::vector<const sim::Allocation*>> m_writable;
    bool m_screensShared;
    std::stop_source m_doubts;
    int m_sharedGrainShift;
    int m_globalGrainShift;
    std::uint64_t m_interval = 0;
    bool m_doubtsShared = false;

    std::vector<Group> m_shared;
    /// Loads can race only if something stores in their interval, so until then they wait here.
    std::vector<DeferredLoad> m_deferred;
    bool m_sharedWritten = false;

    std::deque<GlobalGroup> m_global;
    std::size_t m_globalInUse = 0;
    std::unordered_map<std::uint64_t, PastPage> m_past;
    PageCache<PastPage> m_pastCache;
};

} // namespace ww::checks
