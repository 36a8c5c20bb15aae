#pragma once

#include "cuda/models/BlockSchedule.h"
#include "ui/views/Canvas.h"

namespace ww::ui {

/// The SMs of a run of blocks, by the model and on the GPU, as far as there is room.
class FirstBlocksView : public Canvas {
    Q_OBJECT

public:
    FirstBlocksView();

    void setSchedules(const BlockSchedule& model, const BlockSchedule& gpu);
    /// The GPU's row fills as the phase goes from 0 to 1.
    void showFrom(std::uint32_t firstBlock, double phase);

    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;
    [[nodiscard]] QSize sizeHint() const override;

private:
    [[nodiscard]] std::uint32_t shown() const;
    [[nodiscard]] QRectF cell(std::uint32_t column, int row) const;

    std::vector<std::array<std::uint32_t, 2>> m_sms; ///< by block: the model's, then the GPU's
    std::uint32_t m_first = 0;
    double m_phase = 1;
};

} // namespace ww::ui
