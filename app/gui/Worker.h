#pragma once

#include "cuda/support/Progress.h"

#include <QObject>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace ww::app {

/// One background thread that runs the latest job given to it. A new job cancels the one before,
/// and nothing from a cancelled job reaches the GUI thread. Destruction cancels and joins, so
/// declare a Worker after the members that its jobs use.
class Worker : public QObject {
    Q_OBJECT

public:
    /// What a job has on the worker thread.
    struct Job {
        Progress progress;
        /// Runs a function on the GUI thread, unless the job has been cancelled by then.
        std::function<void(std::function<void()>)> deliver;
    };
    using Work = std::function<void(const Job&)>;
    /// Called on the GUI thread with what the work threw; the Error may be of a derived class.
    using Failure = std::function<void(const Error&)>;

    explicit Worker(QObject* parent = nullptr);
    ~Worker() override;

    void start(Work work, Failure failure);
    void cancel();
    [[nodiscard]] bool busy() const { return m_busy; }

signals:
    /// At most twenty times a second.
    void progressed(const QString& activity, double fraction);
    /// Turns false after the job's last delivery, or when it is cancelled.
    void busyChanged(bool busy);

protected:
    bool event(QEvent* event) override;

private:
    void serve(const std::stop_token& closing);
    void run(std::uint64_t number, const std::stop_token& stop, const Work& work,
             const Failure& failure);
    void dropJob();
    void setBusy(bool busy);

    std::uint64_t m_current = 0; ///< the GUI thread's alone, like the next two
    bool m_busy = false;
    std::stop_source m_stop;

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::function<void()> m_pending;
    std::jthread m_thread;
};

} // namespace ww::app
