#pragma once

#include "cuda/findings/Finding.h"
#include "ui/present/Spotlight.h"
#include "ui/views/block/BlockPainter.h"

#include <QAbstractScrollArea>

namespace ww::ui {

/// The picture of one block: it follows the playhead, zooms, and explains what is pointed at.
class BlockView : public QAbstractScrollArea {
    Q_OBJECT

public:
    static constexpr double zoomStep = 2;
    /// With what each hands to zoomBy(). A page binds them, so that they work wherever the focus
    /// is.
    static constexpr std::array<std::pair<Qt::Key, double>, 4> zoomKeys{
        {{Qt::Key_Plus, zoomStep},
         {Qt::Key_Equal, zoomStep},
         {Qt::Key_Minus, 1 / zoomStep},
         {Qt::Key_0, 0}}};

    BlockView();

    /// Null shows nothing.
    void showPicture(std::shared_ptr<const BlockPicture> picture);
    void showFrame(const Frame& frame);
    /// Rings a finding's threads and element in one step.
    void markCulprits(int step, const Moment& moment);

    /// While presenting, the pointer moves it and a click pins it.
    void useSpotlight(Spotlight& spotlight);
    /// How many steps lie above the view.
    [[nodiscard]] int foldedSteps(int step) const;

    /// Multiplies the width, about the left edge or about a point of the viewport. It stops
    /// where the picture fits.
    void zoomBy(double factor, std::optional<double> aboutX = {});
    /// All steps at once, as a textbook draws the tree.
    void setWhole(bool whole);
    void fit() { zoomBy(0); }
    [[nodiscard]] double zoom() const { return m_zoom; }
    /// Null without a trace.
    [[nodiscard]] const BlockGeometry* layoutOfPicture() const { return m_geometry.get(); }
    /// What to add to a point of the viewport to get that of the picture.
    [[nodiscard]] QPoint scrollOffset() const;

signals:
    void stepChosen(int step);
    void laidOut();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    struct CachedBand {
        BandState state;
        QPixmap pixels;
    };

    void layOut();
    [[nodiscard]] BandState stateOf(int band) const;
    void follow();
    [[nodiscard]] std::vector<QRectF> spots() const;
    [[nodiscard]] Spotlight::Threads threadAt(const BlockGeometry::Hit& hit) const;
    [[nodiscard]] int restingOffset(int step) const;
    const QPixmap& pixelsOf(int band);
    void paintUncached(QPainter& painter, int band) const;
    [[nodiscard]] QString describe(const BlockGeometry::Hit& hit) const;

    std::shared_ptr<const BlockPicture> m_picture;
    std::unique_ptr<BlockGeometry> m_geometry;
    std::map<int, CachedBand> m_cache;
    Frame m_frame;
    Spotlight* m_spotlight = nullptr;
    double m_zoom = 1;
    bool m_whole = false;
    BlockGeometry::Hit m_hover;
    std::optional<std::pair<int, Moment>> m_culprits;
    QPoint m_grabbed; ///< the point of the picture that a drag holds
    QPoint m_pressed;
};

} // namespace ww::ui
