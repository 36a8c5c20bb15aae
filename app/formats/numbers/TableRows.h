#pragma once

#include "cuda/support/NumberFormat.h"

#include <QStringView>

#include <vector>

namespace ww::app {

struct TableRow {
    std::uint32_t line = 0; ///< where it starts, from 1
    /// Without their quotes and the spaces around them, and without the empty ones at the end.
    std::vector<QStringView> cells;

    [[nodiscard]] QStringView cell(std::size_t column) const {
        return column < cells.size() ? cells[column] : QStringView();
    }
};

/// Splits a text into rows of cells, which point into it. A quote that is not properly closed
/// counts as an ordinary character.
class TableRows {
public:
    static constexpr std::size_t maxCells = 1 << 20; ///< of a line

    TableRows(QStringView text, Separator separator) : m_text(text), m_separator(separator) {}

    /// Reads the next row that is not blank; false at the end. Throws an Error past maxCells.
    bool next(TableRow& row);
    [[nodiscard]] double fractionRead() const;

private:
    [[nodiscard]] bool separates(QChar c) const;
    [[nodiscard]] bool endsCell(qsizetype at) const;
    [[nodiscard]] qsizetype pastSpaces(qsizetype at) const;
    std::optional<QStringView> takeQuoted();
    QStringView takePlain();

    QStringView m_text;
    Separator m_separator;
    qsizetype m_at = 0;
    std::uint32_t m_line = 1;
};

} // namespace ww::app
