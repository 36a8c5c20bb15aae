#pragma once

#include <QTimer>

#include <chrono>
#include <utility>
#include <vector>

namespace ww::test {

using Clock = std::chrono::steady_clock;

struct Gap {
    Clock::time_point from;
    Clock::time_point to;

    [[nodiscard]] Clock::duration length() const { return to - from; }
};

/// Notes the gaps between its beats, but for the shortest.
class Pulse {
public:
    static constexpr std::chrono::milliseconds shortestGap{15};

    void beat() {
        const Gap gap{m_lastBeat, Clock::now()};
        if (gap.length() > shortestGap) m_gaps.push_back(gap);
        m_lastBeat = gap.to;
    }
    std::vector<Gap> takeGaps() {
        beat();
        return std::exchange(m_gaps, {});
    }

private:
    Clock::time_point m_lastBeat = Clock::now();
    std::vector<Gap> m_gaps;
};

/// Beats whenever the event loop could take a key, by a timer that is always due.
class GuiPulse : public Pulse {
public:
    GuiPulse() {
        QObject::connect(&m_timer, &QTimer::timeout, [this] { beat(); });
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.start(1);
    }

private:
    QTimer m_timer;
};

} // namespace ww::test
