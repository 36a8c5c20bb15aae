#include "ui/widgets/playback/Timeline.h"

#include "ui/theme/Theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace ww::ui {

Timeline::Timeline(Playhead& playhead) : m_playhead(playhead) {
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(tr("A stop for each step. Left and Right move along it."));
    setCursor(Qt::PointingHandCursor);
    connect(&playhead, &Playhead::moved, this, qOverload<>(&QWidget::update));
}

void Timeline::setNames(QStringList names) {
    m_names = std::move(names);
    update();
}

QSize Timeline::sizeHint() const { return {theme().px(200), theme().px(34)}; }

QPointF Timeline::pointOf(double position) const {
    const double left = theme().px(10);
    const double length = std::max(1.0, width() - left - theme().px(20));
    return {left + length * position / std::max(1, m_playhead.steps()),
            m_names.isEmpty() || !m_names[0].isEmpty() ? 1.0 * theme().px(10) : height() / 2.0};
}

double Timeline::positionAt(double x) const {
    return (x - pointOf(0).x()) / (pointOf(1).x() - pointOf(0).x());
}

void Timeline::paint(QPainter& painter) const {
    const Theme& t = theme();
    const auto steps = static_cast<int>(m_names.size());
    const double position = steps == 0 ? 0 : m_playhead.position();
    const auto track = [&](double to, const QColor& colour) {
        painter.fillRect(QRectF(pointOf(0) - QPointF(0, 2), pointOf(to) + QPointF(0, 2)), colour);
    };
    const auto dot = [&](double at, double radius, const QColor& colour) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(pointOf(at), radius, radius);
    };
    track(std::max(1, steps), t.idle);
    track(position, t.accent);
    const double pitch = pointOf(1).x() - pointOf(0).x();
    const int every = static_cast<int>(std::ceil(t.px(28) / std::max(pitch, 0.01)));
    const int current = m_playhead.frame().step;
    for (int step = 0; step < steps; ++step) {
        if (pitch >= 10 || (step % every == 0 && !m_names[step].isEmpty()))
            dot(step + 1, t.px(4), step + 1 <= position ? t.accent : mix(t.idle, t.rule, 0.6));
        if (step != current && (step % every != 0 || std::abs(step - current) < every)) continue;
        painter.setFont(digitFont(t.px(11), step == current));
        const double rightmost =
            width() - painter.fontMetrics().horizontalAdvance(m_names[step]) / 2.0 - 1;
        drawDigits(painter,
                   {std::min(pointOf(step + 1).x(), rightmost), t.px(20) * 1.0, 0, t.px(14) * 1.0},
                   m_names[step], step == current ? t.accent : t.muted);
    }
    dot(position, t.px(8), t.accent);
    dot(position, t.px(3), t.panel);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    m_playhead.seek(std::max(1.0, std::round(positionAt(event->position().x()))));
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        m_playhead.seek(positionAt(event->position().x()));
}

} // namespace ww::ui
