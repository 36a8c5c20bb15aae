#include "ui/views/source/AbridgedPtx.h"

#include <QHash>
#include <QRegularExpression>

namespace ww::ui {

AbridgedPtx::AbridgedPtx(const QString& ptx) {
    static const QRegularExpression mangled(QStringLiteral(R"(\b_Z\w+)"));
    QHash<QString, int> mentions;
    for (const QRegularExpressionMatch& name : mangled.globalMatch(ptx))
        ++mentions[name.captured()];

    QStringList lines = ptx.split(u'\n');
    int number = 0;
    for (QString& line : lines) {
        ++number;
        if (!line.startsWith(u".global ") || !line.endsWith(u';')) continue;
        if (mentions.value(mangled.match(line).captured()) != 1) continue;
        line.clear();
        omitted.push_back(number);
    }
    text = lines.join(u'\n');
}

} // namespace ww::ui
