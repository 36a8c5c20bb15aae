#pragma once

#include "app/formats/numbers/TableLayout.h"
#include "cuda/reduction/Input.h"

namespace ww::app {

inline constexpr qint64 maxNumberFileBytes = 64 << 20;

struct OwnNumbers {
    Input input;
    /// What was passed over or looks doubtful, for the user to see.
    std::vector<Message> notes;
};

/// The numbers of one column, or with none of all cells. Throws an Error that names the line of
/// the first cell that is not plainly one number.
OwnNumbers readColumn(const TableLayout& layout, std::optional<qsizetype> column,
                      std::optional<DecimalMark> decimal, const Progress& progress = {});

/// The numbers in typed values or a table: a function of the text and the format alone.
OwnNumbers readNumbers(QStringView text, const NumberFormat& format = {});

} // namespace ww::app
