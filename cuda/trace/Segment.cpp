#include "cuda/trace/Segment.h"

#include <algorithm>
#include <numeric>

namespace ww::trace {
namespace {

/// Nodes to follow for the whole trace, when telling which inputs are in each value.
constexpr std::uint64_t summaryBudget = 1 << 21;

class Assembler {
public:
    Assembler(const Launch& launch, FlowGraph& graph, const std::vector<bool>& reached)
        : m_launch(launch), m_graph(graph), m_reached(reached) {}

    /// Everyone's k-th segment.
    Step stepOf(Phase& phase, std::size_t k) {
        Step step;
        auto headline = Segment::Headline::None;
        std::vector<std::uint64_t> arrival;
        for (std::uint32_t warp = 0; warp < phase.warps.size(); ++warp) {
            std::vector<Segment>& segments = phase.warps[warp];
            Segment& segment = segments[std::min(k, segments.size() - 1)];
            arrival.push_back(segment.lastTick);
            step.warps.push_back({.exited = segment.exited});
            if (k >= segments.size()) continue;
            if (segment.headline > headline) {
                headline = segment.headline;
                step.line = segment.line;
            }
            add(step, warp, segment);
        }
        step.threadsOnLine[step.line] = 0;
        for (std::vector<Segment>& segments : phase.warps)
            if (k < segments.size())
                step.threadsOnLine[step.line] += laneCount(segments[k].workedOnLine[step.line]);

        std::ranges::sort(step.ptxLines);
        step.ptxLines.erase(std::unique(step.ptxLines.begin(), step.ptxLines.end()),
                            step.ptxLines.end());
        step.warpOrder.resize(arrival.size());
        std::iota(step.warpOrder.begin(), step.warpOrder.end(), 0);
        std::ranges::stable_sort(step.warpOrder, {},
                                 [&](std::uint16_t warp) { return arrival[warp]; });
        step.lastTick = std::ranges::max(arrival);
        return step;
    }

private:
    [[nodiscard]] bool isUsed(FlowId id) const {
        return id == 0 || m_reached.empty() || m_reached[id];
    }

    void add(Step& step, std::uint32_t warp, Segment& segment) {
        LaneMask useful = 0;
        for (std::size_t i = 0; i < segment.transfers.size(); ++i) {
            Transfer& transfer = step.transfers.emplace_back(segment.transfers[i]);
            transfer.used = isUsed(segment.transferIds[i]);
            transfer.inputs = m_graph.summarise(segment.transferIds[i], m_budget);
            if (transfer.writes() && transfer.used)
                useful |= laneBit(transfer.thread % m_launch.lanes);
        }
        const LaneMask shown =
            segment.holding &
            (segment.feedsShuffle || segment.headline == Segment::Headline::Shuffle
                 ? allLanes
                 : segment.active & ~segment.wrote);
        for (const std::uint32_t lane : Lanes{shown}) {
            const Segment::Held& held = segment.held[lane];
            step.held.push_back({static_cast<std::uint16_t>(warp * m_launch.lanes + lane),
                                 held.number, m_graph.summarise(held.id, m_budget)});
            if (isUsed(held.id)) useful |= laneBit(lane);
        }

        Step::Warp& lanes = step.warps.back();
        lanes.active = segment.active;
        lanes.carried = segment.carried & segment.active;
        lanes.unused = segment.omitted > 0 && segment.wrote != 0
                           ? 0
                           : segment.active & (segment.wrote | shown) & ~useful;
        step.activeThreads += laneCount(segment.active);
        step.activeWarps += segment.active != 0 ? 1 : 0;
        step.divergentWarps +=
            segment.active != 0 && segment.active != m_launch.lanesOf(warp) ? 1 : 0;
        step.bankConflicts += segment.conflicts;
        step.instructions += segment.instructions;
        step.omittedTransfers += segment.omitted;
        std::ranges::move(segment.requests, std::back_inserter(step.requests));
        step.ptxLines.insert(step.ptxLines.end(), segment.ptxLines.begin(), segment.ptxLines.end());
        for (const auto& [line, ran] : segment.ranLine) step.threadsOnLine[line] += laneCount(ran);
    }

    Launch m_launch;
    FlowGraph& m_graph;
    const std::vector<bool>& m_reached;
    std::uint64_t m_budget = summaryBudget;
};

} // namespace

void Segment::absorb(Segment&& later) {
    lastTick = std::max(lastTick, later.lastTick);
    active |= later.active;
    wrote |= later.wrote;
    carried |= later.carried;
    holding |= later.holding;
    for (const std::uint32_t lane : Lanes{later.holding}) held[lane] = later.held[lane];
    if (later.headline > headline) {
        headline = later.headline;
        line = later.line;
    }
    transfers.insert(transfers.end(), later.transfers.begin(), later.transfers.end());
    transferIds.insert(transferIds.end(), later.transferIds.begin(), later.transferIds.end());
    std::ranges::move(later.requests, std::back_inserter(requests));
    for (const auto& [number, lanes] : later.ranLine) ranLine[number] |= lanes;
    for (const auto& [number, lanes] : later.workedOnLine) workedOnLine[number] |= lanes;
    ptxLines.merge(later.ptxLines);
    omitted += later.omitted;
    conflicts += later.conflicts;
    instructions += later.instructions;
}

std::vector<Step> assembleSteps(std::vector<Phase> phases, const Launch& launch, FlowGraph& graph,
                                const std::vector<bool>& reached) {
    Assembler assembler(launch, graph, reached);
    std::vector<Step> steps;
    for (Phase& phase : phases) {
        const std::size_t before = steps.size();
        std::size_t count = 0;
        for (const std::vector<Segment>& segments : phase.warps)
            count = std::max(count, segments.size());
        const std::vector<Segment>& timed = phase.warps[0];
        for (std::size_t k = 0; k < count; ++k) {
            Step step = assembler.stepOf(phase, k);
            if (step.activeThreads == 0) continue;
            // Where other warps take more steps, thread 0's last one would count theirs too.
            const bool seen = k + 1 < timed.size() || (k < timed.size() && timed.size() == count);
            if (seen && timed[k].begin && timed[k].end)
                step.probes = {*timed[k].begin, *timed[k].end};
            steps.push_back(std::move(step));
        }
        if (steps.size() > before) steps.back().barrierLine = phase.barrierLine;
    }
    return steps;
}

} // namespace ww::trace
