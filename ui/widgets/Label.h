#pragma once

#include "ui/theme/Look.h"
#include "ui/theme/Theme.h"

#include <QLabel>
#include <QToolButton>

namespace ww::ui {

/// A label that never reads its text as markup.
QLabel* plainLabel(const QString& text = {}, Look look = Look::Plain);

/// A quiet button that a click does not take the keys to.
QToolButton* linkButton(const char* name, const QString& text, const QString& tip = {});

/// One line of plain text that gives way when room is short; its tooltip then has all of it.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(Look look = Look::Plain);
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ww::ui
