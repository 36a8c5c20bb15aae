#pragma once

#include "app/gui/MainWindow.h"
#include "app/gui/pages/PageController.h"
#include "ui/pages/topic/Scene.h"
#include "ui/pages/topic/TopicPage.h"
#include "ui/theme/Theme.h"

#include <QTest>

#include <utility>

namespace ww::test {

/// The real window on one of its topic pages, and what a user can do to it.
class TopicDriver {
public:
    explicit TopicDriver(QString name, const Settings& settings = {}) : m_name(std::move(name)) {
        ui::applyTheme(ui::Theme::Mode::Light);
        window.openPage(m_name, settings);
        window.resize(1280, 720);
        window.show();
        window.activateWindow();
        settle();
    }

    [[nodiscard]] ui::TopicPage& page() {
        return static_cast<ui::TopicPage&>(window.current().page());
    }
    /// Scenes share the names of some controls, so this looks among those on show.
    template <typename Widget = QWidget> Widget& shown(const QString& name) {
        for (Widget* each : page().findChildren<Widget*>(name))
            if (each->isVisible()) return *each;
        qFatal("The page shows no '%s'.", qPrintable(name));
    }

    void settle() {
        if (!QTest::qWaitFor([&] { return !window.busy(); }, 120'000)) qFatal("No answer came.");
        QCoreApplication::processEvents();
    }
    void open(const Settings& settings, int step = 0) {
        window.openPage(m_name, settings);
        settle();
        page().playhead().showStep(step);
        QCoreApplication::processEvents();
    }
    void click(const QString& name) {
        QTest::mouseClick(&shown(name), Qt::LeftButton);
        settle();
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window.windowHandle(), key, modifiers);
        QTest::qWait(150); // a button's shortcut clicks it after a moment
        settle();
    }

    [[nodiscard]] QString setting(const char* name) {
        return QString::fromStdString(window.current().settings().at(name));
    }
    [[nodiscard]] double fact(const char* name, int step = 0) {
        return window.current().facts(step).at(name);
    }
    [[nodiscard]] int lastStep() { return page().playhead().steps() - 1; }
    QString captionAt(int step) {
        page().playhead().showStep(step);
        return page().caption();
    }

    app::MainWindow window;

private:
    QString m_name;
};

} // namespace ww::test
