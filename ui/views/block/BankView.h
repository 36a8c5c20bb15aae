#pragma once

#include "ui/views/Canvas.h"
#include "ui/widgets/playback/Playhead.h"

#include <memory>

namespace ww::ui {

/// The step's most wasteful request: its wavefronts at the banks, or its sectors of global memory.
class BankView : public Canvas {
    Q_OBJECT

public:
    BankView();

    void showTrace(std::shared_ptr<const BlockSteps> trace);
    void showFrame(const Frame& frame);

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString summary() const;
    /// The wavefronts, or sectors, that have had their go by now.
    [[nodiscard]] std::uint32_t served() const { return m_served; }

    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;
    [[nodiscard]] QSize sizeHint() const override;

private:
    [[nodiscard]] QRectF bankBox(std::uint32_t bank, std::uint32_t wavefront) const;
    [[nodiscard]] QRectF sectorBox(std::size_t place) const;
    [[nodiscard]] QRectF boxOf(const MemoryRequest::Part& part) const;
    void paintBanks(QPainter& painter) const;
    void paintSectors(QPainter& painter) const;

    std::shared_ptr<const BlockSteps> m_trace;
    int m_step = -1;
    const MemoryRequest* m_request = nullptr;
    std::vector<std::uint64_t> m_sectors; ///< the distinct ones, in order
    std::uint32_t m_served = 0;
};

} // namespace ww::ui
