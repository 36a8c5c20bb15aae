#pragma once

#include <QPaintDevice>
#include <QPaintEngine>
#include <QPainter>

#include <memory>

namespace ww::ui {

class Surface;

/// Stands in for one widget's screen, and passes what is painted on it to a Surface. Qt clips a
/// widget to its place on raster devices alone; this does so on any.
class Relay : public QPaintDevice {
public:
    /// The widget's corner, and the part of it that shows, in the surface's units.
    Relay(Surface& surface, const QWidget& widget, QPoint corner, const QRect& visible);
    ~Relay() override;

    [[nodiscard]] QPaintEngine* paintEngine() const override { return m_engine.get(); }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override;

private:
    const QWidget& m_widget;
    std::unique_ptr<QPaintEngine> m_engine;
};

/// Paints a QCustomPlot as lines and text, where its paint event would copy its buffer. Defined in
/// Plot.cpp, which has qcustomplot.h already.
bool paintIfPlot(QWidget& widget, QPaintDevice& device);

/// A view that keeps pixels paints afresh where this holds, or a vector file would get a bitmap.
inline bool isFigure(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::User;
}

} // namespace ww::ui
