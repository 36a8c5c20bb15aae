#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;

namespace ww::ui {

/// Asks for the command that reaches a GPU on another machine, and shows what answered.
class GpuDialog : public QDialog {
    Q_OBJECT

public:
    GpuDialog(const QString& command, QWidget* parent);

    void showStatus(const QString& status);

signals:
    /// Empty for this machine.
    void commandChosen(const QString& command);

private:
    QLineEdit* m_command;
    QLabel* m_status;
};

} // namespace ww::ui
