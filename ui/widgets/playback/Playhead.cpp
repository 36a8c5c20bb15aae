#include "ui/widgets/playback/Playhead.h"

#include <algorithm>
#include <cmath>

namespace ww::ui {
namespace {

constexpr double epsilon = 1e-6;
constexpr double secondsPerStep = 1.6;
constexpr double secondsPerWarp = 0.9;
constexpr double handSpeedUp = 2; ///< a step asked for by hand should not keep one waiting

} // namespace

double Frame::phaseOf(const Step& current, std::uint32_t warp) const {
    if (!byWarp) return phase;
    const auto place = std::ranges::find(current.warpOrder, warp);
    // One that had left the kernel has no turn.
    if (place == current.warpOrder.end()) return 1;
    const double turns = phase * static_cast<double>(current.warps.size());
    const double own = turns - static_cast<double>(place - current.warpOrder.begin());
    return own < epsilon ? 0 : own > 1 - epsilon ? 1 : own;
}

int Frame::arrived(const Step& current) const {
    const int warps = static_cast<int>(current.warps.size());
    if (!byWarp) return phase >= 1 - epsilon ? warps : 0;
    return static_cast<int>(phase * warps + epsilon);
}

std::optional<std::uint32_t> Frame::movingWarp(const Step& current) const {
    const double turns = phase * static_cast<double>(current.warps.size());
    const auto turn = static_cast<std::size_t>(std::max(0.0, turns - epsilon));
    if (!byWarp || turn >= current.warpOrder.size()) return std::nullopt;
    return current.warpOrder[turn];
}

Playhead::Playhead(QObject* parent) : QObject(parent) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &Playhead::advance);
}

void Playhead::setLength(int steps, int warps) {
    m_steps = steps;
    m_warps = std::max(1, warps);
    if (m_playing && m_position < steps) {
        m_target = steps;
        return;
    }
    // Typing "256" passes through the short trace of "2", which must not lose the user's place.
    const int chosen = m_chosenStep;
    showStep(chosen);
    m_chosenStep = chosen;
}

Frame Playhead::frame() const {
    const int step =
        std::clamp(static_cast<int>(m_position - epsilon), 0, std::max(0, m_steps - 1));
    return {step, std::clamp(m_position - step, 0.0, 1.0), m_byWarp};
}

int Playhead::destination() const {
    return moving() && !m_playing ? static_cast<int>(m_target - epsilon) : frame().step;
}

void Playhead::togglePlay() {
    if (m_playing || m_steps == 0) {
        pause();
        return;
    }
    // From either end, the whole run plays, the first step included.
    if (m_position >= m_steps || m_position == 1) m_position = 0;
    m_playing = true;
    glideTo(m_steps);
    emit settingsChanged();
}

void Playhead::pause() {
    m_timer.stop();
    m_playing = false;
    emit settingsChanged();
}

void Playhead::forward() {
    if (moving() && !m_playing) m_position = m_target;
    pause();
    const double next = (std::floor(m_position * stopsPerStep() + epsilon) + 1) / stopsPerStep();
    glideTo(std::min<double>(next, m_steps));
    emit moved();
}

void Playhead::back() {
    if (moving() && !m_playing) m_position = m_target;
    seek(std::max(1.0, std::ceil(m_position * stopsPerStep() - epsilon) - 1) / stopsPerStep());
}

void Playhead::seek(double position) {
    pause();
    m_position = std::clamp<double>(position, 0, std::max(1, m_steps));
    m_chosenStep = frame().step;
    emit moved();
}

void Playhead::setSpeed(double speed) {
    m_speed = std::clamp(speed, slowest, fastest);
    emit settingsChanged();
}

void Playhead::setByWarp(bool byWarp) {
    m_byWarp = byWarp;
    emit settingsChanged();
    emit moved();
}

void Playhead::glideTo(double target) {
    if (target <= m_position) return;
    m_target = target;
    m_clock.start();
    m_timer.start();
}

void Playhead::advance() {
    const double seconds = static_cast<double>(m_clock.restart()) / 1000;
    const double stepSeconds = m_byWarp ? secondsPerWarp * m_warps : secondsPerStep;
    m_position += seconds * m_speed * (m_playing ? 1 : handSpeedUp) / stepSeconds;
    m_chosenStep = frame().step;
    if (m_position >= m_target)
        seek(m_target);
    else
        emit moved();
}

} // namespace ww::ui
