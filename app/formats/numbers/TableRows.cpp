#include "app/formats/numbers/TableRows.h"

#include "cuda/support/Message.h"

#include <QScopeGuard>

#include <csv.h>

#include <map>
#include <utility>

namespace ww::app {

void forEachRow(QByteArrayView utf8, Separator separator, const RowVisitor& visit) {
    constexpr qsizetype maxCells = 1 << 20;
    static const std::map<Separator, unsigned char> delimiters{
        {Separator::Tab, '\t'},  {Separator::Semicolon, ';'}, {Separator::Bar, '|'},
        {Separator::Comma, ','}, {Separator::Space, ' '},     {Separator::None, '\0'}};
    struct State {
        bool dropsEmpty;
        TableRow row = {};
        bool ended = true;
    } state{separator == Separator::Space};
    const auto takeCell = [](void* cell, std::size_t bytes, void* context) {
        auto& [dropsEmpty, row, ended] = *static_cast<State*>(context);
        if ((bytes > 0 || !dropsEmpty) && row.cells.size() <= maxCells)
            row.cells << QString::fromUtf8(
                             QByteArrayView(static_cast<char*>(cell), qsizetype(bytes)))
                             .trimmed();
    };
    const auto endRow = [](int, void* context) { static_cast<State*>(context)->ended = true; };
    csv_parser parser{};
    csv_init(&parser, 0);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, delimiters.at(separator));
    csv_set_blk_size(&parser, 1 << 20);

    TableRow& row = state.row;
    std::uint32_t number = 0;
    for (qsizetype at = 0, end = 0; at < utf8.size(); at = end) {
        end = utf8.indexOf('\n', at) + 1;
        QByteArray line = utf8.sliced(at, end - at).toByteArray();
        if (separator == Separator::Space) line.replace('\t', ' ');
        ++number;
        if (state.ended) row = {number};
        // A stray quote is harmless within a line. Across lines it could swallow whole rows.
        csv_set_opts(&parser, CSV_REPALL_NL | (state.ended ? 0 : CSV_STRICT));
        state.ended = false;
        if (std::cmp_less(csv_parse(&parser, line.data(), line.size(), takeCell, endRow, &state),
                          line.size()))
            break;
        if (!state.ended) continue;
        if (row.cells.size() > maxCells)
            throw Error(
                Engine::tr("Line %1 has more than the limit of %2 cells. Give one number a line.")
                    .arg(row.line)
                    .arg(maxCells),
                Field::Input);
        // "" alone on a line is how a table of one column marks a missing value.
        while (!row.cells.empty() && row.cells.back().isEmpty() && line != "\"\"\n")
            row.cells.pop_back();
        if (!row.cells.empty() &&
            !visit(row, static_cast<double>(end) / static_cast<double>(utf8.size())))
            return;
    }
    if (!state.ended)
        throw Error(Engine::tr("Line %1 has a quote that is not closed.").arg(row.line),
                    Field::Input);
}

} // namespace ww::app
