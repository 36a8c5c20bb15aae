#pragma once

#include "app/formats/numbers/TableRows.h"

#include <QString>

#include <span>

namespace ww::app {

/// The shape of a table of numbers, judged from its first rows. It points into the text.
struct TableLayout {
    QStringView text;
    Separator separator = Separator::None;
    std::vector<TableRow> sample;
    std::size_t firstData = 0; ///< in the sample; the rows before it are titles and the headings
    bool headed = false;
    bool headingsNamed = false; ///< the user has named one, so they are beyond doubt
    std::size_t width = 1;

    [[nodiscard]] std::span<const TableRow> data() const {
        return std::span(sample).subspan(firstData);
    }
    /// Empty where there is none.
    [[nodiscard]] QString heading(std::size_t column) const;
};

/// Throws an Error for a text with no numbers, and for one that splits into cells in two ways.
TableLayout layoutOf(QStringView text, const NumberFormat& format);

/// The column that is asked for, from 0, or else the only one with numbers. Nothing stands for all
/// cells, row by row. Throws an Error that lists the columns.
std::optional<std::size_t> columnOf(const TableLayout& layout, const NumberFormat& format);

/// The start of a cell, on one line, for a message.
std::string excerptOf(QStringView cell);

} // namespace ww::app
