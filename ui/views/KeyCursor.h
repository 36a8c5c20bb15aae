#pragma once

#include <QWidget>

#include <QEvent>
#include <functional>
#include <vector>

namespace ww::ui {

/// Lets the keys do what the pointer does in a view. Tab into the view, or Down, starts it. The
/// arrows then point at one spot after another, Enter clicks, and Esc gives the arrows back.
class KeyCursor : public QWidget {
    Q_OBJECT

public:
    /// In reading order, which Left and Right follow.
    using Spots = std::function<std::vector<QRectF>()>;

    /// The view owns it. The spots of a scroll area are in its viewport's coordinates.
    KeyCursor(QWidget& view, Spots spots);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool takes(const QKeyEvent& key) const;
    void press(int key);
    void send(QEvent::Type type, Qt::MouseButton button, Qt::MouseButtons held);
    void stop();

    Spots m_spots;
    QRectF m_spot;
    bool m_tabbedIn = false;
};

} // namespace ww::ui
