#pragma once

#include "ui/theme/Look.h"
#include "ui/widgets/Panel.h"

class QLineEdit;
class QMenu;

namespace ww::ui {

class ProgressRow;

/// The Program page's files, arguments and Run button, and how the run ended.
class ProgramBar : public Panel {
    Q_OBJECT

public:
    ProgramBar();

    /// Empty, for the controller to fill.
    [[nodiscard]] QMenu& openMenu() const { return *m_open; }
    [[nodiscard]] QMenu& examplesMenu() const { return *m_examples; }
    [[nodiscard]] QLineEdit& arguments() const { return *m_arguments; }
    [[nodiscard]] ProgressRow& progress() const { return *m_progress; }
    void showVerdict(const QString& verdict, Look look);

signals:
    void runRequested();
    void saveRequested();

private:
    QMenu* addMenu(QHBoxLayout& row, const char* name, const QString& title);

    QMenu* m_open;
    QMenu* m_examples;
    QLineEdit* m_arguments;
    QLabel* m_verdict;
    ProgressRow* m_progress;
};

} // namespace ww::ui
