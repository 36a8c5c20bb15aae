#include "ui/widgets/StaleOverlay.h"

#include "ui/theme/Theme.h"
#include "ui/views/Canvas.h"

#include <QEvent>
#include <QPainter>

namespace ww::ui {

StaleOverlay::StaleOverlay(QWidget* covered) : QWidget(covered) {
    covered->installEventFilter(this);
    hide();
}

void StaleOverlay::cover(const QString& reason) {
    m_reason = reason;
    setGeometry(parentWidget()->rect());
    raise();
    show();
    update();
}

bool StaleOverlay::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize) setGeometry(parentWidget()->rect());
    return false;
}

void StaleOverlay::paintEvent(QPaintEvent*) {
    const Theme& t = theme();
    QPainter painter(this);
    QColor haze = t.window;
    haze.setAlphaF(0.68F);
    painter.fillRect(rect(), haze);
    if (m_reason.isEmpty()) return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(t.font(Theme::Type::Lead));
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QRect room = rect().adjusted(width() / 6, 20, -width() / 6, -20);
    const QRect text = painter.boundingRect(room, flags, m_reason) & room;
    drawBox(painter, text + QMargins(22, 14, 22, 14), t.panel, t.rule);
    painter.setPen(t.text);
    painter.drawText(room, flags, m_reason);
}

} // namespace ww::ui
