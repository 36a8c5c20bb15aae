#pragma once

#include "ui/pages/streams/StreamLayout.h"
#include "ui/views/Canvas.h"
#include "ui/views/Tabular.h"
#include "ui/widgets/playback/Playhead.h"

namespace ww::ui {

/// A row for the host, each stream and each engine, against time.
class StreamTimeline : public Canvas, public Tabular {
    Q_OBJECT

public:
    StreamTimeline();

    void showStory(const StreamStory& story);
    void showFrame(const Frame& frame);
    /// Negative for none. It emits nothing.
    void select(int call);
    [[nodiscard]] const StreamLayout& places() const { return m_layout; }

    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;
    [[nodiscard]] DataTable table() const override;

signals:
    void chosen(int call);
    /// The chosen call was dragged to another stream's row.
    void draggedTo(std::uint32_t stream);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    [[nodiscard]] double now() const { return m_story.timeAt(m_position); }
    [[nodiscard]] bool isIssued(std::size_t call) const;
    void paintFrame(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintBox(QPainter& painter, const StreamLayout::Piece& piece) const;
    void paintDelay(QPainter& painter, const StreamLayout::Piece& piece) const;
    void paintMarker(QPainter& painter, const StreamLayout::Piece& piece) const;
    void paintLinks(QPainter& painter) const;
    void paintCursor(QPainter& painter) const;

    StreamStory m_story;
    StreamLayout m_layout;
    double m_position = 1;
    int m_selected = -1;
    QPointF m_pressedAt;
};

} // namespace ww::ui
