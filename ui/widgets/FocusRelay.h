#pragma once

#include <QWidget>

namespace ww::ui {

/// Passes a page's focus on to one of its views. With the view itself as the page's focus proxy,
/// Tab would jump from the page to the view, and never reach the controls between them.
class FocusRelay : public QWidget {
public:
    FocusRelay(QWidget& page, QWidget& view) : QWidget(&page), m_view(view) {
        resize(0, 0);
        page.setFocusProxy(this);
    }

protected:
    void focusInEvent(QFocusEvent*) override { m_view.setFocus(); }

private:
    QWidget& m_view;
};

} // namespace ww::ui
