#include "cuda/trace/Steps.h"

#include "cuda/trace/Segment.h"

#include <utility>

namespace ww::trace {
namespace {

using Event = Trace::Event;
using Headline = Segment::Headline;

// What a picture can hold.
constexpr std::size_t maxSteps = 256;
constexpr std::size_t maxTransfers = 1 << 19;

/// Sorts each warp's events into segments, and the segments into phases between barriers.
class Cutter {
public:
    Cutter(const Trace& trace, const ptx::Kernel& kernel)
        : m_trace(trace), m_kernel(kernel), m_warps(trace.launch.warps()) {
        m_warps[0].current.begin = ProbePoint{ptx::nowhere, 0};
    }

    /// False once there is no room for more.
    bool take(const Event& event) {
        WarpState& warp = m_warps[event.warp];
        switch (event.kind) {
        case Event::Kind::Compute: note(event); return true;
        case Event::Kind::Arrival:
            note(event);
            if (const auto probe = probeAt(event)) m_lastBarrier = probe;
            return true;
        case Event::Kind::Exit:
            note(event);
            warp.exited |= event.lanes;
            if (const auto probe = probeAt(event)) warp.current.end = probe;
            return true;
        case Event::Kind::Access: access(event); break;
        case Event::Kind::Exchange: exchange(event); break;
        case Event::Kind::Release:
            closePhase(event.pc == ptx::nowhere ? 0 : m_kernel.code[event.pc].line, event.tick);
            break;
        }
        return m_segments + warp.closed.size() <= maxSteps && m_transfers <= maxTransfers;
    }

    std::vector<Phase> finish() {
        m_lastBarrier.reset();
        closePhase(0, 0);
        return std::move(m_phases);
    }

private:
    struct WarpState {
        std::vector<Segment> closed; ///< since the last barrier
        Segment current;
        /// Since the last store or shuffle. These loads open the next step if one of them turns
        /// out to read a neighbour's fresh value.
        Segment recent;
        /// The thread that wrote each element in this step.
        std::map<std::pair<std::uint16_t, std::uint64_t>, std::uint16_t> writtenBy;
        LaneMask exited = 0;
    };

    Segment& note(const Event& event) {
        WarpState& warp = m_warps[event.warp];
        Segment& segment = warp.recent;
        if (segment.instructions++ == 0) segment.firstTick = event.tick;
        segment.lastTick = event.tick;
        segment.ranLine[m_kernel.code[event.pc].line] |= event.lanes;
        if (event.oldestData < warp.current.firstTick) segment.carried |= event.lanes;
        if (event.held != Event::none) {
            const Trace::Held& held = m_trace.held[event.held];
            segment.holding |= held.lanes;
            for (const std::uint32_t lane : Lanes{held.lanes})
                segment.held[lane] = held.values[lane];
        }
        return segment;
    }

    void noteWork(const Event& event, Headline headline) {
        const ptx::Instruction& instruction = m_kernel.code[event.pc];
        Segment& segment = note(event);
        segment.active |= event.lanes;
        segment.workedOnLine[instruction.line] |= event.lanes;
        segment.ptxLines.insert(instruction.ptxLine);
        if (headline > segment.headline) {
            segment.headline = headline;
            segment.line = instruction.line;
        }
        addMovement(m_warps[event.warp], m_trace.movements[event.movement]);
    }

    void addMovement(WarpState& warp, const Trace::Movement& movement) {
        Segment& segment = warp.recent;
        segment.omitted += movement.omitted;
        segment.conflicts += movement.conflicts;
        if (movement.request != Event::none &&
            warp.current.requests.size() + segment.requests.size() <
                Trace::requestsPerStep * (movement.conflicts > 0 ? 2 : 1))
            segment.requests.push_back(m_trace.requests[movement.request]);
        for (std::uint32_t k = 0; k < movement.transfers; ++k) {
            const Transfer& transfer = m_trace.transfers[movement.firstTransfer + k];
            if (transfer.writes())
                warp.writtenBy[{transfer.array, transfer.index}] = transfer.thread;
            // Writes get twice the room, so that a long gathering loop leaves some for its store.
            if (warp.current.transfers.size() + segment.transfers.size() >=
                m_trace.loadsPerStep() * (transfer.kind == Transfer::Kind::Load ? 1 : 2)) {
                ++segment.omitted;
                continue;
            }
            segment.transfers.push_back(transfer);
            segment.transferIds.push_back(m_trace.transferIds[movement.firstTransfer + k]);
            ++m_transfers;
        }
    }

    /// Whether a store is the next round of a loop with no barrier: it overwrites what this step
    /// has written, after reading more of shared memory.
    [[nodiscard]] bool beginsRound(const WarpState& warp, const Trace::Movement& store) const {
        const auto isWritten = [&](const Transfer& each) {
            return warp.writtenBy.contains({each.array, each.index});
        };
        return std::ranges::any_of(
                   std::span(m_trace.transfers).subspan(store.firstTransfer, store.transfers),
                   [&](const Transfer& each) {
                       return each.kind == Transfer::Kind::Store && isWritten(each);
                   }) &&
               std::ranges::any_of(warp.recent.transfers, [&](const Transfer& each) {
                   return m_trace.arrays[each.array].shared && !isWritten(each);
               });
    }

    void access(const Event& event) {
        WarpState& warp = m_warps[event.warp];
        const Trace::Movement& movement = m_trace.movements[event.movement];
        const bool loads = m_kernel.code[event.pc].opcode == ptx::Opcode::Load;
        const std::optional<ProbePoint> probe = probeAt(event);
        if (loads && warp.recent.active == 0) warp.recent.firstLoad = probe;
        const auto isNeighbours = [&](const Transfer& transfer) {
            const auto writer = warp.writtenBy.find({transfer.array, transfer.index});
            return writer != warp.writtenBy.end() && writer->second != transfer.thread;
        };
        if (loads &&
            std::ranges::any_of(
                std::span(m_trace.transfers).subspan(movement.firstTransfer, movement.transfers),
                isNeighbours))
            startSegment(warp, warp.recent.instructions > 0 ? warp.recent.firstTick : event.tick,
                         warp.recent.firstLoad);
        if (!loads && beginsRound(warp, movement))
            startSegment(warp, warp.recent.firstTick, warp.recent.firstLoad);
        // Setting a flag is not what a step is about, if it also loads.
        noteWork(event, loads || movement.setsFlag ? Headline::Load : Headline::Store);
        if (loads) return;
        warp.recent.wrote |= event.lanes;
        settle(warp);
    }

    void exchange(const Event& event) {
        WarpState& warp = m_warps[event.warp];
        const Trace::Movement& movement = m_trace.movements[event.movement];
        const std::optional<ProbePoint> probe = probeAt(event);
        if (movement.sent != Event::none) {
            settle(warp);
            if (movement.sentTick >= warp.current.firstTick) startSegment(warp, event.tick, probe);
            if (warp.current.headline != Headline::Shuffle && !warp.closed.empty()) {
                Segment& previous = warp.closed.back();
                previous.feedsShuffle = true;
                previous.holding = m_trace.held[movement.sent].lanes;
                previous.held = m_trace.held[movement.sent].values;
            }
        }
        noteWork(event, Headline::Shuffle);
        settle(warp);
    }

    std::optional<ProbePoint> probeAt(const Event& event) {
        if (event.warp != 0 || !hasLane(event.lanes, 0)) return std::nullopt;
        return ProbePoint{event.pc, m_arrivals[event.pc]++};
    }

    static void settle(WarpState& warp) { warp.current.absorb(std::exchange(warp.recent, {})); }

    static void startSegment(WarpState& warp, std::uint64_t tick,
                             std::optional<ProbePoint> boundary) {
        if (!warp.current.end) warp.current.end = boundary;
        warp.current.exited = warp.exited;
        warp.closed.push_back(std::exchange(warp.current, {}));
        warp.current.firstTick = tick;
        warp.current.begin = boundary;
        warp.writtenBy.clear();
    }

    void closePhase(int barrierLine, std::uint64_t tick) {
        Phase phase{{}, barrierLine};
        std::size_t count = 0;
        bool anyWork = false;
        for (WarpState& warp : m_warps) {
            settle(warp);
            startSegment(warp, tick + 1, std::exchange(m_lastBarrier, std::nullopt));
            count = std::max(count, warp.closed.size());
            anyWork = anyWork || std::ranges::any_of(warp.closed, &Segment::active);
            phase.warps.push_back(std::exchange(warp.closed, {}));
        }
        if (!anyWork) return;
        m_segments += count;
        m_phases.push_back(std::move(phase));
    }

    const Trace& m_trace;
    const ptx::Kernel& m_kernel;
    std::vector<WarpState> m_warps;
    std::vector<Phase> m_phases;
    std::map<std::uint32_t, std::uint32_t> m_arrivals; ///< of thread 0, by instruction
    std::optional<ProbePoint> m_lastBarrier;
    std::size_t m_segments = 0;
    std::size_t m_transfers = 0;
};

} // namespace

BlockSteps stepsOf(const Trace& trace, const ptx::Kernel& kernel, FlowGraph& graph,
                   const std::vector<bool>& reached) {
    Cutter cutter(trace, kernel);
    const bool whole =
        std::ranges::all_of(trace.events, [&](const Event& event) { return cutter.take(event); });
    return {trace.launch,       trace.block,
            trace.arrays,       assembleSteps(cutter.finish(), trace.launch, graph, reached),
            trace.registerType, trace.truncated || !whole};
}

} // namespace ww::trace
