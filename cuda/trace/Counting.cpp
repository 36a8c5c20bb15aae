#include "cuda/trace/Counting.h"

namespace ww::trace {

Counting::Counting(const sim::Context& context)
    : m_context(context), m_byInstruction(context.kernel.code.size()),
      m_patterns(context.kernel.code.size()) {}

Cost Counting::workOut(const sim::Site& site, const sim::Access& access, bool shared) const {
    const std::uint32_t bytes = site.instruction.accessBytes();
    if (shared) {
        sim::PerLane<std::uint8_t> wavefronts;
        return wavefrontsOf(m_context.launch, access, bytes, wavefronts);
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
        return;
    }
    const bool loads = site.instruction.opcode == ptx::Opcode::Load;
    if (access.shared != 0) {
        const Cost cost = access.only ? costOf(site, access) : workOut(site, access, true);
        (loads ? counters.sharedLoadWavefronts : counters.sharedStoreWavefronts) += cost.actual;
        counters.sharedBankConflicts += cost.actual - cost.ideal;
    }
    if (access.global != 0)
        (loads ? counters.globalLoadSectors : counters.globalStoreSectors) +=
            (access.only ? costOf(site, access) : workOut(site, access, false)).actual;
}

Counters Counting::total(const sim::Outcome& outcome) const {
    Counters all{.barriers = outcome.barriers,
                 .warpInstructions = outcome.warpInstructions,
                 .threadInstructions = outcome.threadInstructions};
    for (const Counters& each : m_byInstruction) all += each;
    return all;
}

std::map<Place, Counters> Counting::byLine() const {
    std::map<Place, Counters> lines;
    for (std::size_t pc = 0; pc < m_byInstruction.size(); ++pc)
        if (m_byInstruction[pc] != Counters{})
            lines[m_context.kernel.placeOf(m_context.kernel.code[pc])] += m_byInstruction[pc];
    return lines;
}

} // namespace ww::trace
