#include "ui/pages/threads/AccessBars.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Text.h"

#include <QPainter>

#include <algorithm>

namespace ww::ui {

AccessBars::AccessBars() { setAccessibleName(tr("The cost of each pattern")); }

QString AccessBars::nameOf(AccessPattern pattern) {
    const std::array names{tr("Row-major"), tr("Column-major"), tr("Strided"), tr("Offset")};
    return names.at(static_cast<std::size_t>(pattern));
}

void AccessBars::showAccess(const WarpAccess& access) {
    m_access = access;
    QStringList spoken;
    for (const QVariantList& row : table().rows)
        spoken << row[0].toString() + ": " + row[1].toString();
    setAccessibleDescription(spoken.join('\n'));
    update();
}

DataTable AccessBars::table() const {
    if (!m_access) return {};
    DataTable costs{{"pattern", m_access->question.shared ? "turns" : "sectors"}};
    for (std::size_t k = 0; k < m_access->reads.size(); ++k)
        costs.rows << QVariantList{toText(accessPatternNames.spellings[k]),
                                   m_access->reads[k].cost};
    return costs;
}

void AccessBars::paint(QPainter& painter) const {
    if (!m_access) return;
    const Theme& t = theme();
    const double pitch = std::min<double>(height() / 4.0, t.px(48));
    const double left = t.px(104);
    const std::array names{nameOf(AccessPattern::RowMajor), nameOf(AccessPattern::ColumnMajor),
                           tr("Stride %1").arg(m_access->question.stride),
                           tr("Offset %1").arg(m_access->question.offset)};
    for (int k = 0; const WarpRead& read : m_access->reads) {
        const bool chosen = &read == &m_access->chosen();
        const QRectF bar(left, (k + 0.2) * pitch,
                         (width() - left - t.px(26)) * read.cost / lanesPerWarp, pitch * 0.6);
        drawBox(painter, bar, chosen ? t.accent : t.accentSoft);
        painter.setFont(digitFont(t.px(12), chosen));
        drawLabel(painter, {0, bar.top(), left - t.px(6), bar.height()}, names.at(k++), t.text,
                  Qt::AlignLeft);
        drawLabel(painter, {bar.right() + t.px(5), bar.top(), 1.0 * t.px(21), bar.height()},
                  QString::number(read.cost), t.text, Qt::AlignLeft);
    }
}

} // namespace ww::ui
