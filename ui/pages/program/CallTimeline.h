#pragma once

#include "ui/pages/program/RunSummary.h"
#include "ui/views/Canvas.h"

namespace ww::ui {

/// A program's calls in their order, with a row for the host and one for each stream. It shows no
/// times. The wheel zooms, and dragging pans.
class CallTimeline : public Canvas {
    Q_OBJECT

public:
    CallTimeline();

    void showRun(std::shared_ptr<const RunSummary> run);
    /// These bring it into view.
    void chooseLaunch(std::size_t launch);
    void chooseCall(std::size_t call);
    [[nodiscard]] QRectF boxOfLaunch(std::size_t launch) const;

    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void launchChosen(std::size_t launch);
    void callChosen(std::size_t call);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Item {
        std::size_t call;
        std::optional<std::size_t> launch;
        std::uint32_t row;
        QString label;
        bool faulty = false;
        double start = 0; ///< in characters, like the next
        double length = 0;
    };

    [[nodiscard]] QString labelOf(const RunSummary::Call& call) const;
    [[nodiscard]] double left() const;
    [[nodiscard]] double pixelsPerCharacter() const;
    [[nodiscard]] QRectF boxOf(const Item& item) const;
    [[nodiscard]] const Item* itemAt(QPointF point) const;
    void paintItem(QPainter& painter, const Item& item, const QRectF& box) const;
    void choose(const Item& item);
    void scrollTo(double first);

    std::shared_ptr<const RunSummary> m_run;
    std::vector<Item> m_items;
    const Item* m_chosen = nullptr;
    std::uint32_t m_rows = 2;
    double m_length = 1;
    double m_zoom = 1;
    double m_first = 0;
    QPointF m_pressedAt;
    double m_firstWhenPressed = 0;
};

} // namespace ww::ui
