#pragma once

#include "cuda/models/StreamSchedule.h"
#include "cuda/support/Settings.h"

#include <QColor>
#include <QCoreApplication>

namespace ww::ui {

/// A program with its schedules, cut into steps and put into words. Step 0 is the host's first
/// calls, each later one is about one kernel time, and the last sums up.
class StreamStory {
    Q_DECLARE_TR_FUNCTIONS(StreamStory)

public:
    enum class Prefer : std::uint8_t { Measured, Model, Gpu };

    StreamStory() = default;
    /// Throws an Error if the readings are not of the program.
    StreamStory(StreamProgram program, std::optional<Readings> readings, Prefer prefer);

    [[nodiscard]] const StreamProgram& program() const { return m_program; }
    [[nodiscard]] const StreamSchedule& shown() const { return m_onGpu ? *m_gpu : m_model; }
    /// The schedule that is set beside it, or null.
    [[nodiscard]] const StreamSchedule* beside() const;
    [[nodiscard]] QString shownOrigin() const { return origin(m_onGpu); }
    [[nodiscard]] QString besideOrigin() const { return origin(!m_onGpu); }

    [[nodiscard]] int steps() const { return m_timeSteps + 2; }
    /// The instant, in kernel times, at a position of the playhead.
    [[nodiscard]] double timeAt(double position) const;
    /// How many calls the host makes before any time passes.
    [[nodiscard]] std::size_t openingCalls() const;
    [[nodiscard]] std::vector<std::size_t> callsAtWork(int step) const;
    [[nodiscard]] QString caption(int step) const;
    [[nodiscard]] Facts facts(int step) const;

    /// "K3", "In1", "wait A"
    [[nodiscard]] QString name(std::size_t call) const { return nameIn(m_program, call); }
    [[nodiscard]] QString describe(std::size_t call) const;
    /// A few words, for the timeline.
    [[nodiscard]] QString brief(const StreamSchedule::Delay& delay) const;

    static QString nameIn(const StreamProgram& program, std::size_t call);
    static QString whatItIs(const StreamCall& call);
    static QString streamName(std::uint32_t stream);
    static QString streamInSentence(std::uint32_t stream);
    static QColor colourOf(const StreamCall& call);

private:
    [[nodiscard]] QString origin(bool gpu) const;
    [[nodiscard]] QString reason(std::size_t call, const StreamSchedule::Delay& delay) const;
    [[nodiscard]] bool takesTwoWaves(std::size_t call) const;
    [[nodiscard]] QString twoWaves(std::size_t call) const;
    [[nodiscard]] QString opening() const;
    [[nodiscard]] QString during(int step) const;
    [[nodiscard]] QString summary() const;

    StreamProgram m_program;
    StreamSchedule m_model;
    std::optional<Readings> m_readings;
    std::optional<StreamSchedule> m_gpu;
    std::optional<double> m_launchMicroseconds; ///< the median time that the host spent in one
    bool m_onGpu = false;
    int m_timeSteps = 0;
};

} // namespace ww::ui
