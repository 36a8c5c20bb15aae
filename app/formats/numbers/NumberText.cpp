#include "app/formats/numbers/NumberText.h"

#include <QRegularExpression>
#include <QVarLengthArray>

#include <charconv>

namespace ww::app {
namespace {

/// Takes a number apart from the left, and keeps what std::from_chars understands of it.
class NumberScanner {
public:
    explicit NumberScanner(QStringView text) : m_rest(text) {}

    /// Passes over one of these characters, keeping `as` in its place.
    bool take(QStringView any, char as = 0) {
        if (m_rest.isEmpty() || !any.contains(m_rest.front())) return false;
        m_rest = m_rest.sliced(1);
        if (as != 0) m_plain.append(as);
        return true;
    }
    void takeSign() {
        if (!take(u"-\u2212\uff0d", '-')) take(u"+");
    }
    qsizetype takeDigits() {
        qsizetype count = 0;
        for (; count < m_rest.size() && m_rest[count].isDigit(); ++count)
            m_plain.append(static_cast<char>('0' + m_rest[count].digitValue()));
        m_rest = m_rest.sliced(count);
        return count;
    }
    [[nodiscard]] QStringView rest() const { return m_rest; }

    [[nodiscard]] std::optional<double> value() const {
        double number = 0;
        const auto read = std::from_chars(m_plain.begin(), m_plain.end(), number);
        if (!m_rest.isEmpty() || read.ec != std::errc() || read.ptr != m_plain.end()) return {};
        return number;
    }

private:
    QStringView m_rest;
    QVarLengthArray<char, 64> m_plain;
};

} // namespace

std::optional<double> numberIn(QStringView cell, DecimalMark mark) {
    const bool point = mark == DecimalMark::Point;
    const QStringView groupMarks = point ? u", '\u2019\u00a0\u202f" : u". '\u2019\u00a0\u202f";
    NumberScanner scanner(cell);
    scanner.takeSign();
    const bool leadingZero = scanner.rest().startsWith(u'0');
    const qsizetype leading = scanner.takeDigits();
    const QStringView next = scanner.rest().left(1);
    if (leading >= 1 && leading <= 3 && !leadingZero && groupMarks.contains(next))
        while (scanner.take(next))
            if (scanner.takeDigits() != 3) return {};
    if (scanner.take(point ? u".\uff0e" : u",", '.')) scanner.takeDigits();
    if (scanner.take(u"eE", 'e')) {
        scanner.takeSign();
        scanner.takeDigits();
    }
    return scanner.value();
}

bool isNumber(QStringView cell) {
    return numberIn(cell, DecimalMark::Point) || numberIn(cell, DecimalMark::Comma);
}

bool resemblesValue(QStringView cell) {
    static const QRegularExpression form(
        R"(^[\W_]*(\d(?!.*\p{L}{3}).*|nan|inf|infinity|n/?a|null|none|)$|^#\S+[!?]$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype longestValue = 80;
    return !cell.isEmpty() && form.match(cell.left(longestValue).toString()).hasMatch();
}

} // namespace ww::app
