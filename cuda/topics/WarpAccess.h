#pragma once

#include "cuda/support/Launch.h"

#include <array>

namespace ww {

enum class AccessPattern : std::uint8_t { RowMajor, ColumnMajor, Strided, Offset };
inline constexpr Names<AccessPattern, 4> accessPatternNames{
    {"row_major", "column_major", "strided", "offset"}};

struct AccessQuestion {
    bool shared = false;
    AccessPattern pattern = AccessPattern::RowMajor;
    int stride = 2;
    int offset = 1;
    int padding = 0; ///< words after each row of the shared tile
    int warp = 0;
};

/// One load of one warp, a word a lane.
struct WarpRead {
    std::string file;
    int line = 0;
    std::array<std::uint32_t, lanesPerWarp> word{};     ///< counted from the array's start
    std::array<std::uint8_t, lanesPerWarp> wavefront{}; ///< in shared memory, counted from 0
    std::uint32_t cost = 0;                             ///< sectors, or wavefronts in shared memory
    std::uint32_t distinctWords = 0;
};

struct WarpAccess {
    AccessQuestion question;
    std::array<WarpRead, 4> reads; ///< by pattern
    /// In shared memory, the chosen pattern's wavefronts with no padding, and with one word.
    std::uint32_t wavefrontsUnpadded = 0;
    std::uint32_t wavefrontsPadded = 0;

    [[nodiscard]] const WarpRead& chosen() const {
        return reads.at(static_cast<std::size_t>(question.pattern));
    }
};

} // namespace ww
