#include "cuda/checks/BarrierCheck.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace ww::checks {

unsigned BarrierCheck::blockStarted(const sim::Block& block) {
    stateOf(m_sinceBarrier, block).clear();
    return m_context.kernel.guardedBarriers.empty() ? Nothing : Branches | OtherEvents;
}

void BarrierCheck::branched(const sim::Site& site, LaneMask taken) {
    if (!site.instruction.guardsBarrier) return;
    constexpr std::size_t lookBack = 16; // enough for the branches of one loop
    std::vector<Decision>& decisions = m_sinceBarrier[site.block.slot];
    for (Decision& last : decisions | std::views::reverse | std::views::take(lookBack)) {
        if (last.pc != site.pc || last.warp != site.warp.index) continue;
        if (last.lanes != site.lanes || last.taken != taken) break;
        ++last.times;
        return;
    }
    decisions.push_back({site.pc, site.warp.index, site.lanes, taken});
}

void BarrierCheck::barrierReleased(const sim::Block& block, const sim::BarrierRelease& release) {
    std::vector<Decision>& decisions = m_sinceBarrier[block.slot];
    if (!release.regular) {
        std::set<std::uint32_t> branches;
        for (const Decision& each : decisions) branches.insert(each.pc);
        for (const std::uint32_t branch : branches)
            for (const std::uint32_t barrier : m_context.kernel.guardedBarriers.at(branch))
                if (std::ranges::find(release.pcs, barrier) != release.pcs.end())
                    examine(block, branch, barrier);
    }
    decisions.clear();
}

// The branch split the block if two threads that came to it decided differently at the same round.
// A thread that merely came fewer times was parted from the others by some other branch.
void BarrierCheck::examine(const sim::Block& block, std::uint32_t branch, std::uint32_t barrier) {
    /// Rounds up to `end`, with the first thread that came to them and what it decided.
    struct Run {
        std::uint64_t end;
        std::uint32_t thread;
        bool taken;
    };
    std::vector<std::uint64_t> rounds(m_context.launch.threads());
    std::vector<Run> runs;
    for (const Decision& each : m_sinceBarrier[block.slot]) {
        if (each.pc != branch) continue;
        for (const std::uint32_t lane : Lanes{each.lanes}) {
            const std::uint32_t thread = block.warps[each.warp].thread(lane);
            const bool taken = hasLane(each.taken, lane);
            const std::uint64_t first = rounds[thread];
            const std::uint64_t end = rounds[thread] += each.times;
            if (runs.empty() || runs.back().end < end) runs.push_back({end, thread, taken});
            auto run = std::ranges::upper_bound(runs, first, {}, &Run::end);
            while (run->taken == taken && run->end < end) ++run;
            if (run->taken == taken) continue;

            const ptx::Kernel& kernel = m_context.kernel;
            const Place waitsAt = kernel.placeOf(kernel.code[barrier]);
            if (Finding* finding =
                    m_context.log.add(FindingKind::BarrierDivergence,
                                      {kernel.placeOf(kernel.code[branch]), waitsAt})) {
                finding->evidence = evidence::SplitBarrier{
                    m_context.actor(block.rank, run->thread, kernel.code[branch]),
                    m_context.actor(block.rank, thread, kernel.code[branch]), waitsAt};
                finding->moment = m_context.momentOf(block, {run->thread, thread});
            }
            return;
        }
    }
}

} // namespace ww::checks
