#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace ww::ui {

/// What a job is at, how far it has come, and a way to cancel it. Hidden until it is told of one.
class ProgressRow : public QWidget {
    Q_OBJECT

public:
    ProgressRow();

    void showProgress(const QString& activity, double fraction);

signals:
    void cancelRequested();

private:
    QLabel* m_activity;
    QProgressBar* m_bar;
};

} // namespace ww::ui
