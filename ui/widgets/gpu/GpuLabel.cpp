#include "ui/widgets/gpu/GpuLabel.h"

#include <QKeyEvent>

namespace ww::ui {
namespace {

bool pressesLink(const QKeyEvent& event) {
    return event.key() == Qt::Key_Space || event.key() == Qt::Key_Return ||
           event.key() == Qt::Key_Enter;
}

} // namespace

GpuLabel::GpuLabel() : ElidedLabel(Look::Link) {
    setObjectName("gpuStatus");
    setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleDescription(tr("Opens the choice of a GPU on another machine."));
}

void GpuLabel::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) emit activated();
}

void GpuLabel::keyPressEvent(QKeyEvent* event) {
    if (pressesLink(*event))
        emit activated();
    else
        ElidedLabel::keyPressEvent(event);
}

bool GpuLabel::event(QEvent* event) {
    // Elsewhere the space bar plays the animation.
    if (event->type() == QEvent::ShortcutOverride && pressesLink(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::Leave || type == QEvent::FocusIn ||
        type == QEvent::FocusOut) {
        QFont marked = font();
        marked.setUnderline(underMouse() || hasFocus());
        setFont(marked);
    }
    return ElidedLabel::event(event);
}

} // namespace ww::ui
