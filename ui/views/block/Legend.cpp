#include "ui/views/block/Legend.h"

#include "ui/theme/Theme.h"
#include "ui/views/block/WarpView.h"

#include <QPainter>

namespace ww::ui {

Legend::Legend() {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setAccessibleName(tr("Legend"));
    setAccessibleDescription(tr("What the marks in this panel mean."));
}

void Legend::setSymbols(std::vector<Symbol> symbols) {
    m_symbols = std::move(symbols);
    updateGeometry();
    update();
}

QString Legend::meaning(Symbol symbol) {
    switch (symbol) {
    case Symbol::Thread: return tr("thread");
    case Symbol::UnusedThread:
    case Symbol::UnusedLane: return tr("value unused");
    case Symbol::Conflict: return tr("bank conflict");
    case Symbol::Atomic: return tr("atomic");
    case Symbol::Register: return tr("own value");
    case Symbol::WorkingLane: return tr("working");
    case Symbol::WaitingLane: return tr("idle in a working warp");
    case Symbol::IdleLane: return tr("whole warp idle");
    }
    return {};
}

int Legend::widthOf(Symbol symbol) {
    return theme().px(30) +
           QFontMetrics(theme().font(Theme::Type::Caption)).horizontalAdvance(meaning(symbol));
}

QSize Legend::sizeHint() const {
    int total = 0;
    for (const Symbol symbol : m_symbols) total += widthOf(symbol);
    return {total, theme().px(15)};
}

void Legend::paintSymbol(QPainter& painter, const QRectF& box, Symbol symbol) {
    const Theme& t = theme();
    switch (symbol) {
    case Symbol::Thread:
    case Symbol::UnusedThread:
        painter.setPen(symbol == Symbol::Thread ? t.accent : t.rule);
        painter.setBrush(symbol == Symbol::Thread ? t.accent : t.panel);
        painter.drawEllipse(box);
        break;
    case Symbol::Conflict: drawBox(painter, box, t.accentFill, t.conflict, 1.5); break;
    case Symbol::Atomic:
        drawArrowHead(painter, box.center(), {0, 1}, box.height() / 2, t.atomic);
        drawArrowHead(painter, {box.center().x(), box.bottom()}, {0, 1}, box.height() / 2,
                      t.atomic);
        break;
    case Symbol::Register:
        painter.setPen(QPen(t.accent, 1.6, Qt::DotLine, Qt::FlatCap));
        painter.drawLine(box.topLeft(), box.bottomRight());
        break;
    case Symbol::WorkingLane: WarpView::paintLane(painter, box, WarpView::Lane::Working); break;
    case Symbol::UnusedLane: WarpView::paintLane(painter, box, WarpView::Lane::Unused); break;
    case Symbol::WaitingLane: WarpView::paintLane(painter, box, WarpView::Lane::Waiting); break;
    case Symbol::IdleLane: WarpView::paintLane(painter, box, WarpView::Lane::Idle); break;
    }
}

void Legend::paint(QPainter& painter) const {
    const double side = theme().px(12);
    painter.setFont(theme().font(Theme::Type::Caption));
    double x = theme().px(10);
    for (const Symbol symbol : m_symbols) {
        paintSymbol(painter, {x, (height() - side) / 2, side, side}, symbol);
        drawLabel(painter, {x + side + 5, 0, 1.0 * widthOf(symbol), 1.0 * height()},
                  meaning(symbol), theme().muted, Qt::AlignLeft);
        x += widthOf(symbol);
    }
}

} // namespace ww::ui
