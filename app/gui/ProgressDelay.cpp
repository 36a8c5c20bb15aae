#include "app/gui/ProgressDelay.h"

#include "app/gui/Worker.h"

#include <chrono>

namespace ww::app {

ProgressDelay::ProgressDelay(const Worker& worker) {
    m_wait.setSingleShot(true);
    m_wait.setInterval(std::chrono::milliseconds(150));
    connect(&m_wait, &QTimer::timeout, this, [this] {
        emit progressed(m_activity, m_fraction);
        emit ranOut();
    });
    connect(&worker, &Worker::progressed, this, [this](const QString& activity, double fraction) {
        m_activity = activity;
        m_fraction = fraction;
        if (!m_wait.isActive()) emit progressed(activity, fraction);
    });
    connect(&worker, &Worker::busyChanged, this, [this](bool busy) {
        if (busy) return;
        stop();
        emit finished();
    });
}

void ProgressDelay::start(const QString& activity) {
    m_activity = activity;
    m_fraction = 0;
    if (!m_wait.isActive()) m_wait.start();
}

} // namespace ww::app
