#pragma once

#include "cuda/models/BlockSchedule.h"
#include "cuda/models/Occupancy.h"
#include "ui/views/Canvas.h"

namespace ww::ui {

/// One launch on one device, by the model.
struct ModelledLaunch {
    GpuModel device;
    BlockNeeds needs;
    Occupancy occupancy;
    BlockSchedule schedule;

    [[nodiscard]] std::uint32_t warpsPerBlock() const {
        return divideUp(needs.threads, lanesPerWarp);
    }
};

/// The grid's blocks above the device's SMs, and an SM's warps beside its schedulers. Of a real
/// GPU it opens one SM, which a click or Up and Down choose.
class MachineView : public Canvas {
    Q_OBJECT

public:
    MachineView();

    void setLaunch(const ModelledLaunch& launch);
    /// The blocks that start at this block time move in as the phase goes from 0 to 1.
    void setMoment(int time, double phase);

    [[nodiscard]] QRectF gridCell(std::uint32_t block) const;
    [[nodiscard]] QRectF tile(std::uint32_t sm) const;
    /// Of a warp slot, in an SM that is open.
    [[nodiscard]] QRectF warpCell(std::uint32_t sm, std::uint32_t place) const;
    [[nodiscard]] std::vector<std::uint32_t> openSms() const;

    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool allOpen() const;
    [[nodiscard]] std::uint32_t warpSlots() const;
    [[nodiscard]] QRectF smBox(std::uint32_t sm) const;
    /// Row 0 holds an SM's name, row 1 its blocks, and the rest its schedulers' warps.
    [[nodiscard]] QRectF smRow(std::uint32_t sm, std::uint32_t row) const;
    [[nodiscard]] QRectF blockCell(const BlockStay& stay) const;
    [[nodiscard]] QString describeBlock(std::uint32_t block) const;

    void paintGrid(QPainter& painter) const;
    void paintTiles(QPainter& painter) const;
    void paintEmptySm(QPainter& painter, std::uint32_t sm) const;
    void paintBlock(QPainter& painter, std::uint32_t block) const;

    ModelledLaunch m_launch;
    std::uint32_t m_chosenSm = 0;
    int m_time = -1;
    double m_phase = 1;
};

} // namespace ww::ui
