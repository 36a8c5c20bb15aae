#pragma once

#include "cuda/models/Readings.h"

namespace ww {

/// The grids whose placement is measured. Each is sized by what the GPU holds at once.
enum class GridFill : std::uint8_t { Tail, Half, Full, OneMore, Uneven };
inline constexpr Names<GridFill, 5> gridFillNames{{"tail", "half", "full", "one-more", "uneven"}};

/// Blocks of uneven work stay for 1, 2 or 3 block times, by their index.
inline constexpr std::uint32_t unevenLengths = 3;

/// A launch of hardware/waves.cu on a GPU.
struct PlacementTrial {
    static constexpr std::array<std::uint32_t, 2> blockSizes{1024, 512};
    static constexpr std::uint64_t blockNanoseconds = 50'000;

    GridFill fill = GridFill::Tail;
    std::uint32_t threads = blockSizes.front();

    [[nodiscard]] std::uint32_t lengths() const {
        return fill == GridFill::Uneven ? unevenLengths : 1;
    }
    [[nodiscard]] std::uint32_t blocks(std::uint32_t resident) const {
        switch (fill) {
        case GridFill::Half: return divideUp(resident, 2);
        case GridFill::Full: return resident;
        case GridFill::OneMore: return resident + 1;
        default: return 2 * resident + divideUp(resident, 4);
        }
    }
    /// A row a block: sm, start_nanoseconds, end_nanoseconds.
    [[nodiscard]] Experiment experiment() const {
        return {"placement", gridFillNames(fill) + ' ' + std::to_string(threads)};
    }
};

/// The warps an SM at which bandwidth is measured, as far as the GPU holds them.
inline constexpr std::array<std::uint32_t, 10> measuredWarps{1, 2, 4, 8, 12, 16, 24, 32, 48, 64};

/// A row a launch of hardware/latency.cu: loads, warps, bytes, microseconds.
inline Experiment bandwidthByWarpsExperiment() { return {"bandwidth-by-warps", ""}; }

/// The largest grid of hardware/cooperative.cu that is resident, then one block more: threads,
/// blocks, accepted, right_totals.
inline Experiment cooperativeLimitExperiment() { return {"cooperative-limit", ""}; }

} // namespace ww
