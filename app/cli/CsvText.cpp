#include "app/cli/CsvText.h"

#include <QVariant>

namespace ww::cli {
namespace {

/// The words may be another person's, and a spreadsheet would run some as a formula.
QString csvField(const QJsonValue& value) {
    if (!value.isString()) return value.toVariant().toString();
    QString field = value.toString();
    if (!field.isEmpty() && QString("=+-@\t\r").contains(field.front())) field.prepend('\'');
    const bool plain =
        std::ranges::none_of(field, [](QChar c) { return QString(",\"\r\n").contains(c); });
    return plain ? field : '"' + field.replace('"', "\"\"") + '"';
}

} // namespace

QString csvText(const QStringList& keys, const QJsonArray& rows) {
    QStringList lines{keys.join(',')};
    for (const QJsonValue row : rows) {
        QStringList fields;
        for (const QString& key : keys) fields << csvField(row[key]);
        lines << fields.join(',');
    }
    return lines.join('\n');
}

} // namespace ww::cli
