#include "app/formats/numbers/TableLayout.h"

#include "app/formats/numbers/NumberText.h"
#include "cuda/support/Message.h"

#include <algorithm>
#include <map>

namespace ww::app {
namespace {

using Rows = std::vector<TableRow>;

bool hasNumber(const TableRow& row) { return std::ranges::any_of(row.cells, isNumber); }

/// With narrow characters for wide ones, \n after every line, and no brackets round a list.
QByteArray plainFormOf(QString text) {
    for (QChar& c : text)
        if (c.decompositionTag() == QChar::Wide) c = c.decomposition().front();
    text.remove(QChar::ByteOrderMark).replace(u'−', '-').replace("\r\n", "\n").replace('\r', '\n');
    const QString core = text.trimmed();
    if (const QString ends = text.left(1) + core.right(1); ends == "[]" || ends == "{}")
        text = core.sliced(1).chopped(1);
    return text.toUtf8() + '\n';
}

Rows sampleOf(const QByteArray& text, Separator separator) {
    Rows sample;
    qsizetype cells = 0;
    forEachRow(text, separator, [&](const TableRow& row, double) {
        sample.push_back(row);
        cells += row.cells.size();
        return sample.size() < 4 || (sample.size() < 1000 && cells < 1 << 16);
    });
    return sample;
}

/// With the wrong separator, quotes may not pair up.
Rows trialOf(const QByteArray& text, Separator separator) try {
    return sampleOf(text, separator);
} catch (const Error&) {
    return {};
}

/// Whether the commas or spaces that split some rows lie inside numbers, one a line.
bool splitsNumbers(const Rows& rows, const Rows& lines, Separator separator,
                   const NumberFormat& format) {
    const TableRow* example = nullptr;
    for (const TableRow& row : rows) {
        if (!hasNumber(row)) continue;
        const auto line = std::ranges::find(lines, row.line, &TableRow::line);
        if (line == lines.end() || !isNumber(line->cells[0])) return false;
        if (format.decimal && !numberIn(line->cells[0], *format.decimal)) return false;
        if (!example && row.cells.size() > 1) example = &*line;
    }
    const bool byComma = separator == Separator::Comma;
    if (!byComma && rows.size() == 1) return false; // "100 200 300"
    if (byComma && format.decimal == DecimalMark::Comma) return true;
    // A heading tells how many columns there are, unless spaces may be between its words.
    if (const auto first = std::ranges::find_if(rows, hasNumber);
        first != rows.begin() && (byComma || first[-1].cells.size() == 1))
        return first[-1].cells.size() == 1;
    if (!example || (!format.column.empty() && format.column != "1")) return false;
    throw Error(Engine::tr("Line %1: '%2' could be one number or several. Name the separator: "
                           "none for one number a line, or %3.")
                    .arg(example->line)
                    .arg(excerptOf(example->cells[0]))
                    .arg(separatorNames(separator)),
                Field::Input);
}

Separator separatorOf(const QByteArray& text, const NumberFormat& format) {
    using enum Separator;
    const Rows lines = trialOf(text, None);
    for (const Separator separator : {Tab, Semicolon, Bar, Comma, Space}) {
        const Rows rows = trialOf(text, separator);
        const auto numeric = std::ranges::count_if(rows, hasNumber);
        const auto split = std::ranges::count_if(
            rows, [](const TableRow& row) { return row.cells.size() > 1 && hasNumber(row); });
        if (split > 0 && (separator == Comma || separator == Space) &&
            splitsNumbers(rows, lines, separator, format))
            return None;
        // The second is a separator at the end of every line: "5;".
        if (split > 0 ? 2 * split >= numeric
                      : numeric > 0 && std::ranges::none_of(lines, hasNumber))
            return separator;
    }
    return None;
}

qsizetype commonestWidth(const Rows& sample) {
    std::map<qsizetype, int, std::greater<>> rowsOfWidth;
    for (const TableRow& row : sample)
        if (hasNumber(row)) ++rowsOfWidth[row.cells.size()];
    return std::ranges::max_element(rowsOfWidth, {}, [](const auto& each) { return each.second; })
        ->first;
}

std::optional<qsizetype> positionIn(const NumberFormat& format, qsizetype width) {
    const qsizetype position = QString::fromStdString(format.column).toLongLong();
    return position >= 1 && position <= width ? std::optional(position - 1) : std::nullopt;
}

std::vector<qsizetype> cellsNamed(const QStringList& cells, const NumberFormat& format) {
    const QString name = QString(plainFormOf(format.column.c_str())).simplified();
    std::vector<qsizetype> found;
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (qsizetype k = 0, wanted = found.empty() && !name.isEmpty() ? cells.size() : 0;
             k < wanted; ++k)
            if (cells[k].simplified().compare(name, sensitivity) == 0) found.push_back(k);
    return found;
}

/// The row of headings, or the sample's end. Of two that could be, it takes the earlier: the other
/// then fails as data, aloud, where the other choice would lose a row.
Rows::const_iterator headingsIn(const Rows& sample, qsizetype width, const NumberFormat& format) {
    const auto full = [&](const TableRow& row) { // the first column may be an index with no name
        return row.cells.size() >= width && row.cells.lastIndexOf(QString()) < 1;
    };
    const auto firstNumber = std::ranges::find_if(sample, hasNumber);
    const auto named = std::ranges::find_if(sample, [&](const TableRow& row) {
        return row.cells.size() >= width && (row.line <= firstNumber->line || !hasNumber(row)) &&
               !cellsNamed(row.cells, format).empty();
    });
    if (named != sample.end() && !positionIn(format, width)) return named;
    auto found = std::find_if(sample.begin(), firstNumber, full);
    // A title has a blank line under it, or fewer cells than the headings.
    while (firstNumber - found > 1 && full(found[1]) &&
           (width == 1 || found[1].line > found->line + 1))
        ++found;
    if (found != firstNumber) return found;
    const bool partlyNamed = firstNumber != sample.begin() && firstNumber[-1].cells.size() > 1;
    return partlyNamed ? firstNumber - 1 : sample.end();
}

std::string columnList(const TableLayout& layout) {
    constexpr qsizetype maxListed = 12;
    std::string list;
    for (qsizetype k = 0; k < std::min(layout.width, maxListed); ++k) {
        list += (k == 0 ? "" : ", ") + std::to_string(k + 1);
        if (!layout.headings.value(k).isEmpty()) list += " '" + excerptOf(layout.headings[k]) + "'";
    }
    return list + (layout.width > maxListed ? ", …" : "");
}

} // namespace

std::string excerptOf(const QString& cell) {
    constexpr qsizetype longest = 40;
    QString start = cell.left(longest).simplified();
    std::ranges::replace_if(
        start, [](QChar c) { return c.category() == QChar::Other_Control; }, QChar(u'\ufffd'));
    return start.toStdString() + (cell.size() > longest ? "…" : "");
}

TableLayout layoutOf(QStringView text, const NumberFormat& format) {
    if (text.contains(u'\0'))
        throw Error(Engine::tr("This is not plain text. Save it as CSV in UTF-8."), Field::Input);
    TableLayout layout{plainFormOf(text.toString())};
    layout.separator = format.separator ? *format.separator : separatorOf(layout.text, format);
    const Rows& sample = layout.sample = sampleOf(layout.text, layout.separator);
    if (sample.empty()) throw Error(Engine::tr("There are no numbers."), Field::Input);
    const auto firstNumber = std::ranges::find_if(sample, hasNumber);
    if (firstNumber == sample.end())
        throw Error(Engine::tr("There are no numbers up to line %1, which begins '%2'.")
                        .arg(sample.back().line)
                        .arg(excerptOf(sample.back().cells[0])),
                    Field::Input);

    layout.width = commonestWidth(sample);
    const auto headings = headingsIn(sample, layout.width, format);
    layout.firstData = (headings == sample.end() ? firstNumber : headings + 1) - sample.begin();
    if (headings == sample.end()) return layout;
    if (layout.data().empty())
        throw Error(
            Engine::tr("There are no numbers under the headings on line %1.").arg(headings->line),
            Field::Input);
    layout.headings = headings->cells;
    layout.width = layout.headings.size();
    layout.headingsNamed = !cellsNamed(layout.headings, format).empty();
    return layout;
}

std::optional<qsizetype> columnOf(const TableLayout& layout, const NumberFormat& format) {
    if (format.column.empty()) {
        if (layout.width == 1) return 0;
        if (layout.headings.empty() && layout.data().size() == 1) return {};
        std::vector<qsizetype> numeric;
        for (qsizetype k = 0; k < layout.width; ++k)
            if (2 * std::ranges::count_if(
                        layout.data(),
                        [&](const TableRow& row) { return isNumber(row.cells.value(k)); }) >=
                std::ssize(layout.data()))
                numeric.push_back(k);
        // A word beside a number may belong to it: "- 5", "5 million".
        if (numeric.size() == 1 &&
            (!layout.headings.empty() || layout.separator != Separator::Space))
            return numeric.front();
        throw Error(Engine::tr("Line %1 has %2 columns. Choose one by name or number, or all: %3.")
                        .arg(layout.data().front().line)
                        .arg(layout.width)
                        .arg(columnList(layout)),
                    Field::Input);
    }
    if (const auto position = positionIn(format, layout.width)) return position;
    const std::vector<qsizetype> named = cellsNamed(layout.headings, format);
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
