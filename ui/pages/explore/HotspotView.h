#pragma once

#include "cuda/reduction/Request.h"
#include "ui/views/Canvas.h"

#include <variant>

namespace ww::ui {

/// A picture with areas that have a tooltip and can be clicked, or chosen with the arrow keys and
/// Enter.
class HotspotView : public Canvas {
    Q_OBJECT

public:
    struct Hotspot {
        QRectF area;
        QString toolTip;
        /// What a click chooses: nothing, a launch or a row.
        std::variant<std::monostate, Request, std::size_t> choice;
    };

    HotspotView();

    [[nodiscard]] virtual std::vector<Hotspot> hotspots() const = 0;
    [[nodiscard]] QString describe(QPointF point) const override;

signals:
    void launchChosen(const ww::Request& request);
    /// Another row of the picture was asked for.
    void rowChosen(std::size_t row);

protected:
    /// One line of text, elided to its box.
    static void write(QPainter& painter, const QRectF& box, Qt::Alignment alignment,
                      const QColor& colour, const QString& text, bool bold = false);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Hotspot hotspotAt(const QPointF& position) const;
    void point(const Hotspot& hotspot);
    void choose(const Hotspot& hotspot);
    void step(const QPointF& direction);

    QRectF m_pointed;
};

} // namespace ww::ui
