#include "app/formats/numbers/TableRows.h"

#include "cuda/support/Message.h"

namespace ww::app {
namespace {

bool endsLine(QChar c) { return c == u'\n' || c == u'\r'; }

} // namespace

bool TableRows::separates(QChar c) const {
    switch (m_separator) {
    case Separator::Tab: return c == u'\t';
    case Separator::Semicolon: return c == u';';
    case Separator::Bar: return c == u'|';
    case Separator::Comma: return c == u',' || c == u'\uff0c';
    case Separator::Space: return c == u' ' || c == u'\t';
    default: return false;
    }
}

bool TableRows::endsCell(qsizetype at) const {
    return at == m_text.size() || endsLine(m_text[at]) || separates(m_text[at]);
}

qsizetype TableRows::pastSpaces(qsizetype at) const {
    while (!endsCell(at) && m_text[at].isSpace()) ++at;
    return at;
}

std::optional<QStringView> TableRows::takeQuoted() {
    const qsizetype open = pastSpaces(m_at);
    if (!m_text.sliced(open).startsWith(u'"')) return {};
    qsizetype close = m_text.indexOf(u'"', open + 1);
    while (close >= 0 && m_text.sliced(close + 1).startsWith(u'"'))
        close = m_text.indexOf(u'"', close + 2);
    if (close < 0 || !endsCell(pastSpaces(close + 1))) return {};
    const QStringView cell = m_text.sliced(open + 1, close - open - 1);
    m_line += cell.count(u'\n') + cell.count(u'\r') - cell.count(u"\r\n");
    m_at = pastSpaces(close + 1);
    return cell.trimmed();
}

QStringView TableRows::takePlain() {
    const qsizetype start = m_at;
    while (!endsCell(m_at)) ++m_at;
    return m_text.sliced(start, m_at - start).trimmed();
}

bool TableRows::next(TableRow& row) {
    while (m_at < m_text.size()) {
        row.line = m_line;
        row.cells.clear();
        bool loneQuoted = false;
        for (bool more = true; more; ++m_at) {
            const std::optional<QStringView> quoted = takeQuoted();
            const QStringView cell = quoted ? *quoted : takePlain();
            loneQuoted = quoted && row.cells.empty();
            if (quoted || !cell.isEmpty() || m_separator != Separator::Space)
                row.cells.push_back(cell);
            if (row.cells.size() > maxCells)
                throw Error(Engine::tr("Line %1 has more than the limit of %2 cells. Give one "
                                       "number a line.")
                                .arg(row.line)
                                .arg(maxCells),
                            Field::Input);
            more = m_at < m_text.size() && !endsLine(m_text[m_at]);
            if (m_text.sliced(m_at).startsWith(u"\r\n")) ++m_at;
        }
        ++m_line;
        // "" alone on a line is how a table of one column marks a missing value.
        if (loneQuoted) return true;
        while (!row.cells.empty() && row.cells.back().isEmpty()) row.cells.pop_back();
        if (!row.cells.empty()) return true;
    }
    return false;
}

double TableRows::fractionRead() const {
    return static_cast<double>(m_at) / static_cast<double>(m_text.size() + 1);
}

} // namespace ww::app
