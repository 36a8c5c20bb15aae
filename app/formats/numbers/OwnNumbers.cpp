#include "app/formats/numbers/OwnNumbers.h"

#include "app/formats/numbers/NumberText.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace ww::app {
namespace {

Error errorAt(std::uint32_t line, const Message& pattern, const QString& cell) {
    return Error(pattern.arg(line).arg(excerptOf(cell)), Field::Input);
}

/// Calls `visit` with each row of data until it returns false.
void forEachDataRow(const TableLayout& layout, const Progress& progress, auto visit) {
    constexpr std::uint32_t rowsPerReport = 1 << 14;
    std::uint32_t count = 0;
    forEachRow(layout.text, layout.separator, [&](const TableRow& row, double fraction) {
        if (++count % rowsPerReport == 0)
            progress.report(Engine::tr("Reading the numbers"), fraction);
        return count <= layout.firstData || visit(row);
    });
}

QStringList chosenCells(const TableRow& row, std::optional<qsizetype> column) {
    return column ? QStringList(row.cells.value(*column)) : row.cells;
}

/// The mark that some cell can only be read with: "1,5" shows one, "1,500" does not.
std::optional<DecimalMark> markShownIn(const TableLayout& layout, std::optional<qsizetype> column,
                                       const Progress& progress) {
    std::optional<DecimalMark> mark;
    if (!layout.text.contains('.') && !layout.text.contains(',')) return mark;
    forEachDataRow(layout, progress, [&](const TableRow& row) {
        for (const QString& cell : chosenCells(row, column))
            if (const bool point = numberIn(cell, DecimalMark::Point).has_value();
                !mark && point != numberIn(cell, DecimalMark::Comma).has_value())
                mark = point ? DecimalMark::Point : DecimalMark::Comma;
        return !mark;
    });
    return mark;
}

double valueOf(const QString& cell, std::uint32_t line, std::optional<DecimalMark> mark,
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

void refuseTotalLabel(const TableRow& row, qsizetype column) {
    static const QRegularExpression label(
        R"(^((grand |sub-? ?)?totals?|sum|average|avg|mean|median|std ?(dev)?|summe|gesamt\w*|)"
        "mittelwert|durchschnitt|somme|moyenne|totaal|gemiddelde?|totale|suma|promedio|m[eé]dia|"
        "итого|всего|сумма|среднее|합계|평균|.{0,2}(平均|均值|中位数|[合总總小累][计計]|[总總]["
        "和分]).{0,2})"
        R"(\W*(\(.*\))?$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    for (const QString& cell : row.cells.mid(0, column))
        if (!cell.isEmpty() && cell.front().isLetter() && label.match(cell).hasMatch())
            throw errorAt(row.line,
                          Engine::tr("Line %1 is labelled '%2', so it repeats the other rows. "
                                     "Remove it, or rename it if it is data."),
                          cell);
}

void checkShape(const TableLayout& layout, const TableRow& row, qsizetype column) {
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
void refuseValuesAbove(const TableLayout& layout, std::optional<qsizetype> column) {
    for (const TableRow& row : std::span(layout.sample).first(layout.firstData))
        for (const QString& cell : chosenCells(row, column))
            if (!isNumber(cell) && resemblesValue(cell))
                throw errorAt(
                    row.line,
                    Engine::tr("Line %1: '%2' is neither a number nor clearly a heading."), cell);
}

bool lastIsSumOfOthers(const std::vector<double>& values) {
    constexpr std::size_t fewest = 4; // 1, 2, 3 is no total
    if (values.size() < fewest || std::ranges::count(values, 0.0) + 2 >= std::ssize(values))
        return false;
    const double sum = std::accumulate(values.begin(), values.end() - 1, 0.0);
    return std::abs(sum - values.back()) <= 1e-9 * std::abs(sum);
}

std::vector<Message> notesOn(const TableLayout& layout, std::optional<qsizetype> column,
                             const Input& input) {
    std::vector<Message> notes;
    const std::vector<std::uint32_t>& lines = *input.lines;
    if (layout.firstData > 0)
        notes.push_back(
            Engine::tr("The lines above line %1, down to '%2', are taken as titles and headings.")
                .arg(lines.front())
                .arg(excerptOf(layout.sample[layout.firstData - 1].cells.value(
                    layout.headings.empty() ? 0 : column.value_or(0)))));
    if (column && layout.width > 1)
        notes.push_back(Engine::tr("Column %1 of %2 is read, from line %3 on.")
                            .arg(*column + 1)
                            .arg(layout.width)
                            .arg(lines.front()));
    // In one column a missing value looks like a blank line.
    std::uint32_t above =
        layout.headings.empty() ? lines.front() : layout.sample[layout.firstData - 1].line;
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

OwnNumbers readColumn(const TableLayout& layout, std::optional<qsizetype> column,
                      std::optional<DecimalMark> decimal, const Progress& progress) {
    if (!layout.headingsNamed) refuseValuesAbove(layout, column);
    if (!decimal) decimal = markShownIn(layout, column, progress);
    std::vector<double> values;
    std::vector<std::uint32_t> lines;
    bool lastUnlabelled = false;
    forEachDataRow(layout, progress, [&](const TableRow& row) {
        if (column) checkShape(layout, row, *column);
        const QStringList cells = chosenCells(row, column);
        if (cells.contains(QString()))
            throw Error(Engine::tr("Line %1 has an empty cell where a number should be. Fill it "
                                   "in, or remove the line.")
                            .arg(row.line),
                        Field::Input);
        for (const QString& cell : cells) {
            values.push_back(valueOf(cell, row.line, decimal, layout.separator));
            lines.push_back(row.line);
        }
        lastUnlabelled = row.cells.front().isEmpty();
        return true;
    });
    if (lastUnlabelled && !layout.data().front().cells[0].isEmpty() && lastIsSumOfOthers(values))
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
