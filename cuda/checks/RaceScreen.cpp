#include "cuda/checks/RaceScreen.h"

#include <algorithm>
#include <utility>

namespace ww::checks {
namespace {

enum : std::uint8_t { Loaded, Stored, Updated };

/// Stands for several lanes at one address.
constexpr std::uint32_t manyThreads = 0xffff;

} // namespace

RaceScreen::RaceScreen(const sim::Context& context,
                       std::optional<std::vector<const sim::Allocation*>> writable,
                       bool screensShared, std::stop_source doubts)
    : m_writable(std::move(writable)), m_screensShared(screensShared), m_doubts(std::move(doubts)),
      m_sharedGrainShift(std::countr_zero(context.grainOf(ptx::Space::Shared))),
      m_globalGrainShift(std::countr_zero(context.grainOf(ptx::Space::Global))),
      m_shared((context.sharedBytes >> m_sharedGrainShift) / cellsPerGroup + 1) {}

void RaceScreen::beginInterval() {
    ++m_interval;
    m_deferred.clear();
    m_sharedWritten = false;
}

unsigned RaceScreen::blockStarted(const sim::Block&) {
    beginInterval();
    return GlobalAccesses | OtherEvents | (m_screensShared ? OtherAccesses : Nothing);
}

void RaceScreen::barrierReleased(const sim::Block&, const sim::BarrierRelease& release) {
    if (release.wholeBlock) beginInterval();
}

void RaceScreen::blockFinished(const sim::Block&) {
    for (; m_globalInUse > 0; --m_globalInUse) {
        GlobalGroup& group = m_global[m_globalInUse - 1];
        Past& past = *group.past;
        for (const Kind kind : {Loaded, Stored, Updated})
            if ((group.ofBlock[kind] & barredTo(kind, past.uses)) != 0) m_doubts.request_stop();
        for (const Kind kind : {Loaded, Stored, Updated})
            past.uses[kind] |= std::exchange(group.ofBlock[kind], 0);
        past.current = nullptr;
    }
}

inline RaceScreen::Cells RaceScreen::barredTo(Kind kind, const Uses& uses) {
    return uses[Stored] | (kind == Loaded ? 0 : uses[Loaded]) |
           (kind == Updated ? 0 : uses[Updated]);
}

inline RaceScreen::GlobalGroup& RaceScreen::globalGroup(std::uint64_t number) {
    const std::uint64_t page = number / PastPage().size();
    Past& past = m_pastCache.at(
        page, [&]() -> PastPage& { return m_past[page]; })[number % PastPage().size()];
    if (past.current) return *past.current;
    if (m_globalInUse == m_global.size()) m_global.emplace_back();
    past.current = &m_global[m_globalInUse++];
    past.current->past = &past;
    return *past.current;
}

[[gnu::always_inline]] inline bool RaceScreen::enter(Group& group, std::uint32_t first,
                                                     std::uint32_t count, std::uint32_t thread,
                                                     std::uint32_t each, Kind kind) const {
    if (group.interval != m_interval) {
        group.interval = m_interval;
        group.uses = {};
        group.crowded = 0;
    }
    const Cells cells = ~Cells{0} >> (cellsPerGroup - count) << first;
    const Cells used = (group.uses[Loaded] | group.uses[Stored] | group.uses[Updated]) & cells;
    const int shift = std::countr_zero(each);
    if (thread == manyThreads) {
        group.crowded |= cells;
        if (kind == Stored) return true;
    } else if ((used & group.crowded) != cells) {
        std::uint16_t* const users = &group.users[first];
        std::uint16_t differences = 0;
        for (std::uint16_t k = 0; used != 0 && k < count; ++k)
            differences |= users[k] ^ static_cast<std::uint16_t>(thread + (k >> shift));
        for (Cells left = differences != 0 ? used & ~group.crowded : 0; left != 0; left &= left - 1)
            if (const std::uint32_t k = std::countr_zero(left) - first;
                users[k] != thread + (k >> shift))
                group.crowded |= left & -left;
        for (std::uint16_t k = 0; used != cells && k < count; ++k) users[k] = thread + (k >> shift);
    }
    const bool racy = (group.crowded & cells & barredTo(kind, group.uses)) != 0;
    group.uses[kind] |= cells;
    return racy;
}

/// `threads` lie side by side. Accesses are aligned, so no thread's own bytes lie in two groups.
template <bool shared>
bool RaceScreen::visit(std::uint64_t address, std::uint32_t bytes, std::uint32_t threads,
                       std::uint32_t thread, Kind kind) {
    const int grainShift = shared ? m_sharedGrainShift : m_globalGrainShift;
    const std::uint32_t each = bytes >> grainShift;
    bool racy = false;
    for (std::uint64_t cell = address >> grainShift, end = cell + std::uint64_t{threads} * each;
         cell < end;) {
        const std::uint32_t first = cell % cellsPerGroup;
        const std::uint32_t count = std::min<std::uint64_t>(end - cell, cellsPerGroup - first);
        if constexpr (shared) {
            racy |= enter(m_shared[cell / cellsPerGroup], first, count, thread, each, kind);
        } else {
            GlobalGroup& group = globalGroup(cell / cellsPerGroup);
            racy |= enter(group, first, count, thread, each, kind);
            group.ofBlock[kind] |= group.uses[kind];
        }
        cell += count;
        thread += count >> std::countr_zero(each);
    }
    return racy;
}

template <bool shared>
bool RaceScreen::visit(const sim::LanePattern& pattern, std::uint64_t lowest, std::uint32_t bytes,
                       std::uint32_t firstThread, Kind kind) {
    bool racy = false;
    if (shared && bytes >> m_sharedGrainShift == 1 && pattern.number == ptx::nowhere) {
        for (const std::uint32_t lane : Lanes{pattern.lanes}) {
            const std::uint64_t cell = (lowest + pattern.offsets[lane]) >> m_sharedGrainShift;
            racy |= enter(m_shared[cell / cellsPerGroup], cell % cellsPerGroup, 1,
                          firstThread + lane, 1, kind);
        }
        return racy;
    }
    pattern.forEachRun(pattern.lanes, [&](std::uint32_t first, std::uint32_t last) {
        const LaneMask repeats = pattern.repeats & firstLanes(last + 1) & ~firstLanes(first + 1);
        if (repeats == 0) {
            racy |= visit<shared>(lowest + pattern.offsets[first], bytes, last - first + 1,
                                  firstThread + first, kind);
            return;
        }
        for (const std::uint32_t lane : Lanes{firstLanes(last - first + 1) << first & ~repeats})
            racy |=
                visit<shared>(lowest + pattern.offsets[lane], bytes, 1,
                              hasLane(repeats >> 1, lane) ? manyThreads : firstThread + lane, kind);
    });
    return racy;
}

bool RaceScreen::visitShared(const sim::Site& site, const sim::Access& access, Kind kind) {
    constexpr std::size_t maxDeferredLoads = 1 << 16;
    const std::uint32_t bytes = site.instruction.accessBytes();
    const std::uint32_t firstThread = site.warp.firstThread;
    if (kind == Loaded && !m_sharedWritten && access.only &&
        access.pattern->number != ptx::nowhere && m_deferred.size() < maxDeferredLoads) {
        m_deferred.push_back({access.pattern, static_cast<std::uint32_t>(access.lowest),
                              static_cast<std::uint16_t>(firstThread),
                              static_cast<std::uint16_t>(bytes)});
        return false;
    }
    if (kind != Loaded && !std::exchange(m_sharedWritten, true))
        for (const DeferredLoad& load : m_deferred)
            visit<true>(*load.pattern, load.lowest, load.bytes, load.firstThread, Loaded);
    if (access.only) return visit<true>(*access.pattern, access.lowest, bytes, firstThread, kind);
    bool racy = false;
    for (const std::uint32_t lane : Lanes{access.shared})
        racy |= visit<true>(access.offsets[lane], bytes, 1, firstThread + lane, kind);
    return racy;
}

bool RaceScreen::visitGlobal(const sim::Site& site, const sim::Access& access, Kind kind) {
    const std::uint32_t bytes = site.instruction.accessBytes();
    const auto isWritable = [&](const sim::Allocation* allocation) {
        return !m_writable || std::ranges::find(*m_writable, allocation) != m_writable->end();
    };
    if (site.instruction.blockScope) return true;
    if (access.only && !isWritable(access.only)) return kind != Loaded;
    if (access.only)
        return visit<false>(*access.pattern, access.only->address + access.lowest, bytes,
                            site.warp.firstThread, kind);
    bool racy = false;
    for (const std::uint32_t lane : Lanes{access.global})
        racy |= isWritable(access.allocations[lane])
                    ? visit<false>(access.allocations[lane]->address + access.offsets[lane], bytes,
                                   1, site.warp.thread(lane), kind)
                    : kind != Loaded;
    return racy;
}

void RaceScreen::accessed(const sim::Site& site, const sim::Access& access) {
    const Kind kind =
        static_cast<Kind>(site.instruction.opcode) - static_cast<Kind>(ptx::Opcode::Load);
    if (access.shared != 0 && m_screensShared && visitShared(site, access, kind)) {
        m_doubtsShared = true;
        m_doubts.request_stop();
    }
    if (access.global != 0 && visitGlobal(site, access, kind)) m_doubts.request_stop();
}

} // namespace ww::checks
