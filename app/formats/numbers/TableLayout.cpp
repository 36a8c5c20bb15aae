#include "app/formats/numbers/TableLayout.h"

#include "app/formats/numbers/NumberText.h"
#include "cuda/support/Message.h"

#include <algorithm>
#include <map>

namespace ww::app {
namespace {

bool hasNumber(const TableRow& row) { return std::ranges::any_of(row.cells, isNumber); }

std::vector<TableRow> sampleOf(QStringView text, Separator separator) {
    constexpr std::size_t fewestRows = 4;
    constexpr std::size_t maxRows = 1000;
    constexpr std::size_t maxCells = 1 << 16;
    std::vector<TableRow> sample;
    std::size_t cells = 0;
    TableRows rows(text, separator);
    for (TableRow row; sample.size() < maxRows &&
                       (sample.size() < fewestRows || cells < maxCells) && rows.next(row);) {
        cells += row.cells.size();
        sample.push_back(row);
    }
    return sample;
}

/// Takes off a byte-order mark, and the brackets of a list as a programmer writes it.
QStringView unwrapped(QStringView text) {
    if (text.startsWith(QChar::ByteOrderMark)) text = text.sliced(1);
    const QStringView core = text.trimmed();
    const bool bracketed = (core.startsWith(u'[') && core.endsWith(u']')) ||
                           (core.startsWith(u'{') && core.endsWith(u'}'));
    return bracketed && text.front() == core.front() ? core.sliced(1, core.size() - 2) : text;
}

/// Whether a comma or a space that splits some lines is in truth a part of their numbers.
bool splitsNumbers(QStringView text, Separator separator, const std::vector<TableRow>& sample,
                   const NumberFormat& format) {
    const std::vector<TableRow> lines = sampleOf(text, Separator::None);
    const TableRow* example = nullptr;
    for (const TableRow& row : sample) {
        if (!hasNumber(row)) continue;
        const auto line = std::ranges::lower_bound(lines, row.line, {}, &TableRow::line);
        if (line == lines.end() || !isNumber(line->cell(0))) return false;
        if (format.decimal && !numberIn(line->cell(0), *format.decimal)) return false;
        if (!example && row.cells.size() > 1) example = &*line;
    }
    if (!example) return true;
    if (separator == Separator::Space && sample.size() == 1) return false; // "100 200 300"
    if (format.decimal == DecimalMark::Comma && separator == Separator::Comma) return true;
    const auto first = std::ranges::find_if(sample, hasNumber);
    if (first != sample.begin()) {
        if ((first - 1)->cells.size() == 1) return true;
        // A heading of several words is still one heading.
        if (separator == Separator::Comma) return false;
    }
    if (!format.column.empty() && format.column != "1") return false;
    throw Error(Engine::tr("Line %1: '%2' could be one number or several. Name the separator: "
                           "none for one number a line, or %3.")
                    .arg(example->line)
                    .arg(excerptOf(example->cell(0)))
                    .arg(separatorNames(separator)),
                Field::Input);
}

Separator separatorOf(QStringView text, const NumberFormat& format) {
    using enum Separator;
    for (const Separator separator : {Tab, Semicolon, Bar, Comma, Space}) {
        const std::vector<TableRow> sample = sampleOf(text, separator);
        std::size_t numeric = 0;
        std::size_t split = 0;
        for (const TableRow& row : sample) {
            if (!hasNumber(row)) continue;
            ++numeric;
            split += row.cells.size() > 1 ? 1 : 0;
        }
        const bool alsoInNumbers = separator == Comma || separator == Space;
        if (split > 0 && alsoInNumbers && splitsNumbers(text, separator, sample, format))
            return None;
        if (split > 0 && 2 * split >= numeric) return separator;
        // A separator at the end of every line: "5;".
        if (split == 0 && numeric > 0 && !std::ranges::any_of(sampleOf(text, None), hasNumber))
            return separator;
    }
    return None;
}

std::size_t commonestWidth(const std::vector<TableRow>& sample) {
    std::map<std::size_t, std::size_t, std::greater<>> rowsOfWidth;
    for (const TableRow& row : sample)
        if (hasNumber(row)) ++rowsOfWidth[row.cells.size()];
    return std::ranges::max_element(rowsOfWidth, {}, [](const auto& each) { return each.second; })
        ->first;
}

std::optional<std::size_t> positionIn(const NumberFormat& format, std::size_t width) {
    const qulonglong position = QString::fromStdString(format.column).toULongLong();
    return position >= 1 && position <= width ? std::optional(position - 1) : std::nullopt;
}

QString cellText(QStringView cell) { return cell.toString().replace("\"\"", "\"").simplified(); }

std::vector<std::size_t> cellsNamed(const TableRow& row, const std::string& column) {
    const QString name = QString::fromStdString(column).simplified();
    std::vector<std::size_t> found;
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (std::size_t k = 0; k < row.cells.size(); ++k)
            if (cellText(row.cells[k]).compare(name, sensitivity) == 0) found.push_back(k);
        if (!found.empty()) break;
    }
    return found;
}

/// The row of headings in a sample that has numbers, or its end. Of two that could be, it takes the
/// earlier: the other then fails as data, aloud, where the other choice would lose a row.
auto headingsIn(const std::vector<TableRow>& sample, std::size_t width,
                const NumberFormat& format) {
    const auto full = [&](const TableRow& row) {
        // The first column may be an index with no name.
        return row.cells.size() >= width &&
               std::none_of(row.cells.begin() + 1, row.cells.end(),
                            [](QStringView cell) { return cell.isEmpty(); });
    };
    const auto firstFullData = std::ranges::find_if(
        sample, [&](const TableRow& row) { return hasNumber(row) && full(row); });
    if (!format.column.empty() && !positionIn(format, width)) {
        const auto named = std::ranges::find_if(sample, [&](const TableRow& row) {
            const bool aboveData = firstFullData == sample.end() || row.line <= firstFullData->line;
            return (aboveData || !hasNumber(row)) && row.cells.size() >= width &&
                   !cellsNamed(row, format.column).empty();
        });
        if (named != sample.end()) return named;
    }
    const auto firstNumber = std::ranges::find_if(sample, hasNumber);
    auto found = std::find_if(sample.begin(), firstNumber, full);
    // A title has a blank line under it, or fewer cells than the headings.
    while (found != firstNumber && found + 1 != firstNumber && full(found[1]) &&
           (width == 1 || found[1].line > found->line + 1))
        ++found;
    if (found != firstNumber) return found;
    const bool partlyNamed = firstNumber != sample.begin() && firstNumber[-1].cells.size() > 1;
    return partlyNamed ? firstNumber - 1 : sample.end();
}

bool mostlyNumbers(const TableLayout& layout, std::size_t column) {
    return 2 * std::ranges::count_if(
                   layout.data(),
                   [&](const TableRow& row) { return isNumber(row.cell(column)); }) >=
           std::ssize(layout.data());
}

std::string columnList(const TableLayout& layout) {
    constexpr std::size_t maxListed = 12;
    std::string list;
    for (std::size_t k = 0; k < std::min(layout.width, maxListed); ++k) {
        list += (k == 0 ? "" : ", ") + std::to_string(k + 1);
        if (!layout.heading(k).isEmpty()) list += " '" + excerptOf(layout.heading(k)) + "'";
    }
    return list + (layout.width > maxListed ? ", …" : "");
}

} // namespace

std::string excerptOf(QStringView cell) {
    constexpr qsizetype longest = 40;
    QString start = cell.left(longest).toString();
    for (QChar& c : start)
        if (c.category() == QChar::Other_Control) c = c.isSpace() ? u' ' : u'\ufffd';
    return start.toStdString() + (cell.size() > longest ? "…" : "");
}

QString TableLayout::heading(std::size_t column) const {
    return headed ? cellText(sample[firstData - 1].cell(column)) : QString();
}

TableLayout layoutOf(QStringView text, const NumberFormat& format) {
    if (text.contains(u'\0'))
        throw Error(Engine::tr("This is not plain text. Save it as CSV in UTF-8."), Field::Input);
    TableLayout layout;
    layout.text = unwrapped(text);
    layout.separator = format.separator ? *format.separator : separatorOf(layout.text, format);
    layout.sample = sampleOf(layout.text, layout.separator);
    const std::vector<TableRow>& sample = layout.sample;
    if (sample.empty()) throw Error(Engine::tr("There are no numbers."), Field::Input);
    const auto firstNumber = std::ranges::find_if(sample, hasNumber);
    if (firstNumber == sample.end())
        throw Error(Engine::tr("There are no numbers up to line %1, which begins '%2'.")
                        .arg(sample.back().line)
                        .arg(excerptOf(sample.back().cell(0))),
                    Field::Input);

    layout.width = commonestWidth(sample);
    const auto headings = headingsIn(sample, layout.width, format);
    layout.headed = headings != sample.end();
    layout.firstData = (layout.headed ? headings + 1 : firstNumber) - sample.begin();
    if (layout.headed) {
        layout.width = headings->cells.size();
        layout.headingsNamed =
            !format.column.empty() && !cellsNamed(*headings, format.column).empty();
    }
    if (layout.data().empty())
        throw Error(
            Engine::tr("There are no numbers under the headings on line %1.").arg(headings->line),
            Field::Input);
    return layout;
}

std::optional<std::size_t> columnOf(const TableLayout& layout, const NumberFormat& format) {
    if (format.column.empty()) {
        if (layout.width == 1) return 0;
        if (!layout.headed && layout.data().size() == 1) return {};
        std::vector<std::size_t> numeric;
        for (std::size_t k = 0; k < layout.width; ++k)
            if (mostlyNumbers(layout, k)) numeric.push_back(k);
        // A word beside a number may belong to it: "- 5", "5 million".
        if (numeric.size() == 1 && (layout.headed || layout.separator != Separator::Space))
            return numeric.front();
        throw Error(Engine::tr("Line %1 has %2 columns. Choose one by name or number, or all: %3.")
                        .arg(layout.data().front().line)
                        .arg(layout.width)
                        .arg(columnList(layout)),
                    Field::Input);
    }
    const std::vector<std::size_t> named =
        layout.headed ? cellsNamed(layout.sample[layout.firstData - 1], format.column)
                      : std::vector<std::size_t>();
    if (const auto position = positionIn(format, layout.width)) return position;
    if (named.size() == 1) return named.front();
    if (named.empty() && format.column == NumberFormat::allColumns) return {};
    throw Error((named.empty()
                     ? Engine::tr("There is no column '%1'. The columns are %2.")
                     : Engine::tr("Several columns are called '%1'. Choose by number: %2."))
                    .arg(format.column)
                    .arg(columnList(layout)),
                Field::Input);
}

} // namespace ww::app
