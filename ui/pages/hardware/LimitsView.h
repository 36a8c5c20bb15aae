#pragma once

#include "cuda/models/Occupancy.h"
#include "ui/views/Canvas.h"

namespace ww::ui {

/// How many blocks each of an SM's resources has room for. The scarcest decides.
class LimitsView : public Canvas {
    Q_OBJECT

public:
    LimitsView();

    void setOccupancy(const Occupancy& occupancy);
    static QString nameOf(Resource resource);

    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;

private:
    Occupancy m_occupancy;
};

} // namespace ww::ui
