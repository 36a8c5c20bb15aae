#pragma once

#include "app/gui/MainWindow.h"
#include "app/gui/pages/ReductionController.h"
#include "ui/pages/reduction/DetailsBar.h"
#include "ui/pages/reduction/ReductionPage.h"
#include "ui/theme/Theme.h"

#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>

namespace ww::test {

/// As from a file manager, on the middle of `target`.
inline void dropOn(QWidget& target, const std::convertible_to<QString> auto&... paths) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(paths)...});
    const QPoint at = target.mapTo(target.window(), target.rect().center());
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(target.window()->windowHandle(), &enter);
    QCoreApplication::sendEvent(target.window()->windowHandle(), &release);
}

/// The real window on its opening example, and what a user can do to it.
class WindowDriver {
public:
    explicit WindowDriver(QSize size = {1280, 720}, Backend backend = Backend::Sim) {
        ui::applyTheme(ui::Theme::Mode::Light, app::MainWindow::scaleFor(size));
        window = std::make_unique<app::MainWindow>();
        Request request = app::Session::openingRequest();
        request.backend = backend;
        window->openRequest(request);
        page().details().setNames(ui::DetailsBar::allPanels);
        window->resize(size);
        window->show();
        window->activateWindow();
    }

    /// Waits until the run on show is the one that the controls ask for.
    [[nodiscard]] bool settle() const {
        const bool done = QTest::qWaitFor([&] { return !window->reduction().busy(); }, 120'000);
        QCoreApplication::processEvents();
        return done;
    }

    template <typename Widget = QWidget> Widget& find(const QString& name = {}) const {
        auto* found = page().findChild<Widget*>(name);
        if (!found) qFatal("The page has no widget '%s'.", qPrintable(name));
        return *found;
    }
    [[nodiscard]] ui::ReductionPage& page() const { return window->reduction().page(); }
    [[nodiscard]] ui::Playhead& playhead() const { return page().playhead(); }
    [[nodiscard]] QString text(const QString& label) const { return find<QLabel>(label).text(); }

    void click(const QString& name) const { QTest::mouseClick(&find(name), Qt::LeftButton); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(window->windowHandle(), key, modifiers);
    }
    void type(const QString& name, const QString& keys) const {
        auto& edit = find<QLineEdit>(name);
        edit.setFocus();
        edit.selectAll();
        QTest::keyClicks(&edit, keys);
        QTest::keyClick(&edit, Qt::Key_Return);
    }
    /// Walks a list to an item with the arrow keys.
    void choose(const QString& name, int item) const {
        auto& box = find<QComboBox>(name);
        for (int left = box.count(); left > 0 && box.currentIndex() != item; --left)
            QTest::keyClick(&box, box.currentIndex() < item ? Qt::Key_Down : Qt::Key_Up);
    }
    void chooseVariant(const QString& name) const {
        choose("variant", find<QComboBox>("variant").findData(name));
    }

    std::unique_ptr<app::MainWindow> window;
};

} // namespace ww::test
