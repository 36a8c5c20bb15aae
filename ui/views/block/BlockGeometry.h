#pragma once

#include "ui/views/block/BlockPicture.h"

#include <QRectF>

namespace ww::ui {

/// An S-shaped path that leaves and arrives vertically.
struct Curve {
    QPointF from;
    QPointF to;

    [[nodiscard]] QPointF at(double share) const;
};

/// Where everything in a BlockPicture lies, in pixels from its top left corner. Rows and bands are
/// laid out when they are first asked for.
class BlockGeometry {
public:
    /// In one screenful of a band.
    static constexpr std::size_t maxArrows = 520;

    struct Row {
        double top = 0;
        double pitch = 0;
        int digitSize = 0;         ///< of live cells, in pixels; 0 where values do not fit
        bool turned = false;       ///< the digits run upwards
        std::vector<QRectF> cells; ///< live ones may be wider than their column
    };

    struct Band {
        double diameter = 0;
        double unusedDiameter = 0; ///< these give way to the threads that matter
        int digitSize = 0;
        std::vector<QPointF> threads;
        std::vector<bool> arrows; ///< a crowd of threads shows only some of its arrows
        bool sampled = false;
        bool sparse = false;  ///< bold arrows would not run together
        bool tangled = false; ///< too many long arrows for any stroke but a hairline
    };

    struct Hit {
        int band = -1;
        int thread = -1; ///< a place in the band
        int row = -1;
        int cell = -1;

        bool operator==(const Hit&) const = default;
    };

    /// The picture is `zoom` times as wide as `room`, and as tall as it needs to be. If `whole`,
    /// its steps shrink to fit the height.
    BlockGeometry(const BlockPicture& picture, QSizeF room, double zoom, bool whole = false);

    [[nodiscard]] const BlockPicture& picture() const { return m_picture; }
    /// The width of the labels at the left.
    [[nodiscard]] static double gutter();
    [[nodiscard]] QSizeF size() const;
    [[nodiscard]] bool whole() const { return m_whole; }
    /// Between a band's two rows.
    [[nodiscard]] double gap() const { return m_gap; }
    [[nodiscard]] double cellHeight() const { return m_cellHeight; }
    /// The zoom at which the longest row shows its values.
    [[nodiscard]] double closestZoom() const;
    /// Whole pixels, and the bands tile the picture.
    [[nodiscard]] int bandTop(int band) const { return m_bandTops[band]; }
    [[nodiscard]] int bandBottom(int band) const { return m_bandTops[band + 1]; }
    [[nodiscard]] const Row& row(int index) const;
    [[nodiscard]] const Band& band(int index) const;
    [[nodiscard]] double threadLine(int band) const;
    [[nodiscard]] double radius(int band, int thread) const;

    [[nodiscard]] Curve readCurve(int band, int thread, int cell) const;
    [[nodiscard]] Curve writeCurve(int band, int thread, int cell) const;
    [[nodiscard]] Hit hit(QPointF point) const;

private:
    void chooseHeights(double room);
    [[nodiscard]] double pitchFor(std::size_t cells, std::size_t segments) const;
    [[nodiscard]] double segmentGap(std::size_t segments) const;
    void fitDigits(const BlockPicture::Row& cells, Row& placed, int digitSize, bool evenly) const;
    void turnDigits(const BlockPicture::Row& cells, Row& placed, int largest) const;
    [[nodiscard]] std::vector<double> threadColumns(const BlockPicture::Band& threads) const;

    void chooseSizes(const BlockPicture::Band& threads, const std::vector<std::size_t>& order,
                     Band& placed) const;
    void chooseArrows(const BlockPicture::Band& threads, const std::vector<std::size_t>& order,
                      Band& placed) const;

    const BlockPicture& m_picture;
    double m_roomWidth;
    double m_width; ///< of the cells' area
    double m_cellHeight;
    bool m_whole;
    double m_gap = 0;
    std::vector<int> m_bandTops;
    mutable std::vector<Row> m_rows;
    mutable std::vector<Band> m_bands;
};

} // namespace ww::ui
