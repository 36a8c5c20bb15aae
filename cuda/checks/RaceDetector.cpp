#include "cuda/checks/RaceDetector.h"

#include <algorithm>

namespace ww::checks {
namespace {

using ptx::Instruction;
using ptx::Opcode;

constexpr std::size_t maxDeferredLoads = 1 << 14;

/// Whether a lower lane of this very store has the same address.
bool collides(const sim::Access& access, std::uint32_t lane, std::uint32_t other) {
    return other < lane && hasLane(access.valid(), other) &&
           access.pointer(other) == access.pointer(lane);
}

evidence::Race::Cause causeOf(const ptx::Kernel& kernel, const Instruction& one,
                              const Instruction& other) {
    using enum evidence::Race::Cause;
    if (one.blockScope || other.blockScope) return BlockScope;
    // Both threads load and then store through the very same address.
    const auto goesThere = [&](const Instruction& each) {
        return each.sources[0] == one.sources[0] && each.offset == one.offset;
    };
    const auto has = [&](Opcode opcode) {
        return std::ranges::any_of(kernel.code, [&](const Instruction& each) {
            return each.opcode == opcode && goesThere(each) && std::abs(each.line - one.line) <= 1;
        });
    };
    return goesThere(other) && has(Opcode::Load) && has(Opcode::Store) ? Update : Other;
}

} // namespace

RaceDetector::RaceDetector(const sim::Context& context, Schedule schedule,
                           std::optional<std::vector<const sim::Allocation*>> writable,
                           bool sharedOnly)
    : m_context(context), m_order(schedule), m_writable(std::move(writable)),
      m_sharedOnly(sharedOnly),
      m_sharedGrainShift(std::countr_zero(context.grainOf(ptx::Space::Shared))),
      m_globalGrain(context.grainOf(ptx::Space::Global)) {
    for (const Instruction& each : context.kernel.code) {
        AccessKind kind;
        if (each.isVolatile) kind.strength = AccessKind::Strength::Volatile;
        if (each.opcode == Opcode::Atomic || each.isOrdered || each.polls || each.peeks)
            kind.strength = AccessKind::Strength::Atomic;
        kind.writes = each.opcode != Opcode::Load;
        kind.blockScope = each.blockScope;
        m_kinds.push_back(kind);
        m_ordersSomeWarps |= each.opcode == Opcode::Fence || each.releases ||
                             (each.opcode == Opcode::Barrier && each.countsThreads());
        const ptx::Operand mask = each.sources[0];
        m_ordersSomeLanes |=
            each.opcode == Opcode::WarpSync &&
            !(mask.constant &&
              static_cast<LaneMask>(context.kernel.constants[mask.index]) == allLanes);
    }
}

unsigned RaceDetector::blockStarted(const sim::Block& block) {
    m_order.startBlock(block);
    SharedHistory& shared = stateOf(m_shared, block);
    shared.cells.resize((block.shared.size() >> m_sharedGrainShift) + 1);
    shared.deferred.clear();
    if (!shared.overflow.empty()) shared.overflow.clear();
    shared.written = false;
    return GlobalAccesses | OtherAccesses | OtherEvents;
}

void RaceDetector::exchanged(const sim::Exchange& exchange) {
    if (exchange.parties[0].instruction.opcode != Opcode::WarpSync)
        return; // the rest order no memory
    recordDeferred(exchange.parties[0].block);
    m_order.meetInWarp(exchange);
}

void RaceDetector::fenced(const sim::Site& site) {
    recordDeferred(site.block);
    m_order.fence(site);
}

void RaceDetector::barrierReleased(const sim::Block& block, const sim::BarrierRelease& release) {
    if (release.wholeBlock) {
        m_shared[block.slot].deferred.clear();
        m_shared[block.slot].written = false;
        if (!m_shared[block.slot].overflow.empty()) m_shared[block.slot].overflow.clear();
    }
    recordDeferred(block);
    m_order.passBarrier(block, release);
}

RaceDetector::History* RaceDetector::historyOf(const sim::Allocation& allocation, bool writes) {
    if (m_sharedOnly) return nullptr;
    if (m_writable && std::ranges::find(*m_writable, &allocation) == m_writable->end()) {
        if (!writes) return nullptr;
        m_writable->push_back(&allocation); // an index so wild that it reached another array
    }
    History& history = m_global[&allocation];
    history.allocation = &allocation;
    history.grainShift = std::countr_zero(m_globalGrain);
    return &history;
}

void RaceDetector::accessed(const sim::Site& site, const sim::Access& access) {
    const Instruction& instruction = site.instruction;
    const AccessKind kind = m_kinds[site.pc];
    const bool plain = kind.strength == AccessKind::Strength::Plain;
    if (instruction.releases) fenced(site);
    Visit visit{site.block, m_order.now(site), &site, &access};

    if (access.shared != 0) {
        SharedHistory& shared = m_shared[site.block.slot];
        if (plain && !kind.writes && access.only && !shared.written &&
            shared.deferred.size() < maxDeferredLoads) {
            DeferredLoad load;
            load.record = visit.record;
            load.lanes = access.shared;
            for (std::uint32_t lane = 0; lane < lanesPerWarp; ++lane)
                load.offsets[lane] = access.offsetOf(lane);
            shared.deferred.push_back(load);
            return;
        }
        recordDeferred(site.block);
        shared.written = shared.written || kind.writes;
    }
    History* history =
        access.only && access.global != 0 ? historyOf(*access.only, kind.writes) : nullptr;
    if (access.only && access.global != 0 && !history) return;

    for (const std::uint32_t lane : Lanes{access.shared | access.global}) {
        const bool shared = hasLane(access.shared, lane);
        const std::uint64_t offset = access.offsetOf(lane);
        visit.record.lane = lane % lanesPerWarp;
        if (!plain) {
            const std::uint64_t location =
                shared ? ~(site.block.rank << ptx::address::sharedSlotBits | offset)
                       : access.allocation(lane).address + offset;
            if (instruction.opcode != Opcode::Store) m_order.acquire(site, location);
            if (instruction.opcode != Opcode::Load) m_order.release(site, lane, location);
        }
        if (!shared && !access.only) history = historyOf(access.allocation(lane), kind.writes);
        if (shared)
            visitShared(visit, offset);
        else if (history)
            visitGlobal(visit, *history, offset);
    }
}

void RaceDetector::recordDeferred(const sim::Block& block) {
    std::vector<DeferredLoad>& deferred = m_shared[block.slot].deferred;
    for (const DeferredLoad& load : deferred) {
        Visit visit{block, load.record};
        for (const std::uint32_t lane : Lanes{load.lanes}) {
            visit.record.lane = lane % lanesPerWarp;
            visitShared(visit, load.offsets[lane]);
        }
    }
    deferred.clear();
}

inline void RaceDetector::visitShared(const Visit& visit, std::uint64_t offset) {
    const std::uint64_t last = offset + m_context.kernel.code[visit.record.pc].accessBytes() - 1;
    for (std::uint64_t index = offset >> m_sharedGrainShift; index <= last >> m_sharedGrainShift;
         ++index) {
        Cell& cell = m_shared[visit.block.slot].cells[index];
        for (AccessRecord& record : cell)
            if (record.block != visit.record.block) record.block = 0;
        update(cell, m_shared[visit.block.slot].overflow, index, visit);
    }
}

inline void RaceDetector::visitGlobal(const Visit& visit, History& history, std::uint64_t offset) {
    const int shift = history.grainShift;
    const std::uint64_t last = offset + visit.site->instruction.accessBytes() - 1;
    const bool stores = visit.site->instruction.opcode == Opcode::Store;
    for (std::uint64_t index = offset >> shift; index <= last >> shift; ++index) {
        Cell cell{};
        for (const Slot slot : {LastStore, LastOther, EarlierOther})
            if (history.slots[slot].data()) cell[slot] = history.slots[slot][index];
        const Cell before = cell;
        update(cell, history.overflow, index, visit);
        for (const Slot slot : {LastStore, LastOther, EarlierOther}) {
            if (slot != (stores ? LastStore : LastOther) && cell[slot] == before[slot]) continue;
            if (!history.slots[slot].data())
                history.slots[slot] =
                    ZeroedArray<AccessRecord>((history.allocation->bytes >> shift) + 1);
            history.slots[slot][index] = cell[slot];
        }
    }
}

inline bool RaceDetector::isSettled(const Cell& cell, const Visit& visit) const {
    return std::ranges::all_of(cell, [&](const AccessRecord& earlier) {
        return earlier.block == 0 || m_order.plainlyOrdered(earlier, visit.record, visit.block);
    });
}

inline void RaceDetector::update(Cell& cell, Overflow& overflow, std::uint64_t index,
                                 const Visit& visit) {
    if (!overflow.empty()) [[unlikely]]
        judgeDisplaced(overflow, index, visit);
    if (!isSettled(cell, visit)) [[unlikely]]
        return judge(cell, overflow, index, visit);
    if (m_context.kernel.code[visit.record.pc].opcode == Opcode::Store) {
        cell[LastStore] = visit.record;
        return;
    }
    // A load cannot stand for an atomic, nor an atomic for a load: they race with different things.
    const auto isOtherKind = [&](const AccessRecord& earlier) {
        return earlier.block != 0 && m_kinds[earlier.pc].writes != m_kinds[visit.record.pc].writes;
    };
    if (isOtherKind(cell[LastOther]))
        cell[EarlierOther] = cell[LastOther];
    else if (!isOtherKind(cell[EarlierOther]))
        cell[EarlierOther] = {};
    cell[LastOther] = visit.record;
}

// Volatile is enough to talk to an atomic or a waiting loop, but not to other volatiles.
bool RaceDetector::agreed(const AccessRecord& one, const AccessRecord& other) const {
    const AccessKind& mine = m_kinds[one.pc];
    const AccessKind& theirs = m_kinds[other.pc];
    return std::min(mine.strength, theirs.strength) != AccessKind::Strength::Plain &&
           std::max(mine.strength, theirs.strength) == AccessKind::Strength::Atomic &&
           (one.block == other.block || !(mine.blockScope || theirs.blockScope));
}

void RaceDetector::judgeDisplaced(Overflow& overflow, std::uint64_t index, const Visit& visit) {
    const auto entry = overflow.find(index);
    const AccessKind& mine = m_kinds[visit.record.pc];
    if (entry == overflow.end() || !visit.site) return;
    const bool plainStore = mine.writes && mine.strength == AccessKind::Strength::Plain;
    for (const bool atomics : {false, true}) {
        if (atomics ? mine.strength != AccessKind::Strength::Plain : !mine.writes) continue;
        for (auto [earlier, lanes] : entry->second.at(atomics ? 1 : 0))
            for (const std::uint32_t lane : Lanes{lanes}) {
                earlier.lane = lane % lanesPerWarp;
                if (agreed(earlier, visit.record) ||
                    m_order.ordered(earlier, visit.record, visit.block, m_effort))
                    continue;
                report(visit, earlier);
                overflow.erase(entry);
                return;
            }
    }
    if (plainStore) overflow.erase(entry);
}

void RaceDetector::judge(Cell& cell, Overflow& overflow, std::uint64_t index, const Visit& visit) {
    using Strength = AccessKind::Strength;
    const AccessRecord& now = visit.record;
    const Instruction& instruction = m_context.kernel.code[now.pc];
    const AccessKind& mine = m_kinds[now.pc];
    const bool stores = instruction.opcode == Opcode::Store;
    Cell needed{}; // the records that this one cannot stand for

    for (const Slot slot : {LastStore, LastOther, EarlierOther}) {
        const AccessRecord& earlier = cell[slot];
        if (earlier.block == 0) continue;
        const AccessKind& theirs = m_kinds[earlier.pc];
        const bool sameStore = stores && earlier.pc == now.pc && earlier.block == now.block &&
                               earlier.warp == now.warp &&
                               collides(*visit.access, now.lane, earlier.lane);
        const bool conflict = (mine.writes || theirs.writes) && !agreed(earlier, now);
        if (!sameStore && m_order.ordered(earlier, now, visit.block, conflict ? m_effort : 1)) {
            if (slot != LastStore && theirs.writes != mine.writes) needed[slot] = earlier;
            continue;
        }
        // An atomic whose result is used comes after the atomics before it.
        if (!(instruction.observes && theirs.strength == Strength::Atomic)) needed[slot] = earlier;

        const bool sameValue =
            stores && slot == LastStore && !hasLane(visit.access->changed, now.lane);
        if (conflict && !sameValue) report(visit, earlier);
    }

    // A waiting loop that has seen a signal comes after it, and so does its own answer.
    const AccessRecord& signal = needed[LastStore];
    if (!mine.writes && mine.strength == Strength::Atomic && signal.block != 0 &&
        m_kinds[signal.pc].strength == Strength::Volatile)
        cell[LastStore] = {};
    if (stores) {
        cell[LastStore] = now;
        return;
    }
    // Of the two earlier ones, keep the one that is least likely to be put in order later.
    const auto distance = [&](const AccessRecord& other) {
        if (other.block == 0) return 0;
        if (m_kinds[other.pc].writes != mine.writes) return 4;
        if (other.block != now.block) return 3;
        return other.warp != now.warp ? 2 : 1;
    };
    const auto [displaced, kept] =
        std::ranges::minmax(needed[LastOther], needed[EarlierOther], {}, distance);
    cell[EarlierOther] = kept;
    cell[LastOther] = now;

    const bool sameWarp = displaced.block == now.block && displaced.warp == now.warp;
    if (displaced.block == 0) return;
    const bool crowdedOut = m_kinds[kept.pc].writes != mine.writes && !agreed(kept, now);
    if (!crowdedOut && !m_ordersSomeWarps && !(m_ordersSomeLanes && sameWarp)) return;
    const AccessKind& itsKind = m_kinds[displaced.pc];
    if (!itsKind.writes && itsKind.strength != Strength::Plain)
        return; // a waiting loop would fill it
    std::vector<Displaced>& others = overflow[index].at(itsKind.writes ? 1 : 0);
    AccessRecord ofWarp = displaced;
    ofWarp.lane = 0;
    if (others.empty() || others.back().record != ofWarp) others.push_back({ofWarp});
    others.back().lanes |= laneBit(displaced.lane);
}

void RaceDetector::report(const Visit& visit, const AccessRecord& earlier) {
    constexpr std::size_t effortOnceRacy = 1 << 12; // a race searches all there is, at each repeat
    m_effort = effortOnceRacy;
    const sim::Site& site = *visit.site;
    const std::uint32_t lane = visit.record.lane;
    const ptx::Kernel& kernel = m_context.kernel;
    const Instruction& other = kernel.code[earlier.pc];
    const sim::Allocation& allocation = visit.access->allocation(lane);
    Finding* finding =
        m_context.log.add(allocation.isShared() ? FindingKind::SharedRace : FindingKind::GlobalRace,
                          {kernel.placeOf(other), kernel.placeOf(site.instruction)});
    if (!finding) return;

    using Between = evidence::Race::Between;
    const std::uint64_t element =
        allocation.elementAt(site.instruction, visit.access->offsetOf(lane));
    const std::uint32_t thread = site.warp.thread(lane);
    const std::uint32_t otherThread = site.block.warps[earlier.warp].thread(earlier.lane);
    const bool sameBlock = earlier.block == visit.record.block;
    Between between =
        otherThread / lanesPerWarp == thread / lanesPerWarp ? Between::ToyWarps : Between::Warps;
    if (earlier.warp == site.warp.index) between = Between::Lanes;
    finding->evidence = evidence::Race{sameBlock ? between : Between::Blocks,
                                       {allocation.name, static_cast<std::int64_t>(element)},
                                       m_context.actor(earlier.block - 1, otherThread, other),
                                       m_context.actor(site.block.rank, thread, site.instruction),
                                       causeOf(kernel, other, site.instruction)};
    finding->moment = m_context.momentOf(site.block, {thread});
    if (sameBlock) finding->moment->threads.push_back(otherThread);
    finding->moment->array = allocation.name;
    finding->moment->element = element;
}

} // namespace ww::checks
