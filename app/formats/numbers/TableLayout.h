#pragma once

#include "app/formats/numbers/TableRows.h"

#include <span>

namespace ww::app {

/// A table of numbers, with its shape as judged from its first rows.
struct TableLayout {
    QByteArray text;
    Separator separator = Separator::None;
    std::vector<TableRow> sample;
    std::size_t firstData = 0; ///< in the sample; the rows before it are titles and the headings
    QStringList headings;
    bool headingsNamed = false; ///< the user has named one, so they are beyond doubt
    qsizetype width = 1;

    [[nodiscard]] std::span<const TableRow> data() const {
        return std::span(sample).subspan(firstData);
    }
};

/// Throws an Error for a text with no numbers, and for one that splits into cells in two ways.
TableLayout layoutOf(QStringView text, const NumberFormat& format);

/// The column that is asked for, from 0, or else the only one with numbers. Nothing stands for all
/// cells, row by row. Throws an Error that lists the columns.
std::optional<qsizetype> columnOf(const TableLayout& layout, const NumberFormat& format);

/// The start of a cell, on one line, for a message.
std::string excerptOf(const QString& cell);

} // namespace ww::app
