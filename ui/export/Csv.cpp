#include "ui/export/Csv.h"

#include <QRegularExpression>

#include <cmath>

namespace ww::ui {
namespace {

QString csvCell(const QVariant& cell) {
    if (cell.isNull()) return {};
    if (cell.typeId() == QMetaType::Double)
        return std::isfinite(cell.toDouble()) ? QString::number(cell.toDouble(), 'g', 15)
                                              : QString();
    QString text = cell.toString();
    if (cell.typeId() != QMetaType::QString) return text;
    // Also after what a spreadsheet with other settings would take for the start of a cell.
    static const QRegularExpression formula(R"((^|[;\t\r\n])(?=[\s"]*[=+\-@]))");
    return u'"' + text.replace(formula, "\\1'").replace(u'"', "\"\"") + u'"';
}

QByteArray csvLine(const auto& cells) {
    QStringList line;
    for (const auto& cell : cells) line << csvCell(cell);
    return line.join(u',').toUtf8() + "\r\n";
}

} // namespace

QByteArray csvOf(const DataTable& table) {
    QByteArray text = "\xEF\xBB\xBF" + csvLine(table.columns);
    for (const QVariantList& row : table.rows) text += csvLine(row);
    return text;
}

} // namespace ww::ui
