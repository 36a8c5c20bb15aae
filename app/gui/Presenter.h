#pragma once

#include <QObject>
#include <QPointer>
#include <QScreen>
#include <QSize>
#include <QTimer>

class QAction;
class QActionGroup;
class QToolButton;

namespace ww::app {

class MainWindow;

/// Takes the window to a projector and back, and has the keys of Present mode.
class Presenter : public QObject {
    Q_OBJECT

public:
    enum class Room : std::uint8_t { Screen, Window };

    explicit Presenter(MainWindow& window);

    /// The theme's scale at which the smallest type is 24 px on 1920x1080, and in proportion.
    static double scaleFor(QSize size, double zoom = 1);

    /// For the header. With several displays it asks which.
    QToolButton* makeButton();
    /// With none, it is the display that the window is on.
    void chooseScreen(QScreen* screen) { m_screen = screen; }
    void start(Room room = Room::Screen);
    void stop();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addWindowKeys();
    QAction* addAction(const char* name, const QList<QKeySequence>& keys, const QString& label);
    void askForScreen(QWidget& button);
    void moveToNextScreen();
    void followWindow();

    MainWindow& m_window;
    QActionGroup* m_actions; ///< enabled while presenting
    QPointer<QScreen> m_screen;
    QByteArray m_geometry; ///< of the window before it filled a screen
    QSize m_windowedSize;
    QWidget* m_overlay = nullptr;
    bool m_overlayPinned = false;
    QTimer m_overlayStay;
};

} // namespace ww::app
