#include "ui/views/CellKey.h"

#include "ui/theme/Theme.h"

#include <QPainter>

namespace ww::ui {

CellKey::CellKey(std::vector<Entry> entries) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setEntries(std::move(entries));
}

void CellKey::setEntries(std::vector<Entry> entries) {
    m_entries = std::move(entries);
    QStringList meanings;
    for (const Entry& entry : m_entries) meanings << entry.meaning;
    setAccessibleName(tr("Legend"));
    setAccessibleDescription(meanings.join('\n'));
    updateGeometry();
    update();
}

int CellKey::widthOf(const Entry& entry) {
    return theme().px(28) +
           QFontMetrics(theme().font(Theme::Type::Caption)).horizontalAdvance(entry.meaning);
}

QSize CellKey::sizeHint() const {
    int total = 0;
    for (const Entry& entry : m_entries) total += widthOf(entry);
    return {total, theme().px(15)};
}

void CellKey::paint(QPainter& painter) const {
    const Theme& t = theme();
    const double side = t.px(12);
    double x = t.px(8);
    for (const Entry& entry : m_entries) {
        entry.symbol(painter, {x, (height() - side) / 2, side, side});
        painter.setFont(t.font(Theme::Type::Caption));
        drawLabel(painter, {x + t.px(17), 0, 1.0 * widthOf(entry), 1.0 * height()}, entry.meaning,
                  t.muted, Qt::AlignLeft);
        x += widthOf(entry);
    }
}

} // namespace ww::ui
