#pragma once

#include "cuda/checks/MemoryUse.h"

#include <list>

namespace ww::checks {

/// Happens-before among the host and the work in its streams. The work itself may have been done in
/// any order: this knows only what the program's own waiting guarantees.
class StreamOrder {
public:
    /// Never used twice. 0 is the default stream.
    using StreamId = std::uint64_t;
    /// For each stream, the time up to which its work is surely over.
    using Clock = std::map<StreamId, std::uint64_t>;

    /// Work that the host has not waited for.
    struct Pending {
        evidence::Work what;
        MemoryUse use;
        StreamId stream = 0;
        std::uint64_t time = 0;
    };
    struct Conflict {
        evidence::Work earlier;
        std::uint64_t address = 0;
        bool laterWrites = false;
        StreamId stream = 0; ///< of the earlier
    };

    /// Other streams take turns with the default stream.
    void makeNonBlocking(StreamId stream) { m_streams[stream].blocking = false; }
    /// Returns the earlier work that uses the same memory in no order with it.
    std::vector<Conflict> issue(StreamId stream, evidence::Work what, MemoryUse use);
    /// What is over once the stream has got this far.
    Clock mark(StreamId stream);
    void streamWaits(StreamId stream, const Clock& clock);
    void hostWaits(const Clock& clock);
    void hostWaitsForAll();

    [[nodiscard]] std::optional<Conflict> hostUses(std::uint64_t address, std::uint64_t bytes,
                                                   bool writes) const;
    /// Some work before that mark which the host has not waited for; null if there is none.
    [[nodiscard]] const Pending* pendingBefore(const Clock& clock) const;
    [[nodiscard]] const std::list<Pending>& pending() const { return m_pending; }

private:
    struct Stream {
        Clock known;
        bool blocking = true;
        bool seen =
            true; ///< something has taken note of its time, so the next work needs a new one
    };

    Stream& catchUp(StreamId id);

    std::map<StreamId, Stream> m_streams;
    Clock m_host;
    std::list<Pending> m_pending;
};

} // namespace ww::checks
