#include "cuda/trace/MemoryCost.h"

#include <algorithm>

namespace ww::trace {

namespace {

/// The lanes that are served together. A wide load serves twice as many where every lane reads what
/// its neighbour reads, or every lane what its neighbour's neighbour does.
std::uint32_t lanesPerPart(const Launch& launch, const sim::Access& access,
                           const ptx::Instruction& instruction) {
    const std::uint32_t width =
        std::max(1U, launch.banks * bankBytes / std::max(instruction.accessBytes(), bankBytes));
    const auto pairsUp = [&](std::uint32_t apart) {
        for (const std::uint32_t lane : Lanes{access.shared})
            if (hasLane(access.shared, lane ^ apart) &&
                access.offsetOf(lane) != access.offsetOf(lane ^ apart))
                return false;
        return true;
    };
    const bool doubles = width < launch.lanes && instruction.opcode == ptx::Opcode::Load &&
                         (pairsUp(1) || pairsUp(2));
    return doubles ? 2 * width : width;
}

} // namespace

Cost wavefrontsOf(const Launch& launch, const sim::Access& access,
                  const ptx::Instruction& instruction, sim::PerLane<std::uint8_t>& wavefronts) {
    // A wide access covers neighbouring banks, so the banks act as fewer, wider ones, and the warp
    // is served in as many parts: halves for 8 bytes, quarters for 16.
    const int shift = std::countr_zero(std::max(instruction.accessBytes(), bankBytes));
    const std::uint32_t width = std::max(1U, launch.banks * bankBytes >> shift);
    Cost cost;
    const std::uint32_t together = lanesPerPart(launch, access, instruction);
    for (std::uint32_t first = 0; first < launch.lanes; first += together) {
        const LaneMask part = access.shared & (firstLanes(together) << first);
        if (part == 0) continue;
        sim::PerLane<LaneMask> askers{}; // by bank: one lane for each distinct word
        std::uint32_t deepest = 0;
        for (const std::uint32_t lane : Lanes{part}) {
            const std::uint64_t word = access.offsetOf(lane) >> shift;
            LaneMask& earlier = askers[word & (width - 1)];
            std::uint32_t depth = 0;
            bool broadcast = false;
            for (const std::uint32_t other : Lanes{earlier}) {
                broadcast = access.offsetOf(other) >> shift == word;
                if (broadcast) break;
                ++depth;
            }
            if (!broadcast) earlier |= laneBit(lane);
            wavefronts[lane] = static_cast<std::uint8_t>(cost.actual + depth);
            deepest = std::max(deepest, depth);
        }
        cost.actual += deepest + 1;
        ++cost.ideal;
    }
    return cost;
}

LaneMask lanesInConflict(const Launch& launch, const sim::Access& access,
                         const ptx::Instruction& instruction,
                         const sim::PerLane<std::uint8_t>& wavefronts) {
    const std::uint32_t width = lanesPerPart(launch, access, instruction);
    const auto bankOf = [&](std::uint32_t lane) {
        return access.offsetOf(lane) / bankBytes % launch.banks;
    };
    LaneMask conflicting = 0;
    for (const std::uint32_t lane : Lanes{access.shared})
        for (const std::uint32_t other : Lanes{access.shared})
            if (lane / width == other / width && wavefronts[lane] != wavefronts[other] &&
                bankOf(lane) == bankOf(other))
                conflicting |= laneBit(lane);
    return conflicting;
}

Cost collisionsOf(const sim::Access& access) {
    const LaneMask lanes = access.shared | access.global;
    if (constexpr std::uint32_t nearBytes = 4096; access.only && access.pattern->span < nearBytes &&
                                                  access.pattern->offsetBits % bankBytes == 0) {
        std::array<std::uint8_t, nearBytes / bankBytes> counts;
        std::fill_n(counts.begin(), access.pattern->span / bankBytes + 1, 0);
        std::uint8_t most = 1;
        for (const std::uint32_t lane : Lanes{lanes})
            most = std::max(most, ++counts[access.pattern->offsets[lane] / bankBytes]);
        return {most, 1};
    }
    sim::PerLane<std::uint32_t> cells{};
    std::uint32_t count = 0;
    for (const std::uint32_t lane : Lanes{lanes})
        cells[count++] = static_cast<std::uint32_t>(access.offsetOf(lane));
    std::uint32_t most = 1;
    for (std::uint32_t k = 0; k < count; ++k)
        most = std::max<std::uint32_t>(most,
                                       std::count(cells.begin(), cells.begin() + count, cells[k]));
    return {most, 1};
}

Cost sectorsOf(const sim::Access& access, LaneMask lanes, std::uint32_t bytes) {
    sim::PerLane<std::uint64_t> seen;
    std::uint32_t count = 0;
    for (const std::uint32_t lane : Lanes{lanes}) {
        const std::uint64_t sector =
            (access.allocation(lane).address + access.offsetOf(lane)) / sectorBytes;
        if (std::find(seen.begin(), seen.begin() + count, sector) == seen.begin() + count)
            seen[count++] = sector;
    }
    return {count, std::min<std::uint32_t>(count, divideUp(laneCount(lanes) * bytes, sectorBytes))};
}

} // namespace ww::trace
