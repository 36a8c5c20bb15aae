#include "app/formats/numbers/OwnNumbers.h"

#include "app/formats/numbers/NumberText.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace ww::app {
namespace {

using Cells = std::span<const QStringView>;

Error errorAt(std::uint32_t line, const Message& pattern, QStringView cell) {
    return Error(pattern.arg(line).arg(excerptOf(cell)), Field::Input);
}

/// Calls `visit` with each row of data until it returns false.
void forEachDataRow(const TableLayout& layout, const Progress& progress, auto visit) {
    constexpr std::uint32_t rowsPerReport = 1 << 14;
    TableRows rows(layout.text, layout.separator);
    std::uint32_t count = 0;
    for (TableRow row; rows.next(row);) {
        if (++count % rowsPerReport == 0)
            progress.report(Engine::tr("Reading the numbers"), rows.fractionRead());
        if (count > layout.firstData && !visit(row)) return;
    }
}

/// Empty for a row that ends before the column.
Cells chosenCells(const TableRow& row, std::optional<std::size_t> column) {
    if (!column) return row.cells;
    return *column < row.cells.size() ? Cells(row.cells).subspan(*column, 1) : Cells();
}

/// The mark that a cell can only be read with, if it shows one: "1,5" does, "1,500" does not.
std::optional<DecimalMark> markShownBy(Cells cells) {
    for (const QStringView cell : cells) {
        if (!cell.contains(u'.') && !cell.contains(u',')) continue;
        const bool point = numberIn(cell, DecimalMark::Point).has_value();
        if (point != numberIn(cell, DecimalMark::Comma).has_value())
            return point ? DecimalMark::Point : DecimalMark::Comma;
    }
    return {};
}

std::optional<DecimalMark> markShownIn(const TableLayout& layout, std::optional<std::size_t> column,
                                       const Progress& progress) {
    std::optional<DecimalMark> mark;
    forEachDataRow(layout, progress, [&](const TableRow& row) {
        mark = markShownBy(chosenCells(row, column));
        return !mark;
    });
    return mark;
}

double valueOf(QStringView cell, std::uint32_t line, std::optional<DecimalMark> mark,
               Separator separator) {
    if (const auto value = numberIn(cell, mark.value_or(DecimalMark::Point))) {
        // 1.234 is in doubt only among semicolons, the sign of a country that writes 1,234 for it.
        if (!mark &&
            (cell.contains(u',') || (separator == Separator::Semicolon && cell.contains(u'.'))))
            throw errorAt(line,
                          Engine::tr("Line %1: the mark in '%2' could set off decimals or "
                                     "thousands. Name the decimal mark: point or comma."),
                          cell);
        return *value;
    }
    if (!isNumber(cell))
        throw errorAt(line, Engine::tr("Line %1: '%2' is not a plain, finite number."), cell);
    throw errorAt(line,
                  mark == DecimalMark::Comma
                      ? Engine::tr("Line %1: '%2' has a decimal point, but the numbers are read "
                                   "with a decimal comma.")
                      : Engine::tr("Line %1: '%2' has a decimal comma, but the numbers are read "
                                   "with a decimal point."),
                  cell);
}

void refuseTotalLabel(const TableRow& row, std::size_t column) {
    static const QRegularExpression label(
        "^((grand |sub-? ?)?totals?|sum|average|mean|summe|gesamt(summe|ergebnis)?|somme|totaal|"
        "totale|suma|итого|合计|总计|小计|合計)\\W*$",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype longestLabel = 16;
    for (std::size_t k = 0; k < std::min(column, row.cells.size()); ++k) {
        const QStringView cell = row.cells[k];
        if (cell.isEmpty() || cell.size() > longestLabel || !cell.front().isLetter()) continue;
        if (label.match(cell.toString()).hasMatch())
            throw errorAt(row.line,
                          Engine::tr("Line %1 is labelled '%2', so it repeats the other rows. "
                                     "Remove it, or rename it if it is data."),
                          cell);
    }
}

void checkShape(const TableLayout& layout, const TableRow& row, std::size_t column) {
    // Between spaces an empty cell leaves no trace, and the others move left.
    const bool shifted = layout.separator == Separator::Space && row.cells.size() < layout.width;
    if (row.cells.size() > layout.width || shifted)
        throw Error(Engine::tr("Line %1 has %2 cells, but the table has %3 columns.")
                        .arg(row.line)
                        .arg(row.cells.size())
                        .arg(layout.width),
                    Field::Input);
    refuseTotalLabel(row, column);
}

/// A mistyped first value must not pass for a heading.
void refuseValuesAbove(const TableLayout& layout, std::optional<std::size_t> column) {
    std::uint32_t lineAbove = 0;
    for (const TableRow& row : std::span(layout.sample).first(layout.firstData)) {
        // In one column, "about 12" right under a line of text may be the first value.
        const bool underText = layout.width == 1 && lineAbove != 0 && lineAbove + 1 == row.line &&
                               &row + 1 == layout.data().data();
        for (const QStringView cell : chosenCells(row, column))
            if (!isNumber(cell) &&
                (resemblesValue(cell) ||
                 (underText && isNumber(cell.sliced(cell.lastIndexOf(u' ') + 1)))))
                throw errorAt(
                    row.line,
                    Engine::tr("Line %1: '%2' is neither a number nor clearly a heading."), cell);
        lineAbove = row.line;
    }
}

bool lastIsSumOfOthers(const std::vector<double>& values) {
    constexpr std::size_t fewest = 4; // 1, 2, 3 is no total
    if (values.size() < fewest || std::ranges::count(values, 0.0) + 2 >= std::ssize(values))
        return false;
    const double sum = std::accumulate(values.begin(), values.end() - 1, 0.0);
    return std::abs(sum - values.back()) <= 1e-9 * std::abs(sum);
}

std::vector<Message> notesOn(const TableLayout& layout, std::optional<std::size_t> column,
                             const Input& input) {
    std::vector<Message> notes;
    const std::vector<std::uint32_t>& lines = *input.lines;
    if (layout.firstData > 0)
        notes.push_back(
            Engine::tr("The lines above line %1, down to '%2', are taken as titles and headings.")
                .arg(lines.front())
                .arg(excerptOf(layout.sample[layout.firstData - 1].cell(
                    layout.headed ? column.value_or(0) : 0))));
    if (column && layout.width > 1)
        notes.push_back(Engine::tr("Column %1 of %2 is read, from line %3 on.")
                            .arg(*column + 1)
                            .arg(layout.width)
                            .arg(lines.front()));
    // In one column a missing value looks like a blank line.
    std::uint32_t above = layout.headed ? layout.sample[layout.firstData - 1].line : lines.front();
    const auto gap = std::ranges::find_if(
        lines, [&](std::uint32_t line) { return line > std::exchange(above, line) + 1; });
    if (layout.width == 1 && gap != lines.end())
        notes.push_back(Engine::tr("Blank lines, such as line %1, are passed over.").arg(*gap - 1));
    if (column && lastIsSumOfOthers(*input.listed))
        notes.push_back(Engine::tr("The number on line %1 equals the sum of the others. If it is "
                                   "a total, remove it.")
                            .arg(lines.back()));
    return notes;
}

} // namespace

OwnNumbers readColumn(const TableLayout& layout, std::optional<std::size_t> column,
                      std::optional<DecimalMark> decimal, const Progress& progress) {
    if (!layout.headingsNamed) refuseValuesAbove(layout, column);
    if (!decimal) decimal = markShownIn(layout, column, progress);
    std::vector<double> values;
    std::vector<std::uint32_t> lines;
    bool lastUnlabelled = false;
    forEachDataRow(layout, progress, [&](const TableRow& row) {
        if (column) checkShape(layout, row, *column);
        const Cells cells = chosenCells(row, column);
        if (cells.empty() || std::ranges::any_of(cells, &QStringView::isEmpty))
            throw Error(Engine::tr("Line %1 has an empty cell where a number should be. Fill it "
                                   "in, or remove the line.")
                            .arg(row.line),
                        Field::Input);
        for (const QStringView cell : cells) {
            values.push_back(valueOf(cell, row.line, decimal, layout.separator));
            lines.push_back(row.line);
        }
        lastUnlabelled = row.cells.front().isEmpty();
        return true;
    });
    if (lastUnlabelled && !layout.data().front().cell(0).isEmpty() && lastIsSumOfOthers(values))
        throw Error(
            Engine::tr("Line %1 has no label and holds the sum of the rows above. Remove it.")
                .arg(lines.back()),
            Field::Input);

    Input input = Input::of(std::move(values));
    input.lines = std::make_shared<const std::vector<std::uint32_t>>(std::move(lines));
    return {input, notesOn(layout, column, input)};
}

OwnNumbers readNumbers(QStringView text, const NumberFormat& format) {
    const TableLayout layout = layoutOf(text, format);
    return readColumn(layout, columnOf(layout, format), format.decimal);
}

} // namespace ww::app
