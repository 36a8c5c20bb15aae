#pragma once

#include "ui/widgets/Label.h"

namespace ww::ui {

/// The header's line about the GPU. It is a link, for the mouse and the keyboard.
class GpuLabel : public ElidedLabel {
    Q_OBJECT

public:
    GpuLabel();

signals:
    void activated();

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
};

} // namespace ww::ui
