#pragma once

#include "ui/views/Canvas.h"
#include "ui/widgets/playback/Playhead.h"

namespace ww::ui {

/// A stop for each step. Clicking goes to the nearest one, and dragging scrubs between them.
class Timeline : public Canvas {
    Q_OBJECT

public:
    explicit Timeline(Playhead& playhead);

    void setNames(QStringList names);
    [[nodiscard]] QPointF pointOf(double position) const;
    void paint(QPainter& painter) const override;
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] double positionAt(double x) const;

    Playhead& m_playhead;
    QStringList m_names;
};

} // namespace ww::ui
