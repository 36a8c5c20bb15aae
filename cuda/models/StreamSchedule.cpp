#include "cuda/models/StreamSchedule.h"

#include "cuda/support/Message.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <limits>

namespace ww {
namespace {

/// Any number would do that is even and exceeds the number of streams.
constexpr std::uint32_t modelledRoom = 1024;

class StreamRule {
public:
    explicit StreamRule(const StreamProgram& program)
        : m_program(program), m_states(program.calls.size()) {
        m_schedule.calls.assign(program.calls.size(), {never, never, never});
        link();
    }

    StreamSchedule run() && {
        for (; m_schedule.span() == never; ++m_now) {
            // A call depends only on earlier ones, so one pass in their order settles an instant.
            for (std::size_t i = 0; i < m_states.size(); ++i) {
                advance(i);
                if (m_program.calls[i].holdsHost() && !isOver(i)) break;
            }
            runKernels();
            runCopies(m_ready[Unit::In]);
            runCopies(m_ready[Unit::Out]);
        }
        return std::move(m_schedule);
    }

private:
    using Kind = StreamCall::Kind;
    using Cause = StreamSchedule::Cause;
    enum class Unit : std::uint8_t { Sms, In, Out };
    struct Need {
        Cause cause;
        std::size_t call;
    };
    struct State {
        std::vector<Need> needs;          ///< what must be over first
        std::optional<std::size_t> ahead; ///< what must have left its hardware queue first
        std::size_t head = 0;             ///< of that queue, at this instant
        bool dispatched = false;
        std::uint32_t blocksLeft = 0;
    };
    static constexpr double never = std::numeric_limits<double>::infinity();

    static Unit unitOf(const StreamCall& call) {
        return call.kind == Kind::CopyIn ? Unit::In : call.isCopy() ? Unit::Out : Unit::Sms;
    }

    [[nodiscard]] bool isOver(std::size_t i) const { return m_schedule.calls[i].end <= m_now; }

    void link() {
        std::map<std::uint32_t, std::size_t> lastOfStream;
        std::map<std::pair<bool, std::uint32_t>, std::size_t> lastOfQueue;
        const std::map<std::uint32_t, std::uint32_t> connections = connectionsOf(m_program);
        for (std::size_t i = 0; i < m_states.size(); ++i) {
            const StreamCall& call = m_program.calls[i];
            State& state = m_states[i];
            if (call.kind == Kind::Cpu) continue;
            if (const auto own = lastOfStream.find(call.stream); own != lastOfStream.end())
                state.needs.push_back({Cause::Order, own->second});
            for (const auto& [stream, last] : lastOfStream) {
                const bool barred = !m_program.nonBlocking && (stream == 0) != (call.stream == 0);
                if (call.kind == Kind::SyncAll || (barred && (!call.holdsHost() || stream != 0)))
                    state.needs.push_back({Cause::DefaultStream, last});
            }
            if (call.holdsHost()) continue;
            if (const auto record = recordAwaited(m_program, i))
                state.needs.push_back({Cause::Event, *record});
            // A connection has a queue for copies, which go one at a time, and one for the rest.
            const std::pair queue(call.isCopy(), connections.at(call.stream));
            if (const auto ahead = lastOfQueue.find(queue); ahead != lastOfQueue.end()) {
                if (call.isCopy())
                    state.needs.push_back({Cause::Queue, ahead->second});
                else
                    state.ahead = ahead->second;
            }
            if (call.kind != Kind::Record) lastOfQueue[queue] = i; // a record holds nobody up
            lastOfStream[call.stream] = i;
            state.blocksLeft = call.blocks(modelledRoom);
        }
    }

    void delay(std::size_t i, Need need) {
        // A record or a wait takes no time, so what holds it up is the real reason.
        if (need.cause == Cause::Order && m_program.calls[need.call].isMarker())
            if (const auto* passed = m_schedule.delayAt(need.call, m_now))
                need = {passed->cause, passed->blocker};
        if (m_program.calls[i].holdsHost()) need.cause = Cause::Device;
        std::vector<StreamSchedule::Delay>& delays = m_schedule.calls[i].delays;
        if (delays.empty() || delays.back().cause != need.cause ||
            delays.back().blocker != need.call)
            delays.push_back({m_now, m_now, need.cause, need.call});
        delays.back().to = m_now + 1;
    }

    void advance(std::size_t i) {
        State& state = m_states[i];
        if (state.dispatched) return;
        const StreamCall& call = m_program.calls[i];
        StreamSchedule::Timing& timing = m_schedule.calls[i];
        timing.issued = std::min(timing.issued, m_now);
        if (call.holdsHost()) timing.start = timing.issued;
        const bool queued = state.ahead && !m_states[*state.ahead].dispatched;
        state.head = queued ? m_states[*state.ahead].head : i;
        const auto unmet =
            std::ranges::find_if(state.needs, [&](Need need) { return !isOver(need.call); });
        if (unmet != state.needs.end()) return delay(i, *unmet);
        if (state.head != i) return delay(i, {Cause::Queue, state.head});
        state.dispatched = true;
        if (call.isMarker()) timing.start = m_now;
        if (call.isKernel() || call.isCopy())
            m_ready[unitOf(call)].push_back(i);
        else
            timing.end = m_now + (call.kind == Kind::Cpu ? 1 : 0);
    }

    void runKernels() {
        std::deque<std::size_t>& ready = m_ready[Unit::Sms];
        for (std::uint32_t room = modelledRoom; room > 0 && !ready.empty();) {
            const std::size_t i = ready.front();
            const std::uint32_t blocks = std::min(room, m_states[i].blocksLeft);
            room -= blocks;
            m_states[i].blocksLeft -= blocks;
            m_schedule.waves.push_back({i, m_now, m_now + 1, 1.0 * blocks / modelledRoom});
            m_schedule.calls[i].start = std::min(m_schedule.calls[i].start, m_now);
            if (m_states[i].blocksLeft > 0) break;
            m_schedule.calls[i].end = m_now + 1;
            ready.pop_front();
        }
        for (const std::size_t i : ready)
            if (m_schedule.calls[i].start == never)
                delay(i, {Cause::Room, m_schedule.waves.back().call});
    }

    void runCopies(std::deque<std::size_t>& ready) {
        if (ready.empty()) return;
        const std::size_t first = ready.front();
        ready.pop_front();
        m_schedule.calls[first].start = m_now;
        m_schedule.calls[first].end = m_now + 1;
        for (const std::size_t i : ready) delay(i, {Cause::Engine, first});
    }

    const StreamProgram& m_program;
    std::vector<State> m_states;
    std::map<Unit, std::deque<std::size_t>> m_ready;
    StreamSchedule m_schedule;
    double m_now = 0;
};

} // namespace

double StreamSchedule::span() const {
    double last = 0;
    for (const Timing& call : calls) last = std::max(last, call.end);
    return last;
}

const StreamSchedule::Delay* StreamSchedule::delayAt(std::size_t call, double time) const {
    for (const Delay& delay : calls[call].delays)
        if (delay.from <= time && time < delay.to) return &delay;
    return nullptr;
}

StreamSchedule modelStreams(const StreamProgram& program) { return StreamRule(program).run(); }

StreamSchedule measuredStreams(const StreamProgram& program, const Table& table) {
    const std::vector<double> issued = table.column("called_microseconds");
    const std::vector<double> starts = table.column("start_microseconds");
    const std::vector<double> ends = table.column("end_microseconds");
    // Even one after another, on a GPU that others use too, no program takes a minute.
    const auto isSane = [](double microseconds) { return std::abs(microseconds) < 60e6; };
    if (issued.size() != program.calls.size() || !std::ranges::all_of(issued, isSane) ||
        !std::ranges::all_of(starts, isSane) || !std::ranges::all_of(ends, isSane))
        throw Error(Engine::tr("These readings are not of this program."));
    constexpr double unit = StreamProgram::kernelMicroseconds;
    StreamSchedule schedule;
    std::map<std::uint32_t, double> streamEnds;
    for (std::size_t i = 0; i < issued.size(); ++i) {
        const StreamCall& call = program.calls[i];
        StreamSchedule::Timing timing{issued[i] / unit, starts[i] / unit, ends[i] / unit};
        if (call.isMarker()) {
            const auto record = recordAwaited(program, i);
            timing.start = timing.end = std::max(
                {timing.end, streamEnds[call.stream], record ? schedule.calls[*record].end : 0});
        }
        if (!call.holdsHost()) streamEnds[call.stream] = timing.end;
        schedule.calls.push_back(timing);
        if (call.isKernel())
            schedule.waves.push_back({i, starts[i] / unit, ends[i] / unit,
                                      1.0 * call.blocks(modelledRoom) / modelledRoom});
    }
    std::ranges::sort(schedule.waves, {}, &StreamSchedule::Wave::start);
    return schedule;
}

std::map<std::uint32_t, std::uint32_t> connectionsOf(const StreamProgram& program) {
    std::map<std::uint32_t, std::uint32_t> found;
    for (const StreamCall& call : program.calls)
        if (!call.holdsHost()) found.try_emplace(call.stream, found.size() % program.connections);
    return found;
}

std::optional<std::size_t> recordAwaited(const StreamProgram& program, std::size_t wait) {
    if (program.calls[wait].kind != StreamCall::Kind::Wait) return std::nullopt;
    for (std::size_t i = wait; i-- > 0;)
        if (program.calls[i].kind == StreamCall::Kind::Record &&
            program.calls[i].event == program.calls[wait].event)
            return i;
    return std::nullopt;
}

} // namespace ww
