#pragma once

#include "cuda/topics/WarpAccess.h"
#include "ui/views/Canvas.h"
#include "ui/widgets/playback/Playhead.h"

#include <optional>

namespace ww::ui {

/// A warp above memory drawn 32 words wide: a row is four sectors, and a column is a bank.
class AccessView : public Canvas {
    Q_OBJECT

public:
    /// In shared memory, a step for each wavefront follows from Serve on.
    enum Stage : std::uint8_t { Ask, Group, Serve };

    AccessView();

    void showAccess(const WarpAccess& access);
    void showFrame(const Frame& frame);
    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;

    [[nodiscard]] QRectF laneBox(std::uint32_t lane) const;

private:
    [[nodiscard]] const WarpRead& read() const { return m_access->chosen(); }
    [[nodiscard]] bool isShared() const { return m_access->question.shared; }
    [[nodiscard]] bool isPadding(std::uint32_t word) const;
    [[nodiscard]] LaneMask lanesAsking(std::uint32_t word) const;
    /// How far a step has come: 0 before it, 1 after it.
    [[nodiscard]] double progressOf(int step) const;
    [[nodiscard]] QRectF wordBox(std::uint32_t word) const;
    [[nodiscard]] QRectF footBox(std::uint32_t column) const;
    [[nodiscard]] QString describeWord(std::uint32_t word) const;
    void paintMemory(QPainter& painter) const;
    void paintSectors(QPainter& painter) const;
    void paintBanks(QPainter& painter) const;
    void paintLanes(QPainter& painter) const;

    std::optional<WarpAccess> m_access;
    Frame m_frame;
    std::uint32_t m_firstRow = 0;
    std::uint32_t m_rows = 1;
};

} // namespace ww::ui
