#include "app/gui/Presenter.h"

#include "app/gui/MainWindow.h"
#include "ui/present/KeySheet.h"
#include "ui/present/Overlay.h"
#include "ui/present/PresentActions.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Page.h"

#include <QGuiApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QShortcut>
#include <QWindow>

#include <algorithm>
#include <utility>

namespace ww::app {

Presenter::Presenter(MainWindow& window)
    : QObject(&window), m_window(window), m_actions(new QActionGroup(this)) {
    m_actions->setEnabled(false);
    addWindowKeys();
    // Clickers send a full stop for their blanking button.
    connect(addAction("blank", {Qt::Key_B, Qt::Key_Period}, {}), &QAction::triggered, this, [this] {
        m_window.current().page().playhead().pause();
        auto* blank = new ui::Cover(m_window, Qt::black);
        blank->setAccessibleName(tr("The screen is blank. Any key brings the picture back."));
        blank->setCursor(Qt::BlankCursor);
    });
    connect(addAction("controls", {Qt::Key_C}, {}), &QAction::triggered, this, [this] {
        m_overlayPinned = m_overlay->isHidden();
        m_overlay->setVisible(m_overlayPinned);
    });
    connect(addAction("display", {Qt::Key_M}, {}), &QAction::triggered, this,
            &Presenter::moveToNextScreen);
    connect(addAction("keys", {}, tr("Keys")), &QAction::triggered, this,
            [this] { new ui::KeySheet(m_window, m_window.current().page()); });
    connect(addAction("leave", {Qt::Key_Escape}, tr("Leave")), &QAction::triggered, this,
            &Presenter::stop);

    m_overlayStay.setSingleShot(true);
    m_overlayStay.setInterval(2500);
    connect(&m_overlayStay, &QTimer::timeout, this, [this] {
        if (m_overlay == nullptr || m_overlayPinned) return;
        if (m_overlay->underMouse())
            m_overlayStay.start();
        else
            m_overlay->hide();
    });
    connect(&window, &MainWindow::presentingChanged, this, &Presenter::followWindow);
    connect(&window, &MainWindow::pageChanged, this, &Presenter::followWindow);
}

void Presenter::addWindowKeys() {
    const auto add = [this](const QKeySequence& key, auto action) {
        new QShortcut(key, &m_window, this, action);
    };
    for (const QKeySequence& key : {QKeySequence(Qt::Key_F5), QKeySequence("Shift+F5")})
        add(key, [this] { m_window.presenting() ? stop() : start(); });
    add(Qt::Key_PageDown, [this] { m_window.stepForward(); });
    add(Qt::Key_PageUp, [this] { m_window.stepBack(); });
    add(Qt::Key_F6, [this] { m_window.current().page().setFocus(); });
    for (const Qt::Key key : {Qt::Key_Question, Qt::Key_F1})
        add(key, [this] { new ui::KeySheet(m_window, m_window.current().page()); });

    const auto turnBy = [this](int pages) {
        const QStringList names = m_window.pageNames();
        const qsizetype place = names.indexOf(m_window.pageName()) + pages + names.size();
        m_window.showPage(names[place % names.size()]);
    };
    add(Qt::CTRL | Qt::Key_Tab, [turnBy] { turnBy(1); });
    add(Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, [turnBy] { turnBy(-1); });
    for (int place = 0; place < 9; ++place)
        add(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + place), [this, place] {
            if (place < m_window.pageNames().size()) m_window.showPage(m_window.pageNames()[place]);
        });
}

QAction* Presenter::addAction(const char* name, const QList<QKeySequence>& keys,
                              const QString& label) {
    QAction* action = m_actions->addAction(label);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setAutoRepeat(false);
    m_window.addAction(action);
    return action;
}

double Presenter::scaleFor(QSize size, double zoom) {
    constexpr double narrowest = 640; // at scale 1: what a page can count on
    return std::min(size.height() * 2.2 / 1080 * zoom, size.width() / narrowest);
}

QToolButton* Presenter::makeButton() {
    QToolButton* button =
        ui::linkButton("present", tr("Present"), tr("Fill the screen, with large type (F5)"));
    connect(button, &QToolButton::clicked, this, [this, button] {
        QGuiApplication::screens().size() > 1 ? askForScreen(*button) : start();
    });
    return button;
}

void Presenter::askForScreen(QWidget& button) {
    auto* menu = new QMenu(&m_window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QScreen* screen : QGuiApplication::screens())
        menu->addAction(tr("On %1 (%2 × %3)")
                            .arg(screen->name(), QString::number(screen->size().width()),
                                 QString::number(screen->size().height())),
                        screen, [this, screen] {
                            chooseScreen(screen);
                            start();
                        });
    menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
}

void Presenter::moveToNextScreen() {
    const QList<QScreen*> screens = QGuiApplication::screens();
    if (screens.size() < 2) return;
    chooseScreen(screens[(screens.indexOf(m_window.screen()) + 1) % screens.size()]);
    start();
}

void Presenter::start(Room room) {
    if (room == Room::Window) {
        m_window.setPresenting(true, m_window.size());
        return;
    }
    if (m_geometry.isEmpty()) {
        m_geometry = m_window.saveGeometry();
        m_windowedSize = m_window.size();
    }
    QScreen* screen = m_screen ? m_screen.data() : m_window.screen();
    m_window.setPresenting(true, screen->size());
    // A window manager does not move a window that is maximised or fills a screen.
    m_window.showNormal();
    m_window.setScreen(screen);
    m_window.setGeometry(screen->geometry());
    m_window.showFullScreen();
    m_overlay->show();
    m_overlayStay.start();
}

void Presenter::stop() {
    const bool fillsScreen = !m_geometry.isEmpty();
    m_window.setPresenting(false, fillsScreen ? m_windowedSize : m_window.size());
    if (!fillsScreen) return;
    m_window.showNormal();
    m_window.restoreGeometry(std::exchange(m_geometry, {}));
}

void Presenter::followWindow() {
    const bool presenting = m_window.presenting();
    QActionGroup& ofPage = ui::presentActions(m_window.current().page());
    m_actions->setEnabled(presenting);
    ofPage.setEnabled(presenting);
    if (m_overlay != nullptr) {
        m_overlay->hide();
        std::exchange(m_overlay, nullptr)->deleteLater();
    }
    m_overlayPinned = m_overlayPinned && presenting;
    if (!presenting) return;
    m_overlay = new ui::Overlay(m_window, ofPage.actions() + m_actions->actions());
    m_overlay->setVisible(m_overlayPinned);
    // Only the native window hears of the pointer wherever it is.
    if (QWindow* native = m_window.windowHandle()) native->installEventFilter(this);
}

bool Presenter::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::MouseMove && m_overlay != nullptr &&
        static_cast<QMouseEvent*>(event)->position().y() < ui::theme().px(22)) {
        m_overlay->show();
        m_overlayStay.start();
    }
    return false;
}

} // namespace ww::app
