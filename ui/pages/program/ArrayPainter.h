#pragma once

#include "cuda/replay/ThreadSteps.h"
#include "ui/pages/program/ArrayGeometry.h"
#include "ui/theme/Theme.h"

#include <QImage>

namespace ww::ui {

/// An array at one instant, as one thread meets it.
struct ArrayShot {
    const replay::BlockTrace* trace = nullptr;
    const replay::Array* array = nullptr;
    std::size_t series = 0;
    replay::Tick tick = 0;
    std::uint32_t channels = 0; ///< elements a pixel, where it is drawn as an image
    std::vector<ArrayGeometry::Window> footprint; ///< the block's, lately or else soon
    std::vector<std::uint64_t> ofWarp;            ///< on this line, like the next
    std::vector<std::uint64_t> ofThread;
    std::optional<std::uint64_t> chosen;
    bool chosenIsFaulty = false;

    [[nodiscard]] QColor colour() const {
        return theme().series.at(series % theme().series.size());
    }
};

/// What a cell's look says.
enum class CellLook : std::uint8_t { Unwritten, Holds, InUse, Written, OfThread };

class ArrayPainter {
public:
    void paint(QPainter& painter, const ArrayGeometry& geometry, const ArrayShot& shot);
    /// Once the shot is of another trace.
    void forget() { m_sampled.reset(); }
    static void paintKey(QPainter& painter, const QRectF& box, CellLook look);

private:
    struct Sampled {
        ArrayGeometry::Window window;
        std::uint64_t columns;
        std::size_t writes;
        std::uint32_t channels;
        QSize size;
        QRgb background;

        bool operator==(const Sampled&) const = default;
    };

    static void paintCells(QPainter& painter, const ArrayGeometry& geometry, const ArrayShot& shot,
                           bool values);
    void paintSamples(QPainter& painter, const ArrayGeometry& geometry, const ArrayShot& shot);

    std::optional<Sampled> m_sampled;
    QImage m_samples;
};

} // namespace ww::ui
