#include "tests/app/gui/Monkey.h"

#include "ui/views/Canvas.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDeadlineTimer>
#include <QLineEdit>
#include <QTabBar>
#include <QTest>
#include <QWindow>

namespace ww::test {
namespace {

void closeDialogsAndMenus() {
    for (QWidget* open : {QApplication::activePopupWidget(), QApplication::activeModalWidget()})
        if (open != nullptr) open->close();
}

QString nameOf(const QWidget& widget) {
    return QString(widget.metaObject()->className()) + ' ' + widget.objectName();
}

} // namespace

Monkey::Monkey(app::MainWindow& window, std::uint32_t seed) : m_window(window), m_random(seed) {
    // A menu runs an event loop of its own, from which only a timer gets out.
    QObject::connect(&m_doorman, &QTimer::timeout, closeDialogsAndMenus);
    m_doorman.start(10);
}

int Monkey::below(qsizetype bound) { return static_cast<int>(m_random() % bound); }

template <typename Widget> Widget* Monkey::any(const QString& name) {
    QList<Widget*> found;
    for (QWidget* widget : m_window.findChildren<QWidget*>(name))
        if (auto* wanted = dynamic_cast<Widget*>(widget);
            wanted && widget->isVisible() && widget->isEnabled() && widget->window() == &m_window)
            found << wanted;
    return found.empty() ? nullptr : found[below(found.size())];
}

QString Monkey::click(QWidget* widget) {
    if (widget == nullptr || widget->size().isEmpty()) return "found nothing to click";
    const QString name = nameOf(*widget);
    const QPoint inside(below(widget->width()), below(widget->height()));
    // Through the window, so that whatever covers the widget gets the click.
    const QPoint point = widget->mapTo(&m_window, inside);
    if (!QRect({}, m_window.windowHandle()->size()).contains(point))
        return "could not reach " + name;
    QTest::mouseMove(m_window.windowHandle(), point);
    QTest::mouseClick(m_window.windowHandle(), Qt::LeftButton, {}, point);
    return "clicked " + name;
}

QString Monkey::press() {
    static const QStringList keys =
        QString("Space Left Right Up Down Home End PgUp PgDown PgDown "
                "PgDown Tab Return Esc Esc Del Backspace F4 F5 B W S V 0 "
                "1 = - [ ] ? Shift+Right Ctrl+= Ctrl+- Ctrl+0")
            .split(' ');
    const QString& name = keys[below(keys.size())];
    const QKeyCombination key = QKeySequence(name)[0];
    QTest::keyClick(m_window.windowHandle(), key.key(), key.keyboardModifiers());
    return "pressed " + name;
}

QString Monkey::type() {
    static const QStringList texts =
        QString("|0|1|3|16|33|64|100|128|256|1024|2000|5x7|8x8x4|2^12|2^18|2^40|-1|x").split('|');
    auto* edit = any<QLineEdit>();
    if (edit == nullptr) return "found nothing to type in";
    const QString done = "typed in " + nameOf(*edit);
    edit->setFocus();
    edit->selectAll();
    QTest::keyClick(edit, Qt::Key_Delete);
    QTest::keyClicks(edit, texts[below(texts.size())]);
    return done;
}

QString Monkey::choose() {
    auto* box = any<QComboBox>();
    if (box == nullptr) return "found nothing to choose";
    const QString done = "chose in " + nameOf(*box);
    QTest::keyClick(box, below(2) == 0 ? Qt::Key_Down : Qt::Key_Up);
    return done;
}

QString Monkey::act() {
    const int dice = below(100);
    QString done;
    if (dice < 30) {
        done = press();
    } else if (dice < 48) {
        done = click(any<ui::Canvas>());
    } else if (dice < 62) {
        done = click(any<QAbstractButton>());
    } else if (dice < 68) {
        done = click(any<QWidget>());
    } else if (dice < 76) {
        done = click(any<QTabBar>());
    } else if (dice < 86) {
        done = choose();
    } else if (dice < 94) {
        done = type();
    } else if (dice < 98) {
        done = click(any<QAbstractButton>("cancel"));
    } else {
        m_window.resize(1024 + below(900), 640 + below(440));
        done = "resized";
    }
    QCoreApplication::processEvents();
    closeDialogsAndMenus();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (!m_window.isActiveWindow()) m_window.activateWindow();
    return done;
}

bool Monkey::settle() const {
    // Not QTest::qWaitFor, whose sleeps would count as stalls. The doorman ends each wait.
    const QDeadlineTimer deadline(std::chrono::minutes(10));
    while (m_window.busy() && !deadline.hasExpired())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return !m_window.busy();
}

} // namespace ww::test
