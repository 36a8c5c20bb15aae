#pragma once

#include <QWidget>

namespace ww::ui {

/// A widget whose picture can be painted onto any device, and that explains what is pointed at.
class Canvas : public QWidget {
public:
    explicit Canvas(QWidget* parent = nullptr);

    /// Paints it at the widget's size.
    virtual void paint(QPainter& painter) const = 0;
    /// Plain text about what lies at a point, or nothing.
    [[nodiscard]] virtual QString describe(QPointF point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;
};

/// The theme's face at a size that a picture has worked out.
QFont digitFont(int pixels, bool bold = true);
/// How wide a bold digit of that size is.
double digitWidth(int pixels);
/// For the ticks of an axis: the least of 1, 2 or 5 times a power of ten that is no less.
double roundInterval(double least);

/// One line of text, cut short with an ellipsis where it does not fit.
void drawLabel(QPainter& painter, const QRectF& room, const QString& text, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignCenter);
/// Text centred on a box that it is known to fit.
void drawDigits(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour);
void drawBox(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline = {},
             double outlineWidth = 1);
/// A small triangle with its tip at a point; `direction` is a unit vector.
void drawArrowHead(QPainter& painter, QPointF tip, QPointF direction, double size,
                   const QColor& colour);

} // namespace ww::ui
