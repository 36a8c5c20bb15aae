#pragma once

#include "ui/widgets/Panel.h"

namespace ww::ui {

/// A few buttons that float over a presented page, at the top of the window.
class Overlay : public Panel {
    Q_OBJECT

public:
    /// A button for each action that has a text.
    Overlay(QWidget& window, const QList<QAction*>& actions);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();
};

} // namespace ww::ui
