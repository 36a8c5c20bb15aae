#include "cuda/checks/StreamOrder.h"

#include <utility>

namespace ww::checks {
namespace {

using Clock = StreamOrder::Clock;
using Pending = StreamOrder::Pending;

void join(Clock& into, const Clock& from) {
    for (const auto& [stream, time] : from) into[stream] = std::max(into[stream], time);
}

bool covers(const Clock& clock, const Pending& work) {
    const auto known = clock.find(work.stream);
    return known != clock.end() && known->second >= work.time;
}

StreamOrder::Conflict conflictWith(const Pending& earlier, bool itWrites, std::uint64_t address,
                                   bool laterWrites) {
    StreamOrder::Conflict conflict{earlier.what, address, laterWrites, earlier.stream};
    conflict.earlier.writes = itWrites;
    return conflict;
}

/// Neither two atomics conflict, nor two stores of the same value.
std::optional<StreamOrder::Conflict> conflictOf(const Pending& earlier, const MemoryUse& later) {
    using M = MemoryUse;
    for (const auto& [first, second] : {std::pair(&M::written, &M::read),
                                        {&M::updated, &M::read},
                                        {&M::written, &M::changed},
                                        {&M::written, &M::updated},
                                        {&M::updated, &M::written},
                                        {&M::read, &M::written},
                                        {&M::read, &M::updated}})
        if (const std::optional<std::uint64_t> address =
                (earlier.use.*first).firstIn(later.*second))
            return conflictWith(earlier, first != &M::read, *address, second != &M::read);
    return std::nullopt;
}

} // namespace

StreamOrder::Stream& StreamOrder::catchUp(StreamId id) {
    Stream& stream = m_streams[id];
    join(stream.known, m_host);
    for (auto& [otherId, other] : m_streams) {
        if (!stream.blocking || !other.blocking || (id == 0) == (otherId == 0)) continue;
        join(stream.known, other.known);
        other.seen = true;
    }
    return stream;
}

std::vector<StreamOrder::Conflict> StreamOrder::issue(StreamId id, evidence::Work what,
                                                      MemoryUse use) {
    constexpr std::size_t maxPending = 4096;
    constexpr std::array uses{&MemoryUse::read, &MemoryUse::written, &MemoryUse::updated};
    Stream& stream = catchUp(id);
    if (std::exchange(stream.seen, false)) ++stream.known[id];

    std::vector<Conflict> conflicts;
    Pending* same = nullptr;
    for (Pending& earlier : m_pending) {
        if (!covers(stream.known, earlier)) {
            if (const std::optional<Conflict> conflict = conflictOf(earlier, use))
                conflicts.push_back(*conflict);
        } else if (earlier.stream == id && earlier.time == stream.known[id] &&
                   earlier.what == what) {
            same = &earlier;
        } else {
            // Whatever conflicts with those bytes there, conflicts with them here too.
            for (const auto kind : uses) (earlier.use.*kind).remove(use.*kind);
        }
    }
    use.changed = {};
    if (same)
        for (const auto kind : uses) (same->use.*kind).add(std::move(use.*kind));
    std::erase_if(m_pending, [&](const Pending& each) { return each.use.empty(); });
    if (!same) m_pending.push_back({std::move(what), std::move(use), id, stream.known[id]});
    if (m_pending.size() > maxPending) m_pending.pop_front();
    return conflicts;
}

Clock StreamOrder::mark(StreamId id) {
    Stream& stream = catchUp(id);
    stream.seen = true;
    return stream.known;
}

void StreamOrder::streamWaits(StreamId id, const Clock& clock) { join(catchUp(id).known, clock); }

void StreamOrder::hostWaits(const Clock& clock) {
    join(m_host, clock);
    std::erase_if(m_pending, [&](const Pending& each) { return covers(m_host, each); });
}

void StreamOrder::hostWaitsForAll() {
    for (auto& [id, stream] : m_streams) {
        m_host[id] = stream.known[id];
        stream.seen = true;
    }
    m_pending.clear();
}

std::optional<StreamOrder::Conflict> StreamOrder::hostUses(std::uint64_t address,
                                                           std::uint64_t bytes, bool writes) const {
    for (const Pending& work : m_pending) {
        if (work.use.written.holdsAny(address, bytes) || work.use.updated.holdsAny(address, bytes))
            return conflictWith(work, true, address, writes);
        if (writes && work.use.read.holdsAny(address, bytes))
            return conflictWith(work, false, address, true);
    }
    return std::nullopt;
}

const Pending* StreamOrder::pendingBefore(const Clock& clock) const {
    const auto found =
        std::ranges::find_if(m_pending, [&](const Pending& each) { return covers(clock, each); });
    return found == m_pending.end() ? nullptr : &*found;
}

} // namespace ww::checks
