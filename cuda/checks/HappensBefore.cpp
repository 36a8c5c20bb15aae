#include "cuda/checks/HappensBefore.h"

#include <algorithm>
#include <ranges>

namespace ww::checks {
namespace {

/// Everyone in `members` learns what any of them knew, and that all of them have got to `time`.
template <typename RowOf> void pool(std::uint32_t members, std::uint32_t time, RowOf rowOf) {
    sim::PerLane<std::uint32_t> pooled{};
    for (const std::uint32_t member : Lanes{members})
        for (std::uint32_t other = 0; other < lanesPerWarp; ++other)
            pooled[other] =
                hasLane(members, other) ? time : std::max(pooled[other], rowOf(member)[other]);
    for (const std::uint32_t member : Lanes{members})
        std::ranges::copy(pooled, rowOf(member).begin());
}

} // namespace

void HappensBefore::merge(Knowledge& into, const Knowledge& from) {
    for (const auto& [channel, length] : from) into[channel] = std::max(into[channel], length);
}

void HappensBefore::startBlock(const sim::Block& block) {
    BlockClocks& clocks = stateOf(m_blocks, block);
    clocks = {.warps = std::move(clocks.warps)};
    clocks.warps.clear();
    clocks.warps.resize(block.warps.size());
}

void HappensBefore::passBarrier(const sim::Block& block, const sim::BarrierRelease& release) {
    BlockClocks& clocks = m_blocks[block.slot];
    ++clocks.clock;
    Knowledge pooled;
    for (const std::uint32_t warp : Lanes{release.warps}) merge(pooled, clocks.warps[warp].known);
    for (const std::uint32_t warp : Lanes{release.warps}) {
        if (!pooled.empty()) clocks.warps[warp].known = pooled;
        clocks.warps[warp].allLanes = clocks.clock;
    }
    if (!release.wholeBlock) {
        pool(release.warps, clocks.clock, [&](std::uint32_t warp) -> std::vector<Time>& {
            clocks.warps[warp].otherWarps.resize(lanesPerWarp);
            return clocks.warps[warp].otherWarps;
        });
        return;
    }
    clocks.allThreads = clocks.clock;
    // Threads fence, the block meets, and one thread then signals for them all.
    for (std::size_t scope = 0; scope < 2; ++scope)
        if (clocks.fencedSinceBarrier[scope]) clocks.fenced[scope] = clocks.clock;
    clocks.fencedSinceBarrier = {};
}

void HappensBefore::meetInWarp(const sim::Exchange& exchange) {
    const sim::Site& site = exchange.parties[0];
    BlockClocks& clocks = m_blocks[site.block.slot];
    WarpClocks& warp = clocks.warps[site.warp.index];
    const bool everyone = (site.warp.alive & ~exchange.lanes) == 0;
    ++clocks.clock;
    if (site.instruction.opcode != ptx::Opcode::WarpSync) {
        if (everyone) warp.readsOfAllLanes = clocks.clock;
    } else if (everyone) {
        warp.allLanes = clocks.clock;
    } else {
        warp.laneToLane.resize(lanesPerWarp);
        pool(exchange.lanes, clocks.clock,
             [&](std::uint32_t lane) -> auto& { return warp.laneToLane[lane]; });
    }
}

void HappensBefore::fence(const sim::Site& site) {
    BlockClocks& clocks = m_blocks[site.block.slot];
    WarpClocks& warp = clocks.warps[site.warp.index];
    ++clocks.clock;
    for (std::size_t scope = 0; scope < (site.instruction.blockScope ? 1 : 2); ++scope) {
        warp.fenced[scope] = clocks.clock;
        warp.blockFenced[scope] = clocks.allThreads;
        clocks.fencedSinceBarrier[scope] = true;
    }
}

void HappensBefore::release(const sim::Site& site, std::uint64_t location) {
    const BlockClocks& clocks = m_blocks[site.block.slot];
    const WarpClocks& warp = clocks.warps[site.warp.index];
    if (warp.fenced[0] == 0 && clocks.fenced[0] == 0) return;
    const auto [entry, added] = m_channelAt.try_emplace(location, m_channels.size());
    if (added) m_channels.emplace_back();
    Channel& channel = m_channels[entry->second];
    merge(channel.inherited, warp.known);

    const Release made{channel.length,
                       site.warp.index,
                       warp.fenced,
                       {std::max(warp.blockFenced[0], clocks.fenced[0]),
                        std::max(warp.blockFenced[1], clocks.fenced[1])},
                       clocks.clock};
    std::vector<Release>& earlier =
        channel.byBlock[static_cast<std::uint32_t>(site.block.rank + 1)];
    if (!earlier.empty() && earlier.back().warp == made.warp &&
        earlier.back().ofWarp == made.ofWarp && earlier.back().ofBlock == made.ofBlock)
        return;
    earlier.push_back(made);
    ++channel.length;
}

void HappensBefore::acquire(const sim::Site& site, std::uint64_t location) {
    const auto entry = m_channelAt.find(location);
    if (entry == m_channelAt.end()) return;
    Knowledge& known = m_blocks[site.block.slot].warps[site.warp.index].known;
    merge(known, m_channels[entry->second].inherited);
    known[entry->second] = m_channels[entry->second].length;
}

bool HappensBefore::handedOver(const AccessRecord& earlier, std::uint32_t itsWarp, bool sameBlock,
                               const Knowledge& known) const {
    const std::size_t scope = sameBlock ? 0 : 1;
    for (const auto& [channel, length] : known) {
        const auto releases = m_channels[channel].byBlock.find(earlier.block);
        if (releases == m_channels[channel].byBlock.end()) continue;
        for (const Release& each : std::views::reverse(releases->second)) {
            if (each.madeAt <= earlier.time) break; // or every spin on a lock would read them all
            if (each.position >= length) continue;
            if (earlier.time < each.ofBlock[scope]) return true;
            if (itsWarp == each.warp && earlier.time < each.ofWarp[scope]) return true;
        }
    }
    return false;
}

bool HappensBefore::ordered(const AccessRecord& earlier, bool wasRead, const AccessRecord& now,
                            const sim::Block& block) const {
    if (plainlyOrdered(earlier, now, block)) return true;
    const WarpClocks& warp = m_blocks[block.slot].warps[now.warp];
    const bool sameBlock = earlier.block == now.block;
    if (sameBlock && earlier.warp != now.warp) {
        if (!warp.otherWarps.empty() && earlier.time < warp.otherWarps[earlier.warp]) return true;
    } else if (sameBlock && (m_schedule == Schedule::Lockstep || earlier.time < warp.allLanes ||
                             (wasRead && earlier.time < warp.readsOfAllLanes) ||
                             (!warp.laneToLane.empty() &&
                              earlier.time < warp.laneToLane[now.lane][earlier.lane]))) {
        return true;
    }
    return handedOver(earlier, earlier.warp, sameBlock, warp.known);
}

} // namespace ww::checks
