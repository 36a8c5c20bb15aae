#pragma once

#include "cuda/support/NumberFormat.h"

#include <QStringList>

#include <functional>

namespace ww::app {

struct TableRow {
    std::uint32_t line = 0; ///< where it starts, from 1
    /// Without their quotes and the spaces around them, and without the empty ones at the end.
    QStringList cells;
};

/// Is given a row and the share of the text that has been read. Returns whether to go on.
using RowVisitor = std::function<bool(const TableRow&, double)>;

/// Visits the rows that are not blank, of a text whose every line ends in \n. Throws an Error for a
/// quote that is never closed, and for a line of too many cells.
void forEachRow(QByteArrayView utf8, Separator separator, const RowVisitor& visit);

} // namespace ww::app
