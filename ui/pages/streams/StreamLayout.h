#pragma once

#include "ui/pages/streams/StreamStory.h"

#include <QRectF>

namespace ww::ui {

/// Where everything lies in a timeline of some size.
class StreamLayout {
    Q_DECLARE_TR_FUNCTIONS(StreamLayout)

public:
    struct Row {
        QString label;
        QString note; ///< its hardware queue, where streams share them
        QRectF area;  ///< right of the labels
        std::optional<std::uint32_t> stream;
    };
    /// One appearance of a call.
    struct Piece {
        enum class Shape : std::uint8_t { Tick, Box, Marker, Delay };

        Shape shape = Shape::Box;
        std::size_t call = 0;
        QRectF box;
        QString label;
    };

    StreamLayout() = default;
    StreamLayout(const StreamStory& story, QSizeF size);

    [[nodiscard]] double x(double time) const { return plot.left() + time * unit; }
    /// The topmost piece at a point, or null.
    [[nodiscard]] const Piece* pieceAt(QPointF point) const;

    QRectF plot;
    QRectF legend;
    double unit = 1;       ///< pixels a kernel time
    std::vector<Row> rows; ///< the host, the streams, then three engines
    std::vector<Piece> pieces;
    std::vector<QRectF> homes; ///< of each call, in the row of its stream or the host
    std::vector<Piece> strips; ///< the schedule beside the one on show
    static constexpr std::size_t engineRows = 3;

private:
    void placeRows(const StreamStory& story, QSizeF size);
    void placeCalls(const StreamStory& story);
    void placeWaves(const StreamStory& story);
    [[nodiscard]] QRectF between(const QRectF& band, double from, double to) const;
};

} // namespace ww::ui
