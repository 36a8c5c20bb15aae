#include "cuda/replay/ThreadSteps.h"

#include <ranges>

namespace ww::replay {

ThreadSteps::ThreadSteps(std::shared_ptr<const BlockTrace> trace, std::uint32_t thread)
    : m_trace(std::move(trace)), m_thread(thread), m_stops(m_trace->stopsOf(lane())) {}

Tick ThreadSteps::tickAt(int step) const {
    if (step < lines()) return m_stops[step]->tick;
    return step == lines() ? afterBlock : afterLaunch;
}

std::vector<ThreadSteps::Use> ThreadSteps::usesAt(int step) const {
    std::vector<Use> uses;
    const Stop* stop = stopAt(step);
    if (!stop) return uses;
    for (const Touch& touch :
         m_trace->touchesBetween(stop->tick, tickAt(over(step, Direction::Forward))))
        if (touch.warp == m_trace->warp && touch.line == stop->line)
            m_trace->forEachLane(touch, [&](std::uint32_t thread, std::uint64_t offset) {
                const std::uint64_t unit = m_trace->arrays[touch.array].element->bytes;
                for (std::uint64_t element = offset / unit; element * unit < offset + touch.bytes;
                     ++element)
                    uses.push_back({touch.array, element, thread, touch.kind, touch.tick});
            });
    return uses;
}

int ThreadSteps::stepAt(Tick tick) const {
    return std::max(0, static_cast<int>(std::ranges::upper_bound(m_stops, tick, {}, &Stop::tick) -
                                        m_stops.begin()) -
                           1);
}

int ThreadSteps::stepOf(const Touch& touch) const {
    for (int step = stepAt(touch.tick); stopAt(step); --step)
        if (m_stops[step]->line == touch.line) return step;
    return stepAt(touch.tick);
}

int ThreadSteps::seek(int from, Direction direction,
                      const std::function<bool(const Stop&)>& fits) const {
    const int by = static_cast<int>(direction);
    int step = std::min(from + by, direction == Direction::Back ? lines() - 1 : count() - 1);
    while (stopAt(step) && !fits(*m_stops[step])) step += by;
    return std::max(step, 0);
}

int ThreadSteps::over(int from, Direction direction) const {
    const std::uint32_t depth = stopAt(from) ? m_stops[from]->depth : 0;
    return seek(from, direction, [depth](const Stop& stop) { return stop.depth <= depth; });
}

int ThreadSteps::out(int from) const {
    const std::uint32_t depth = stopAt(from) ? m_stops[from]->depth : 0;
    return seek(from, Direction::Forward, [depth](const Stop& stop) { return stop.depth < depth; });
}

int ThreadSteps::locate(const std::vector<Place>& places, const std::string& allocation,
                        std::optional<std::uint64_t> element) const {
    const auto isNamed = [&](const Place& place) { return std::ranges::count(places, place) > 0; };
    for (const Mishap& mishap : m_trace->mishaps) {
        if (std::ranges::none_of(mishap.places, isNamed)) continue;
        for (int step = stepAt(mishap.tick); stopAt(step); --step)
            if (isNamed(m_trace->placeOf(m_stops[step]->line))) return step;
    }
    // A race shows where another thread has used the element since the last barrier.
    const Touch* own = nullptr;
    std::array<const Touch*, 2> others{}; // the last load, and the last write
    for (const Touch& touch : m_trace->touches) {
        const Array& array = m_trace->arrays[touch.array];
        if (array.allocation != allocation || !isNamed(m_trace->placeOf(touch.line))) continue;
        const bool writes = touch.kind != Touch::Kind::Load;
        bool mine = false;
        m_trace->forEachLane(touch, [&](std::uint32_t thread, std::uint64_t offset) {
            if (offset / array.element->bytes != element) return;
            mine = mine || thread == m_thread;
            if (thread != m_thread) others.at(writes ? 1 : 0) = &touch;
        });
        const auto meets = [&](const Touch* other) {
            return other && other->interval == touch.interval;
        };
        if (mine && (meets(others[1]) || (writes && meets(others[0])))) return stepOf(touch);
        if (mine && !own) own = &touch;
    }
    if (own) return stepOf(*own);
    const int first = seek(-1, Direction::Forward,
                           [&](const Stop& stop) { return isNamed(m_trace->placeOf(stop.line)); });
    return first < lines() ? first : 0;
}

std::optional<int> ThreadSteps::lastWriteTo(std::uint64_t address) const {
    for (const Touch& touch : std::views::reverse(m_trace->touches)) {
        if (touch.warp != m_trace->warp || touch.kind == Touch::Kind::Load) continue;
        bool found = false;
        m_trace->forEachLane(touch, [&](std::uint32_t thread, std::uint64_t offset) {
            found =
                found || (thread == m_thread &&
                          address - m_trace->arrays[touch.array].address - offset < touch.bytes);
        });
        if (found) return stepOf(touch);
    }
    return std::nullopt;
}

} // namespace ww::replay
