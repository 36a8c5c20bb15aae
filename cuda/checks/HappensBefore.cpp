#include "cuda/checks/HappensBefore.h"

#include <algorithm>
#include <ranges>
#include <utility>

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
    constexpr std::size_t mostAtHand = 8;
    for (const auto& [channel, length] : from.recent)
        into.recent[channel] = std::max(into.recent[channel], length);
    for (const std::uint32_t piece : from.older)
        if (std::ranges::count(into.older, piece) == 0) into.older.push_back(piece);
    if (into.recent.size() + into.older.size() > mostAtHand) {
        m_archive.push_back({std::move(into)});
        into = {{}, {static_cast<std::uint32_t>(m_archive.size() - 1)}};
    }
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
        if (!m_channels.empty()) clocks.warps[warp].known = pooled;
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
    if (std::exchange(clocks.hasNewFence, false))
        clocks.pooled = poolFences(clocks, 0, clocks.fences.size());
}

HappensBefore::Pooled HappensBefore::poolFences(const BlockClocks& clocks, std::uint32_t first,
                                                std::uint32_t end) {
    std::vector<Scoped> covered(clocks.fences.size());
    for (std::size_t scope = 0; scope < 2; ++scope) {
        sim::PerLane<Time> ofWarps{};
        Time ofBlock = 0;
        for (std::uint32_t thread = first; thread < end; ++thread) {
            const Fence& fence = clocks.fences[thread];
            ofWarps[thread / lanesPerWarp] =
                std::max(ofWarps[thread / lanesPerWarp], fence.ofWarp[scope]);
            ofBlock = std::max(ofBlock, fence.ofBlock[scope]);
            covered[thread][scope] = fence.ofThread[scope];
        }
        for (std::uint32_t thread = 0; thread < covered.size(); ++thread)
            covered[thread][scope] =
                std::max({covered[thread][scope], ofWarps[thread / lanesPerWarp], ofBlock});
    }
    return std::make_shared<const std::vector<Scoped>>(std::move(covered));
}

void HappensBefore::meetInWarp(const sim::Exchange& exchange) {
    const sim::Site& site = exchange.parties[0];
    BlockClocks& clocks = m_blocks[site.block.slot];
    WarpClocks& warp = clocks.warps[site.warp.index];
    ++clocks.clock;
    if (std::exchange(warp.hasNewFence, false))
        warp.pooled = poolFences(clocks, site.warp.index * lanesPerWarp,
                                 (site.warp.index + 1) * lanesPerWarp);
    if ((site.warp.alive & ~exchange.lanes) == 0) {
        warp.allLanes = clocks.clock;
        return;
    }
    warp.laneToLane.resize(lanesPerWarp);
    pool(exchange.lanes, clocks.clock,
         [&](std::uint32_t lane) -> auto& { return warp.laneToLane[lane]; });
}

void HappensBefore::fence(const sim::Site& site) {
    BlockClocks& clocks = m_blocks[site.block.slot];
    WarpClocks& warp = clocks.warps[site.warp.index];
    ++clocks.clock;
    clocks.fences.resize(clocks.warps.size() * lanesPerWarp);
    clocks.hasNewFence = warp.hasNewFence = true;
    for (const std::uint32_t lane : Lanes{site.lanes}) {
        Fence& fence = clocks.fences[site.warp.index * lanesPerWarp + lane];
        // After part of a warp has met, the latest such meeting is taken to have joined it all.
        const Time met = warp.laneToLane.empty() ? 0 : std::ranges::max(warp.laneToLane[lane]);
        for (std::size_t scope = 0; scope < (site.instruction.blockScope ? 1 : 2); ++scope) {
            fence.ofThread[scope] = clocks.clock;
            fence.ofWarp[scope] =
                m_schedule == Schedule::Lockstep ? clocks.clock : std::max(warp.allLanes, met);
            fence.ofBlock[scope] = clocks.allThreads;
        }
    }
}

void HappensBefore::release(const sim::Site& site, std::uint32_t lane, std::uint64_t location) {
    const BlockClocks& clocks = m_blocks[site.block.slot];
    if (clocks.fences.empty()) return;
    const WarpClocks& warp = clocks.warps[site.warp.index];
    const std::uint32_t thread = site.warp.index * lanesPerWarp + lane;
    if (clocks.fences[thread] == Fence{} && !warp.pooled && !clocks.pooled) return;
    const auto [entry, added] = m_channelAt.try_emplace(location, m_channels.size());
    if (added) m_channels.emplace_back();
    Channel& channel = m_channels[entry->second];
    merge(channel.inherited, warp.known);
    m_lastRelease[static_cast<std::uint32_t>(site.block.rank + 1)] = clocks.clock;

    const Release made{
        channel.length, thread, clocks.fences[thread], {warp.pooled, clocks.pooled}, clocks.clock};
    std::vector<Release>& earlier =
        channel.byBlock[static_cast<std::uint32_t>(site.block.rank + 1)];
    const auto isSame = [&](const Release& other) {
        return other.thread == thread && other.fence == made.fence && other.pooled == made.pooled;
    };
    if (std::ranges::any_of(earlier | std::views::reverse | std::views::take(lanesPerWarp), isSame))
        return;
    earlier.push_back(made);
    ++channel.length;
}

void HappensBefore::acquire(const sim::Site& site, std::uint64_t location) {
    const auto entry = m_channelAt.find(location);
    if (entry == m_channelAt.end()) return;
    Knowledge& known = m_blocks[site.block.slot].warps[site.warp.index].known;
    merge(known, m_channels[entry->second].inherited);
    known.recent[entry->second] = m_channels[entry->second].length;
}

bool HappensBefore::handedOver(const AccessRecord& earlier, bool sameBlock,
                               const Knowledge& known) const {
    const std::size_t scope = sameBlock ? 0 : 1;
    const std::uint32_t thread = earlier.warp * lanesPerWarp + earlier.lane;
    for (const auto& [channel, length] : known.recent) {
        const auto releases = m_channels[channel].byBlock.find(earlier.block);
        if (releases == m_channels[channel].byBlock.end()) continue;
        for (const Release& each : std::views::reverse(releases->second)) {
            if (each.madeAt <= earlier.time) break; // or every spin on a lock would read them all
            if (each.position >= length) continue;
            Time covered = each.fence.ofBlock[scope];
            if (each.thread / lanesPerWarp == earlier.warp)
                covered = std::max(covered, each.fence.ofWarp[scope]);
            if (each.thread == thread) covered = each.fence.ofThread[scope];
            for (const Pooled& pooled : each.pooled)
                if (pooled) covered = std::max(covered, (*pooled)[thread][scope]);
            if (earlier.time < covered) return true;
        }
    }
    return false;
}

bool HappensBefore::search(const AccessRecord& earlier, bool sameBlock, const Knowledge& known,
                           std::size_t effort) const {
    const auto last = m_lastRelease.find(earlier.block);
    if (last == m_lastRelease.end() || last->second <= earlier.time) return false;
    ++m_searches;
    std::vector<const Knowledge*> queue{&known};
    for (std::size_t k = 0; k < std::min(queue.size(), effort); ++k) {
        if (handedOver(earlier, sameBlock, *queue[k])) return true;
        for (const std::uint32_t piece : std::views::reverse(queue[k]->older))
            if (std::exchange(m_archive[piece].lastSearch, m_searches) != m_searches)
                queue.push_back(&m_archive[piece]);
    }
    return false;
}

bool HappensBefore::ordered(const AccessRecord& earlier, const AccessRecord& now,
                            const sim::Block& block, std::size_t effort) const {
    if (plainlyOrdered(earlier, now, block)) return true;
    const WarpClocks& warp = m_blocks[block.slot].warps[now.warp];
    const bool sameBlock = earlier.block == now.block;
    if (sameBlock && earlier.warp != now.warp) {
        if (!warp.otherWarps.empty() && earlier.time < warp.otherWarps[earlier.warp]) return true;
    } else if (sameBlock && (m_schedule == Schedule::Lockstep || earlier.time < warp.allLanes ||

                             (!warp.laneToLane.empty() &&
                              earlier.time < warp.laneToLane[now.lane][earlier.lane]))) {
        return true;
    }
    return search(earlier, sameBlock, warp.known, effort);
}

} // namespace ww::checks
