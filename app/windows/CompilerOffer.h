#pragma once

#include "app/gui/Worker.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace ww::ui {
class ProgressRow;
}

namespace ww::app {

class MainWindow;

/// A bar at the window's foot that offers to fetch the compiler once a run has needed it. A dialog
/// would take the keys of someone who is typing a kernel.
class CompilerOffer : public QWidget {
    Q_OBJECT

public:
    explicit CompilerOffer(MainWindow& window);

private:
    void watchCurrentPage();
    void offerAfter(const Error& error);
    void offer(const QString& words);
    void fetch();
    void runAgain();

    MainWindow& m_window;
    QLabel* m_words;
    QPushButton* m_fetch;
    QToolButton* m_decline;
    ui::ProgressRow* m_progress;
    Worker m_worker;
};

} // namespace ww::app
