#pragma once

#include "cuda/models/StreamProgram.h"

#include <map>

namespace ww {

/// When the calls of a program were made and carried out, in kernel times.
struct StreamSchedule {
    /// Why a call cannot start yet.
    enum class Cause : std::uint8_t {
        Order,         ///< its own stream has earlier work
        DefaultStream, ///< it is in the default stream, or comes after work that is
        Event,
        Queue, ///< a false dependency: another stream's call is stuck at the head of its queue
        Room,  ///< the SMs are full
        Engine,
        Device, ///< the host waits for it
    };
    struct Delay {
        double from = 0;
        double to = 0;
        Cause cause = Cause::Order;
        std::size_t blocker = 0; ///< the call that it waits for
    };
    struct Timing {
        double issued = 0;
        double start = 0;
        double end = 0;
        std::vector<Delay> delays; ///< only the rule knows these
    };
    /// Blocks of one kernel that are resident together.
    struct Wave {
        std::size_t call = 0;
        double start = 0;
        double end = 0;
        double share = 0; ///< of the GPU
    };

    std::vector<Timing> calls;
    std::vector<Wave> waves;

    /// From the first call to the end of everything.
    [[nodiscard]] double span() const;
    /// The delay of a call at an instant, or null.
    [[nodiscard]] const Delay* delayAt(std::size_t call, double time) const;
};

/// The rule. Kernels, copies and the host's work take one kernel time, and calls take none.
StreamSchedule modelStreams(const StreamProgram& program);

/// What a GPU did. It does not time records and waits, which stand where what they follow ended.
/// Throws an Error if the table is not of this program.
StreamSchedule measuredStreams(const StreamProgram& program, const Table& table);

/// The connection of each stream that has work. Streams take them in turn, as they are first used.
std::map<std::uint32_t, std::uint32_t> connectionsOf(const StreamProgram& program);

/// The record that a wait refers to: the last one of its event before it.
std::optional<std::size_t> recordAwaited(const StreamProgram& program, std::size_t wait);

} // namespace ww
