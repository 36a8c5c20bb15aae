#include "cuda/trace/Counting.h"

#include <utility>

namespace ww::trace {

Counting::Counting(const sim::Context& context)
    : m_context(context), m_tallies(context.kernel.code.size()) {}

Cost Counting::workOut(const sim::Site& site, const sim::Access& access, bool shared) {
    const ptx::Instruction& instruction = site.instruction;
    Cost cost;
    if (instruction.opcode == ptx::Opcode::Atomic) {
        cost = collisionsOf(access);
    } else if (shared) {
        sim::PerLane<std::uint8_t> wavefronts;
        cost = wavefrontsOf(m_context.launch, access, instruction, wavefronts);
    } else {
        LaneMask lanes = 0; // constant memory has no sectors
        for (const std::uint32_t lane : Lanes{access.global})
            if (access.allocation(lane).space == ptx::Space::Global) lanes |= laneBit(lane);
        cost = sectorsOf(access, lanes, instruction.accessBytes());
    }

    const LaneMask lanes = access.shared | access.global;
    const std::uint32_t first = firstLane(lanes);
    Tally& tally = m_tallies[site.pc];
    if (site.block.rank < tally.keyBlock) {
        const int kind = static_cast<int>(instruction.opcode) - static_cast<int>(ptx::Opcode::Load);
        tally.key = {m_context.kernel.placeOf(instruction), access.allocation(first).name,
                     access.shared != 0, static_cast<AccessCost::Kind>(kind),
                     m_context.kernel.entry};
        tally.keyBlock = site.block.rank;
    }
    if (cost.actual < 2 * cost.ideal || tally.cost.stride != 0 || lanes == laneBit(first))
        return cost;
    const auto apart = static_cast<std::int64_t>(
        access.offsetOf(firstLane(lanes & ~laneBit(first))) - access.offsetOf(first));
    if (std::cmp_greater(std::abs(apart), instruction.accessBytes())) {
        tally.cost.stride = apart / sizeOf(instruction.type);
        tally.strideBlock = site.block.rank;
    }
    return cost;
}

void Counting::add(std::uint32_t pc, bool shared, Cost cost, std::uint64_t times) {
    Counters& counters = m_tallies[pc].counters;
    AccessCost& total = m_tallies[pc].cost;
    total.requests += times;
    total.actual += times * cost.actual;
    total.least += times * cost.ideal;
    const ptx::Opcode opcode = m_context.kernel.code[pc].opcode;
    const bool loads = opcode == ptx::Opcode::Load;
    if (opcode == ptx::Opcode::Atomic) return;
    if (shared) {
        (loads ? counters.sharedLoadWavefronts : counters.sharedStoreWavefronts) +=
            times * cost.actual;
        counters.sharedBankConflicts += times * (cost.actual - cost.ideal);
    } else {
        (loads ? counters.globalLoadSectors : counters.globalStoreSectors) += times * cost.actual;
    }
}

void Counting::accessed(const sim::Site& site, const sim::Access& access) {
    const bool atomic = site.instruction.opcode == ptx::Opcode::Atomic;
    if (atomic) m_tallies[site.pc].counters.atomics += laneCount(access.valid());
    const bool shared = access.shared != 0;
    if (!access.only || access.pattern->number == ptx::nowhere) {
        if (shared) add(site.pc, true, workOut(site, access, true), 1);
        if (access.global != 0 && !(shared && atomic))
            add(site.pc, false, workOut(site, access, false), 1);
        return;
    }
    // Moving a whole request by a word changes no bank conflict, and by a sector no count of
    // sectors.
    if (m_repeats.size() <= access.pattern->number) m_repeats.resize(access.pattern->number + 1);
    Repeats& repeats = m_repeats[access.pattern->number]
                                [shared ? access.lowest % bankBytes
                                        : (access.only->address + access.lowest) % sectorBytes];
    if (repeats.allocation != access.only) [[unlikely]] {
        add(repeats.pc, repeats.shared, repeats.cost, repeats.times);
        repeats = {access.only, 0, workOut(site, access, shared), site.pc, shared};
    }
    ++repeats.times;
}

void Counting::addRepeats() {
    for (const auto& ofPattern : std::exchange(m_repeats, {}))
        for (const Repeats& each : ofPattern)
            if (each.times > 0) add(each.pc, each.shared, each.cost, each.times);
}

void Counting::absorb(Counting& other) {
    other.addRepeats();
    for (std::size_t pc = 0; pc < m_tallies.size(); ++pc) {
        Tally& mine = m_tallies[pc];
        const Tally& theirs = other.m_tallies[pc];
        mine.counters += theirs.counters;
        mine.cost.requests += theirs.cost.requests;
        mine.cost.actual += theirs.cost.actual;
        mine.cost.least += theirs.cost.least;
        if (theirs.keyBlock < mine.keyBlock)
            std::tie(mine.key, mine.keyBlock) = std::tie(theirs.key, theirs.keyBlock);
        if (theirs.strideBlock < mine.strideBlock)
            std::tie(mine.cost.stride, mine.strideBlock) =
                std::tie(theirs.cost.stride, theirs.strideBlock);
    }
}

Counters Counting::total(const sim::Outcome& outcome) {
    addRepeats();
    Counters all{.barriers = outcome.barriers,
                 .warpInstructions = outcome.warpInstructions,
                 .threadInstructions = outcome.threadInstructions};
    for (const Tally& each : m_tallies) all += each.counters;
    return all;
}

Costs Counting::costs(const sim::Outcome& outcome) {
    addRepeats();
    Costs all;
    std::array<std::uint64_t, 2> runs{};
    for (std::size_t pc = 0; pc < m_tallies.size(); ++pc) {
        runs = {runs[0] + outcome.runChanges[pc][0], runs[1] + outcome.runChanges[pc][1]};
        if (runs[0] == 0) continue;
        const Tally& tally = m_tallies[pc];
        Counters& line = all.lines[m_context.kernel.placeOf(m_context.kernel.code[pc])] +=
            tally.counters;
        line += {.warpInstructions = runs[0], .threadInstructions = runs[1]};
        if (tally.cost.requests > 0) all += {{{tally.key, tally.cost}}, {}};
    }
    return all;
}

} // namespace ww::trace
