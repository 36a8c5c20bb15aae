#pragma once

#include "cuda/sim/Observer.h"
#include "cuda/trace/Counters.h"

#include <set>

namespace ww::test {

/// Races and counts straight from their definitions, for kernels of 4-byte accesses whose barriers
/// every thread of the block or the warp reaches. It keeps every access, and compares every pair.
class ReferenceChecker : public sim::Observer {
public:
    void barrierReleased(const sim::Block& block, const sim::BarrierRelease&) override {
        ++m_barriers[block.rank];
    }
    void exchanged(const sim::Exchange& exchange) override {
        ++m_warpBarriers[{exchange.parties[0].block.rank, exchange.parties[0].warp.index}];
    }

    void accessed(const sim::Site& site, const sim::Access& access) override {
        const std::uint64_t block = site.block.rank;
        const ptx::Opcode opcode = site.instruction.opcode;
        const bool shared = access.shared != 0;
        std::set<std::uint64_t> sectors;
        std::map<std::uint64_t, std::set<std::uint64_t>> wordsByBank;
        for (const std::uint32_t lane : Lanes{site.lanes}) {
            const std::uint64_t offset = access.offsetOf(lane);
            sectors.insert(offset / sectorBytes);
            wordsByBank[offset / bankBytes % bankCount].insert(offset);
            const Touch now{block,
                            site.warp.index,
                            lane,
                            m_barriers[block],
                            m_warpBarriers[{block, site.warp.index}],
                            opcode};
            std::vector<Touch>& earlier =
                m_touches[{shared ? block : access.allocation(lane).address, offset}];
            for (const Touch& other : earlier)
                if (races(other, now))
                    found.insert(shared ? FindingKind::SharedRace : FindingKind::GlobalRace);
            earlier.push_back(now);
        }
        std::uint64_t wavefronts = 0;
        for (const auto& [bank, words] : wordsByBank)
            wavefronts = std::max<std::uint64_t>(wavefronts, words.size());
        const bool loads = opcode == ptx::Opcode::Load;
        if (opcode == ptx::Opcode::Atomic) {
            counters.atomics += laneCount(site.lanes);
        } else if (shared) {
            (loads ? counters.sharedLoadWavefronts : counters.sharedStoreWavefronts) += wavefronts;
            counters.sharedBankConflicts += wavefronts - 1;
        } else {
            (loads ? counters.globalLoadSectors : counters.globalStoreSectors) += sectors.size();
        }
    }

    std::set<FindingKind> found;
    Counters counters;

private:
    struct Touch {
        std::uint64_t block;
        std::uint32_t warp;
        std::uint32_t lane;
        int barriers;
        int warpBarriers;
        ptx::Opcode opcode;
    };

    static bool races(const Touch& a, const Touch& b) {
        if (a.opcode == b.opcode && a.opcode != ptx::Opcode::Store) return false;
        if (a.block != b.block) return true;
        if (a.barriers != b.barriers) return false;
        return a.warp != b.warp || (a.lane != b.lane && a.warpBarriers == b.warpBarriers);
    }

    std::map<std::uint64_t, int> m_barriers;
    std::map<std::pair<std::uint64_t, std::uint32_t>, int> m_warpBarriers;
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::vector<Touch>> m_touches;
};

} // namespace ww::test
