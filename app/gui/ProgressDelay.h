#pragma once

#include <QTimer>

namespace ww::app {

class Worker;

/// Holds back a worker's progress for a moment, so that a quick run does not make the page flicker.
class ProgressDelay : public QObject {
    Q_OBJECT

public:
    explicit ProgressDelay(const Worker& worker);

    /// For each new job, with what to say until that reports. A wait under way is not prolonged.
    void start(const QString& activity);
    /// Ends the wait without ranOut().
    void stop() { m_wait.stop(); }

signals:
    /// The job is slow enough for the old picture to be dimmed.
    void ranOut();
    void progressed(const QString& activity, double fraction);
    /// The worker is idle.
    void finished();

private:
    QTimer m_wait;
    QString m_activity;
    double m_fraction = 0;
};

} // namespace ww::app
