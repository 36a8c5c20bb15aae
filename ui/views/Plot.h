#pragma once

#include <qcustomplot.h>

namespace ww::ui {

/// A plot that is drawn only when it is painted. A plain QCustomPlot is drawn on every resize, of
/// which one layout makes several.
/// Include it from .cpp files only, since qcustomplot.h is slow to compile.
class Plot : public QCustomPlot {
public:
    Plot();

    /// Empties it and gives it the theme's looks. What is added next shows without a `redraw`.
    void reset();
    void redraw();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_drawn = false;
};

} // namespace ww::ui
