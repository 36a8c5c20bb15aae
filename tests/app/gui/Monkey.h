#pragma once

#include "app/gui/MainWindow.h"

#include <QTimer>

#include <random>

namespace ww::test {

/// Clicks, types, resizes and cancels at random, without waiting for anything. It opens dialogs and
/// menus, but closes them unanswered, so that it touches no file and runs no command.
class Monkey {
public:
    Monkey(app::MainWindow& window, std::uint32_t seed);

    /// Returns what it did.
    QString act();
    /// Waits for the window's jobs to end.
    [[nodiscard]] bool settle() const;

private:
    int below(qsizetype bound);
    template <typename Widget> Widget* any(const QString& name = {});
    QString click(QWidget* widget);
    QString press();
    QString type();
    QString choose();

    app::MainWindow& m_window;
    std::mt19937 m_random;
    QTimer m_doorman;
};

} // namespace ww::test
