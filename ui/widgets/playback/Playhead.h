#pragma once

#include "cuda/trace/BlockSteps.h"

#include <QElapsedTimer>
#include <QTimer>

namespace ww::ui {

/// An instant of the animation.
struct Frame {
    int step = 0;
    double phase = 1; ///< from 0 to 1, where the step is over
    bool byWarp = false;

    [[nodiscard]] double position() const { return step + phase; }
    /// Warp by warp, the warps share the step's time in the order in which they ended it.
    [[nodiscard]] double phaseOf(const Step& current, std::uint32_t warp) const;
    /// How many warps have ended the step: none or all, unless they go one by one.
    [[nodiscard]] int arrived(const Step& current) const;
    /// The warp that moves, or has just moved, where they go one by one.
    [[nodiscard]] std::optional<std::uint32_t> movingWarp(const Step& current) const;
};

/// Where the animation stands, and what moves it. Step k runs from position k to k + 1.
class Playhead : public QObject {
    Q_OBJECT

public:
    static constexpr double slowest = 0.125;
    static constexpr double fastest = 8;

    explicit Playhead(QObject* parent = nullptr);

    /// Stays on the same step of a new trace, as far as that has one.
    void setLength(int steps, int warps);
    [[nodiscard]] int steps() const { return m_steps; }
    [[nodiscard]] double position() const { return m_position; }
    [[nodiscard]] Frame frame() const;
    /// The step that it stands in, or is gliding to by hand.
    [[nodiscard]] int destination() const;
    [[nodiscard]] bool playing() const { return m_playing; }
    [[nodiscard]] bool moving() const { return m_timer.isActive(); }
    [[nodiscard]] double speed() const { return m_speed; }
    [[nodiscard]] bool byWarp() const { return m_byWarp; }

    void togglePlay();
    void pause();
    /// Glides to the end of the next step, or of the next warp's turn.
    void forward();
    void back();
    void seek(double position);
    void showStep(int step) { seek(step + 1.0); }
    void setSpeed(double speed);
    void setByWarp(bool byWarp);

signals:
    void moved();
    /// Playing, speed or mode.
    void settingsChanged();

private:
    [[nodiscard]] int stopsPerStep() const { return m_byWarp ? m_warps : 1; }
    void glideTo(double target);
    void advance();

    int m_steps = 0;
    int m_warps = 1;
    int m_chosenStep = 0;
    double m_position = 1;
    double m_target = 1;
    double m_speed = 1;
    bool m_playing = false;
    bool m_byWarp = false;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace ww::ui
