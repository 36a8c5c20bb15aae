#include "cuda/trace/Counting.h"

#include <utility>

namespace ww::trace {

Counting::Counting(const sim::Context& context)
    : m_context(context), m_byInstruction(context.kernel.code.size()),
      m_tallies(context.kernel.code.size()), m_patterns(context.kernel.code.size()) {}

Cost Counting::workOut(const sim::Site& site, const sim::Access& access, bool shared) const {
    const std::uint32_t bytes = site.instruction.accessBytes();
    if (shared) {
        sim::PerLane<std::uint8_t> wavefronts;
        return wavefrontsOf(m_context.launch, access, site.instruction, wavefronts);
    }
    LaneMask lanes = 0; // constant memory has no sectors
    for (const std::uint32_t lane : Lanes{access.global})
        if (access.allocation(lane).space == ptx::Space::Global) lanes |= laneBit(lane);
    return sectorsOf(access, lanes, bytes);
}

// Moving a whole request by a word changes no bank conflict, and by a sector no count of sectors.
Cost Counting::costOf(const sim::Site& site, const sim::Access& access) {
    const bool shared = access.shared != 0;
    const std::uint64_t phase =
        shared ? access.lowest % bankBytes : (access.only->address + access.lowest) % sectorBytes;
    const std::uint64_t key = std::uint64_t{site.lanes} << 32 |
                              static_cast<std::uint64_t>(access.only->space) << 8 | phase;
    std::unique_ptr<Pattern>& known = m_patterns[site.pc][phase / bankBytes];
    if (!known) known = std::make_unique<Pattern>();
    std::uint64_t differences = known->key ^ key;
    for (std::uint32_t lane = 0; lane < lanesPerWarp; ++lane)
        differences |= known->offsets[lane] ^ (access.offset[lane] - access.lowest);
    if (differences != 0) {
        *known = {key, access.offset, workOut(site, access, shared)};
        for (std::uint64_t& offset : known->offsets) offset -= access.lowest;
    }
    return known->cost;
}

void Counting::accessed(const sim::Site& site, const sim::Access& access) {
    Counters& counters = m_byInstruction[site.pc];
    if (site.instruction.opcode == ptx::Opcode::Atomic) {
        counters.atomics += laneCount(access.valid());
        return tally(site, access, collisionsOf(access));
    }
    const bool loads = site.instruction.opcode == ptx::Opcode::Load;
    if (access.shared != 0) {
        const Cost cost = access.only ? costOf(site, access) : workOut(site, access, true);
        (loads ? counters.sharedLoadWavefronts : counters.sharedStoreWavefronts) += cost.actual;
        counters.sharedBankConflicts += cost.actual - cost.ideal;
        tally(site, access, cost);
    }
    if (access.global != 0) {
        const Cost cost = access.only ? costOf(site, access) : workOut(site, access, false);
        (loads ? counters.globalLoadSectors : counters.globalStoreSectors) += cost.actual;
        tally(site, access, cost);
    }
}

inline void Counting::tally(const sim::Site& site, const sim::Access& access, Cost cost) {
    const LaneMask lanes = access.shared | access.global;
    if (lanes == 0) return;
    auto& [key, total] = m_tallies[site.pc];
    const std::uint32_t first = firstLane(lanes);
    if (total.requests++ == 0) {
        const int kind =
            static_cast<int>(site.instruction.opcode) - static_cast<int>(ptx::Opcode::Load);
        key = {m_context.kernel.placeOf(site.instruction), access.allocation(first).name,
               access.shared != 0, static_cast<AccessCost::Kind>(kind), m_context.kernel.entry};
    }
    total.actual += cost.actual;
    total.least += cost.ideal;
    if (cost.actual < 2 * cost.ideal || total.stride != 0 || lanes == laneBit(first)) return;
    const auto apart = static_cast<std::int64_t>(access.offset[firstLane(lanes & ~laneBit(first))] -
                                                 access.offset[first]);
    if (std::cmp_greater(std::abs(apart), site.instruction.accessBytes()))
        total.stride = apart / sizeOf(site.instruction.type);
}

Counters Counting::total(const sim::Outcome& outcome) const {
    Counters all{.barriers = outcome.barriers,
                 .warpInstructions = outcome.warpInstructions,
                 .threadInstructions = outcome.threadInstructions};
    for (const Counters& each : m_byInstruction) all += each;
    return all;
}

Costs Counting::costs(const sim::Outcome& outcome) const {
    Costs all;
    std::array<std::uint64_t, 2> runs{};
    for (std::size_t pc = 0; pc < m_byInstruction.size(); ++pc) {
        runs = {runs[0] + outcome.runChanges[pc][0], runs[1] + outcome.runChanges[pc][1]};
        if (runs[0] == 0) continue;
        Counters& line = all.lines[m_context.kernel.placeOf(m_context.kernel.code[pc])] +=
            m_byInstruction[pc];
        line += {.warpInstructions = runs[0], .threadInstructions = runs[1]};
        if (const auto& [key, cost] = m_tallies[pc]; cost.requests > 0) all += {{{key, cost}}, {}};
    }
    return all;
}

} // namespace ww::trace
