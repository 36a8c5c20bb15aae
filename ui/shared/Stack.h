#pragma once

#include <QLayout>
#include <QStackedWidget>

namespace ww::ui {

/// Shows one widget at a time in whatever room it is given. A QStackedWidget would ask the hidden
/// ones for their sizes too, which lays them all out.
class Stack : public QStackedWidget {
public:
    Stack() {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        layout()->setSizeConstraint(QLayout::SetNoConstraint);
    }

    [[nodiscard]] QSize sizeHint() const override { return {0, 0}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, 0}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

} // namespace ww::ui
