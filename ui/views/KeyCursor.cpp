#include "ui/views/KeyCursor.h"

#include "ui/theme/Theme.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace ww::ui {
namespace {

QWidget* surfaceOf(QWidget& view) {
    auto* area = qobject_cast<QAbstractScrollArea*>(&view);
    return area != nullptr ? area->viewport() : &view;
}

} // namespace

KeyCursor::KeyCursor(QWidget& view, Spots spots)
    : QWidget(surfaceOf(view)), m_spots(std::move(spots)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    view.setFocusPolicy(static_cast<Qt::FocusPolicy>(view.focusPolicy() | Qt::TabFocus));
    view.installEventFilter(this);
    hide();
}

bool KeyCursor::takes(const QKeyEvent& key) const {
    if (key.modifiers().testAnyFlags(~Qt::KeyboardModifiers(Qt::KeypadModifier))) return false;
    switch (key.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down: return true;
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Escape: return isVisible();
    default: return false;
    }
}

bool KeyCursor::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress: {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (!takes(key)) return false;
        if (event->type() == QEvent::KeyPress) press(key.key());
        event->accept();
        return true;
    }
    case QEvent::KeyRelease: {
        // Not on FocusIn: focus that comes because a page was turned has a tab's reason too.
        const auto& key = *static_cast<QKeyEvent*>(event);
        if ((key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab) && isHidden() && m_tabbedIn)
            press(Qt::Key_Down);
        return false;
    }
    case QEvent::FocusIn: {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        m_tabbedIn = (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) &&
                     !QApplication::keyboardModifiers().testFlag(Qt::ControlModifier);
        return false;
    }
    case QEvent::FocusOut:
    case QEvent::StyleChange: stop(); return false;
    default: return false;
    }
}

void KeyCursor::press(int key) {
    const std::vector<QRectF> spots = m_spots();
    if (key == Qt::Key_Escape || spots.empty()) {
        stop();
        return;
    }
    const auto wayTo = [this](const QRectF& spot) { return spot.center() - m_spot.center(); };
    auto at = std::ranges::min_element(
        spots, {}, [&](const QRectF& spot) { return wayTo(spot).manhattanLength(); });
    if (!isVisible()) {
        at = spots.begin();
    } else if (key == Qt::Key_Left) {
        at -= at == spots.begin() ? 0 : 1;
    } else if (key == Qt::Key_Right) {
        at += at + 1 == spots.end() ? 0 : 1;
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        // The nearest row in that direction, and the nearest spot of it.
        const auto rank = [&](const QRectF& spot) {
            const double ahead = std::round(wayTo(spot).y()) * (key == Qt::Key_Up ? -1 : 1);
            return std::tuple(ahead < 2, ahead, std::abs(wayTo(spot).x()));
        };
        const auto next = std::ranges::min_element(spots, {}, rank);
        if (!std::get<0>(rank(*next))) at = next;
    }
    m_spot = *at;
    const int ring = theme().px(3);
    setGeometry(m_spot.toAlignedRect().adjusted(-ring, -ring, ring, ring) & parentWidget()->rect());
    show();
    send(QEvent::MouseMove, Qt::NoButton, Qt::NoButton);
    if (key != Qt::Key_Return && key != Qt::Key_Enter) return;
    send(QEvent::MouseButtonPress, Qt::LeftButton, Qt::LeftButton);
    send(QEvent::MouseButtonRelease, Qt::LeftButton, Qt::NoButton);
}

void KeyCursor::send(QEvent::Type type, Qt::MouseButton button, Qt::MouseButtons held) {
    QMouseEvent event(type, m_spot.center(), parentWidget()->mapToGlobal(m_spot.center()), button,
                      held, Qt::NoModifier);
    QApplication::sendEvent(parentWidget(), &event);
}

void KeyCursor::stop() {
    if (isHidden()) return;
    hide();
    QToolTip::hideText();
    QEvent leave(QEvent::Leave);
    QApplication::sendEvent(parentWidget(), &leave);
}

void KeyCursor::paintEvent(QPaintEvent*) {
    const double line = theme().px(2);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().text, line));
    painter.drawRoundedRect(QRectF(rect()) - QMarginsF(1, 1, 1, 1) * line / 2, 2 * line, 2 * line);
}

} // namespace ww::ui
