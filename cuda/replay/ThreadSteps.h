#pragma once

#include "cuda/replay/BlockTrace.h"

namespace ww::replay {

/// One thread's way through a trace. After its stops come two more steps: the end of its block, and
/// that of the launch.
class ThreadSteps {
public:
    /// An element that a lane of the warp uses.
    struct Use {
        std::uint32_t array;
        std::uint64_t element;
        std::uint32_t thread;
        Touch::Kind kind;
        Tick tick;
    };
    enum class Direction : std::int8_t { Back = -1, Forward = 1 };

    /// The thread must be of the trace's warp.
    ThreadSteps(std::shared_ptr<const BlockTrace> trace, std::uint32_t thread);

    [[nodiscard]] const BlockTrace& trace() const { return *m_trace; }
    [[nodiscard]] std::uint32_t thread() const { return m_thread; }
    [[nodiscard]] std::uint32_t lane() const { return m_thread % lanesPerWarp; }
    /// A block that does not finish has no step for the launch's end.
    [[nodiscard]] int count() const {
        return lines() + (m_trace->finished && m_trace->after ? 2 : 1);
    }
    [[nodiscard]] int lines() const { return static_cast<int>(m_stops.size()); }

    /// Null for those last steps.
    [[nodiscard]] const Stop* stopAt(int step) const {
        return step >= 0 && step < lines() ? m_stops[step] : nullptr;
    }
    [[nodiscard]] Tick tickAt(int step) const;
    /// What the warp uses while it runs that step's line.
    [[nodiscard]] std::vector<Use> usesAt(int step) const;
    /// The step during which the block reaches that time.
    [[nodiscard]] int stepAt(Tick tick) const;

    /// The nearest other step that fits; or else the first, or the block's end.
    [[nodiscard]] int seek(int from, Direction direction,
                           const std::function<bool(const Stop&)>& fits) const;
    [[nodiscard]] int over(int from, Direction direction) const;
    [[nodiscard]] int out(int from) const;

    /// Where a fault at one of these places shows: at the interpreter's own mishap, else where the
    /// thread uses that element, else where it first comes there.
    [[nodiscard]] int locate(const std::vector<Place>& places, const std::string& allocation,
                             std::optional<std::uint64_t> element) const;
    /// The last step on a touch's line at or before its time. A call may have left that line.
    [[nodiscard]] int stepOf(const Touch& touch) const;
    /// The last at which the thread writes that byte of global memory.
    [[nodiscard]] std::optional<int> lastWriteTo(std::uint64_t address) const;

private:
    std::shared_ptr<const BlockTrace> m_trace;
    std::uint32_t m_thread;
    std::vector<const Stop*> m_stops;
};

} // namespace ww::replay
