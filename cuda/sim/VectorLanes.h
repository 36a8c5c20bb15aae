// Lane masks and rows as Highway's vectors. This is read again for each instruction set.

#if defined(WARPWALK_VECTOR_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef WARPWALK_VECTOR_LANES
#undef WARPWALK_VECTOR_LANES
#else
#define WARPWALK_VECTOR_LANES
#endif

#include "cuda/sim/Register.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ww::sim::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Row = PerLane<std::uint32_t>;
using Words = hn::ScalableTag<std::uint32_t>;
inline constexpr Words words;
inline constexpr std::uint32_t lanesPerVector = hn::MaxLanes(words);

/// The vector of a row, or of a mask, that begins at lane `first`.
HWY_INLINE auto vectorOf(const Row& row, std::uint32_t first) {
    return hn::LoadU(words, &row[first]);
}
HWY_INLINE auto maskOf(LaneMask lanes, std::uint32_t first) {
    const std::uint64_t bits = lanes >> first;
    return hn::LoadMaskBits(words, reinterpret_cast<const std::uint8_t*>(&bits));
}
template <typename Tag>
HWY_INLINE LaneMask lanesOf(Tag tag, hn::Mask<Tag> mask, std::uint32_t first) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return static_cast<LaneMask>(bits) << first;
}

HWY_INLINE void put(Row& into, hn::Vec<Words> values, LaneMask lanes, std::uint32_t first) {
    if (lanes != allLanes)
        values = hn::IfThenElse(maskOf(lanes, first), values, vectorOf(into, first));
    hn::StoreU(values, words, &into[first]);
}
HWY_INLINE void put(Row& into, const Row& from, LaneMask lanes) {
    for (std::uint32_t first = 0; first < lanesPerWarp; first += lanesPerVector)
        put(into, vectorOf(from, first), lanes, first);
}

} // namespace ww::sim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
