#include "app/gui/Worker.h"

#include "cuda/compiler/Toolkit.h"
#include "ui/widgets/Text.h"

#include <QEvent>

#include <atomic>
#include <chrono>
#include <utility>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace ww::app {
namespace {

/// A job takes every core, and the window must come first. Threads that it starts inherit this.
/// On Linux niceness is a thread's own, and Qt's priorities have no effect.
void giveWayToTheWindow() {
#ifdef Q_OS_LINUX
    constexpr int nicer = 5; // more would starve jobs on a busy machine
    ::setpriority(PRIO_PROCESS, 0, ::getpriority(PRIO_PROCESS, 0) + nicer);
#endif
}

} // namespace

Worker::Worker(QObject* parent)
    : QObject(parent), m_thread([this](const std::stop_token& closing) { serve(closing); }) {}

Worker::~Worker() { dropJob(); }

void Worker::start(Work work, Failure failure) {
    dropJob();
    m_stop = {};
    {
        const std::scoped_lock lock(m_mutex);
        m_pending = [this, number = m_current, stop = m_stop.get_token(), work = std::move(work),
                     failure = std::move(failure)] { run(number, stop, work, failure); };
    }
    m_wake.notify_one();
    setBusy(true);
}

void Worker::cancel() {
    dropJob();
    setBusy(false);
}

bool Worker::event(QEvent* event) {
    // Qt's queue puts a delivery after its posting already, but no thread sanitizer sees into Qt.
    if (event->type() == QEvent::MetaCall) const std::scoped_lock lock(m_mutex);
    return QObject::event(event);
}

void Worker::dropJob() {
    ++m_current;
    m_stop.request_stop();
    const std::scoped_lock lock(m_mutex);
    m_pending = nullptr;
}

void Worker::setBusy(bool busy) {
    if (std::exchange(m_busy, busy) != busy) emit busyChanged(busy);
}

void Worker::serve(const std::stop_token& closing) {
    giveWayToTheWindow();
    std::unique_lock lock(m_mutex);
    while (m_wake.wait(lock, closing, [this] { return m_pending != nullptr; })) {
        const auto job = std::exchange(m_pending, nullptr);
        lock.unlock();
        job();
        lock.lock();
    }
}

void Worker::run(std::uint64_t number, const std::stop_token& stop, const Work& work,
                 const Failure& failure) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds reportInterval{50};

    const auto deliver = [this, number](std::function<void()> action) {
        const std::scoped_lock lock(m_mutex); // see event()
        QMetaObject::invokeMethod(
            this,
            [this, number, action = std::move(action)] {
                if (number == m_current) action();
            },
            Qt::QueuedConnection);
    };
    // A job may report from several threads of its own.
    std::atomic<Clock::time_point> nextReport{Clock::time_point{}};
    const auto listener = [&](const Message& activity, double fraction) {
        const auto now = Clock::now();
        if (now < nextReport.load()) return;
        nextReport = now + reportInterval;
        deliver([this, activity, fraction] { emit progressed(ui::toText(activity), fraction); });
    };
    const auto fail = [&](const auto& error) { deliver([failure, error] { failure(error); }); };

    try {
        work({{stop, listener}, deliver});
    } catch (const Cancelled&) {
        return; // whoever cancelled it has moved on
    } catch (const SourceError& error) {
        fail(error);
    } catch (const ToolkitMissing& error) {
        fail(error);
    } catch (const Error& error) {
        fail(error);
    } catch (const std::bad_alloc&) {
        fail(Error(Engine::tr("There is not enough memory for this run. Try a smaller one.")));
    } catch (const std::exception& error) {
        fail(Error(Engine::tr("The run failed: %1").arg(std::string(error.what()))));
    }
    deliver([this] { setBusy(false); });
}

} // namespace ww::app
