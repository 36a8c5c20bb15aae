#pragma once

#include "cuda/reduction/Catalogue.h"
#include "cuda/support/Names.h"

#include <array>

namespace ww {

/// What a sweep varies.
enum class SweepKind : std::uint8_t {
    Ladder, ///< the variant
    Sizes,  ///< n
    Shapes, ///< block against grid; against n for a variant whose grid follows from n
};
inline constexpr Names<SweepKind, 3> sweepKindNames{{"ladder", "sizes", "shapes"}};

/// What a sweep holds fixed, apart from the thing that it varies.
struct SweepSettings {
    std::string variant = "three-phase";
    std::uint64_t n = 1 << 24;
    std::uint32_t block = 256; ///< a variant that chooses its own shape goes on doing so
    ElementType type = ElementType::I32;
    Operation op = Operation::Sum;

    bool operator==(const SweepSettings&) const = default;
};

inline constexpr std::array<std::uint32_t, 6> sweepBlocks{32, 64, 128, 256, 512, 1024};
inline constexpr std::array<std::uint32_t, 8> sweepGrids{64, 128, 256, 512, 1024, 2048, 4096, 8192};
inline constexpr std::array<std::uint64_t, 10> sweepSizes{
    1 << 10, 1 << 12, 1 << 14, 1 << 16, 1 << 18, 1 << 20, 1 << 22, 1 << 24, 1 << 26, 1 << 28};

/// The launch that the settings themselves describe.
Request sweepRequest(const SweepSettings& settings);

/// Throws an Error for a request that no GPU would launch.
SweepSettings sweepSettingsOf(const Request& request);

/// The points of a sweep. Shapes come block by block, each with its grids and then the automatic
/// one, or with its sizes.
std::vector<Request> planSweep(SweepKind kind, const SweepSettings& settings);

/// What a recording must hold for the Explore page to be full with no GPU. Some of these are
/// cooperative grids that a GPU may refuse.
std::vector<Request> sweepPlanForRecording();

} // namespace ww
