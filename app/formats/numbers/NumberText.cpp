#include "app/formats/numbers/NumberText.h"

#include <QRegularExpression>

#include <cmath>

namespace ww::app {

std::optional<double> numberIn(QStringView cell, DecimalMark mark) {
    static const QRegularExpression grouped(
        R"(^[-+]?[1-9]\d{0,2}([, '\x{2019}\x{a0}\x{202f}])\d{3}(\1\d{3})*(?=[.eE]|$))");
    QString plain = cell.toString();
    if (mark == DecimalMark::Comma)
        plain.replace('.', QChar()).replace(',', '.').replace(QChar(), ',');
    bool read = false;
    double value = plain.toDouble(&read);
    if (read) return std::isfinite(value) ? std::optional(value) : std::nullopt;
    if (const QRegularExpressionMatch whole = grouped.match(plain); whole.hasMatch())
        value = (whole.captured().remove(whole.captured(1)) + plain.sliced(whole.capturedEnd()))
                    .toDouble(&read);
    return read ? std::optional(value) : std::nullopt;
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
