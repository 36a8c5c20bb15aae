#include "cuda/sim/LanePattern.h"

#include <algorithm>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cuda/sim/VectorAccess.cpp"
#include <hwy/foreach_target.h>

#include "cuda/sim/VectorLanes.h"

HWY_BEFORE_NAMESPACE();
namespace ww::sim::HWY_NAMESPACE {
namespace {

HWY_INLINE LaneMask lanesWithOtherUpperHalf(const Register& addresses, LaneMask lanes) {
    const auto wanted = hn::Set(words, addresses.high[firstLane(lanes)]);
    LaneMask others = 0;
    for (std::uint32_t first = 0; first < lanesPerWarp; first += lanesPerVector)
        others |= lanesOf(words, hn::Ne(vectorOf(addresses.high, first), wanted), first);
    return others & lanes;
}

bool matches(const LanePattern& pattern, const Register& addresses, std::uint32_t lowest,
             bool narrow) {
    LaneMask others = narrow ? 0 : lanesWithOtherUpperHalf(addresses, pattern.lanes);
    for (std::uint32_t first = 0; first < lanesPerWarp; first += lanesPerVector) {
        const auto wanted = hn::Add(vectorOf(pattern.offsets, first), hn::Set(words, lowest));
        others |= lanesOf(words, hn::Ne(vectorOf(addresses.low, first), wanted), first);
    }
    return (others & pattern.lanes) == 0 && lowest + pattern.span >= lowest;
}

bool describe(LanePattern& pattern, const Register& addresses, std::uint32_t bytes, bool narrow) {
    const LaneMask lanes = pattern.lanes;
    if (!narrow && lanesWithOtherUpperHalf(addresses, lanes) != 0) return false;
    const auto leader = hn::Set(words, addresses.low[firstLane(lanes)]);
    auto lowest = leader;
    auto highest = leader;
    std::array<std::uint32_t, lanesPerWarp + 1> shifted; // by one lane
    shifted[0] = 0;
    for (std::uint32_t first = 0; first < lanesPerWarp; first += lanesPerVector) {
        const auto each =
            hn::IfThenElse(maskOf(lanes, first), vectorOf(addresses.low, first), leader);
        hn::StoreU(each, words, &shifted[first + 1]);
        lowest = hn::Min(lowest, each);
        highest = hn::Max(highest, each);
    }
    lowest = hn::MinOfLanes(words, lowest);
    pattern.span = hn::GetLane(hn::MaxOfLanes(words, highest)) - hn::GetLane(lowest);
    pattern.follows = pattern.repeats = pattern.offsetBits = 0;
    for (std::uint32_t first = 0; first < lanesPerWarp; first += lanesPerVector) {
        const auto each = hn::LoadU(words, &shifted[first + 1]);
        const auto step = hn::Sub(each, hn::LoadU(words, &shifted[first]));
        hn::StoreU(hn::Sub(each, lowest), words, &pattern.offsets[first]);
        pattern.follows |= lanesOf(words, hn::Eq(step, hn::Set(words, bytes)), first);
        pattern.repeats |= lanesOf(words, hn::Eq(step, hn::Zero(words)), first);
    }
    pattern.follows &= lanes & lanes << 1;
    pattern.repeats &= lanes & lanes << 1;
    for (const std::uint32_t offset : pattern.offsets) pattern.offsetBits |= offset;
    return pattern.span >> 31 == 0;
}

/// Whether a mask holds all of a vector's lanes after its first.
HWY_INLINE bool joinsVector(LaneMask joined, std::uint32_t first) {
    return lanesPerVector > 1 && (~joined >> first & firstLanes(lanesPerVector) & ~1U) == 0;
}

void loadWords(const LanePattern& pattern, const std::byte* lowest, Row& into) {
    const LaneMask lanes = pattern.lanes;
    for (std::uint32_t first = 0; first < lanesPerWarp; first += lanesPerVector) {
        const auto* const from =
            reinterpret_cast<const std::uint32_t*>(lowest + pattern.offsets[first]);
        if (joinsVector(pattern.follows, first))
            put(into, hn::LoadU(words, from), lanes, first);
        else if (joinsVector(pattern.repeats, first))
            put(into, hn::Set(words, *from), lanes, first);
        else // gathers are no faster on many processors
            for (const std::uint32_t lane : Lanes{lanes & firstLanes(lanesPerVector) << first})
                std::memcpy(&into[lane], lowest + pattern.offsets[lane], sizeof into[lane]);
    }
}

LaneMask storeWords(const LanePattern& pattern, std::byte* lowest, const Row& from) {
    const auto cellOf = [&](std::uint32_t lane) {
        return reinterpret_cast<std::uint32_t*>(lowest + pattern.offsets[lane]);
    };
    LaneMask changed = 0;
    for (std::uint32_t first = 0; first < lanesPerWarp; first += lanesPerVector) {
        if (joinsVector(pattern.follows, first)) {
            const auto values = vectorOf(from, first);
            changed |= lanesOf(words, hn::Ne(hn::LoadU(words, cellOf(first)), values), first);
            hn::StoreU(values, words, cellOf(first));
            continue;
        }
        for (const std::uint32_t lane :
             Lanes{pattern.lanes & firstLanes(lanesPerVector) << first}) {
            changed |= *cellOf(lane) != from[lane] ? laneBit(lane) : 0;
            *cellOf(lane) = from[lane];
        }
    }
    return changed;
}

} // namespace

VectorAccess accessLoops() { return {matches, describe, loadWords, storeWords}; }

} // namespace ww::sim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ww::sim {

HWY_EXPORT(accessLoops);
VectorAccess vectorAccess() { return HWY_DYNAMIC_DISPATCH(accessLoops)(); }

} // namespace ww::sim
#endif
