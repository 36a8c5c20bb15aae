#include "ui/present/Overlay.h"

#include "ui/widgets/Label.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>

namespace ww::ui {

Overlay::Overlay(QWidget& window, const QList<QAction*>& actions) : Panel({}, &window) {
    setAccessibleName(tr("Controls of Present mode"));
    auto* row = new QHBoxLayout;
    for (QAction* action : actions) {
        if (action->text().isEmpty()) continue;
        QToolButton* button = linkButton(qPrintable(action->objectName()), {});
        button->setDefaultAction(action);
        button->setPopupMode(QToolButton::InstantPopup);
        row->addWidget(button);
    }
    row->setSpacing(theme().px(6));
    body()->addLayout(row);
    window.installEventFilter(this);
    hide();
}

/// Under the page's first line, which says what the buttons have chosen.
void Overlay::place() {
    resize(sizeHint());
    move((parentWidget()->width() - width()) / 2, theme().px(22));
    raise();
}

bool Overlay::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::LayoutRequest) place();
    return Panel::event(event);
}

bool Overlay::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize) place();
    return false;
}

} // namespace ww::ui
