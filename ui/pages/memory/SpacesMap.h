#pragma once

#include "cuda/topics/MemoryResults.h"
#include "ui/views/Canvas.h"

#include <vector>

namespace ww::ui {

/// Where each memory space lies on a GPU, which threads see it, and the way of one read.
class SpacesMap : public Canvas {
    Q_OBJECT

public:
    static constexpr int blockThreads = 3;
    static constexpr int threads = 2 * blockThreads;

    struct Read {
        int thread = 0;
        MemorySpace space = MemorySpace::Registers;
        CacheLevel level = CacheLevel::OnSm; ///< where it finds its value
        double phase = 1;                    ///< there by 0.5, and back by 1

        /// Whether another thread can read the same variable.
        [[nodiscard]] bool isSeenBy(int other) const;
    };

    SpacesMap();

    void setRead(const Read& read);
    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;

signals:
    void threadChosen(int thread);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Part {
        QRectF box;
        QString label;
        QString meaning;
    };

    /// A share of the widget, by its edges.
    [[nodiscard]] QRectF area(double left, double top, double right, double bottom) const;
    [[nodiscard]] QRectF smArea(int sm, double left, double top, double right, double bottom) const;
    [[nodiscard]] QRectF threadBox(int thread) const;
    /// The piece of a space that a thread sees.
    [[nodiscard]] Part home(MemorySpace space, int thread) const;
    [[nodiscard]] Part smCache(int thread) const;
    [[nodiscard]] Part l2Cache() const;
    [[nodiscard]] std::vector<Part> parts() const;
    /// From the thread to where its value is found.
    [[nodiscard]] std::vector<QRectF> route() const;
    void paintFrames(QPainter& painter) const;
    void paintThreads(QPainter& painter) const;
    void paintRoute(QPainter& painter) const;

    Read m_read;
};

} // namespace ww::ui
