#pragma once

#include "cuda/topics/MemoryTopic.h"
#include "ui/views/Canvas.h"

namespace ww::ui {

/// An array in the host's memory, another in the GPU's, and what passes between them.
class HostDeviceView : public Canvas {
    Q_OBJECT

public:
    struct Cell {
        enum Kind : std::uint8_t { Absent, Unset, Input, Result, Stale };
        Kind kind = Absent;
        int value = 0;
    };
    struct Side {
        QString status;
        QString note;
        bool working = false;
        std::array<Cell, shownCells> cells;
    };
    enum class Flow : std::uint8_t { None, ToDevice, ToHost };
    struct Picture {
        Side host;
        Side device;
        Flow flow = Flow::None;
        QString link; ///< what the link is doing
        /// How far each value has come, from 0 to 1.
        std::array<double, shownCells> travel{};
        bool threads = false;
        int firstIndex = 0;
        int indexStep = 1;
    };

    HostDeviceView();

    void setPicture(Picture picture);
    [[nodiscard]] const Picture& picture() const { return m_picture; }

    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;

private:
    enum class Owner : std::uint8_t { Host, Device };

    [[nodiscard]] const Side& sideOf(Owner owner) const {
        return owner == Owner::Host ? m_picture.host : m_picture.device;
    }
    [[nodiscard]] QRectF sideBox(Owner owner) const;
    [[nodiscard]] QRectF cellBox(Owner owner, int cell) const;
    void paintSide(QPainter& painter, Owner owner) const;
    void paintLink(QPainter& painter) const;

    Picture m_picture;
};

} // namespace ww::ui
