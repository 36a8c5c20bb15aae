#pragma once

#include "cuda/support/Names.h"

#include <cstdint>

namespace ww {

/// What stands between the cells of a line. With None, a line is one cell.
enum class Separator : std::uint8_t { Tab, Semicolon, Bar, Comma, Space, None };
inline constexpr Names<Separator, 6> separatorNames{
    {"tab", "semicolon", "bar", "comma", "space", "none"}};

enum class DecimalMark : std::uint8_t { Point, Comma };
inline constexpr Names<DecimalMark, 2> decimalMarkNames{{"point", "comma"}};

/// How to read numbers from a text. What is left empty must be evident from the text.
struct NumberFormat {
    static constexpr const char* allColumns = "all";

    std::string column; ///< a heading, a position from 1, or allColumns
    std::optional<Separator> separator;
    std::optional<DecimalMark> decimal;
};

} // namespace ww
