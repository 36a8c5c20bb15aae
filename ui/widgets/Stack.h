#pragma once

#include "ui/theme/Look.h"

#include <QLayout>
#include <QStackedWidget>

namespace ww::ui {

/// Shows one widget at a time in whatever room it is given. The hidden ones cost nothing when the
/// type changes size, whereas a QStackedWidget would have them all measured and laid out.
class Stack : public QStackedWidget {
public:
    Stack() {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        layout()->setSizeConstraint(QLayout::SetNoConstraint);
    }

    void add(QWidget& sheet) {
        setLook(&sheet, Look::Sheet);
        addWidget(&sheet);
    }
    void turnTo(QWidget& sheet) {
        dressAll(sheet);
        setCurrentWidget(&sheet);
    }

    [[nodiscard]] QSize sizeHint() const override { return {0, 0}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, 0}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

private:
    using QStackedWidget::addWidget;
    using QStackedWidget::setCurrentIndex;
    using QStackedWidget::setCurrentWidget;
};

} // namespace ww::ui
