#pragma once

#include "cuda/trace/Trace.h"

#include <set>

namespace ww::trace {

/// One warp's share of a step.
struct Segment {
    /// What stands for the step in the source. A later kind outranks an earlier one.
    enum class Headline : std::uint8_t { None, Load, Store, Shuffle };
    using Held = Trace::Held::Value;

    std::uint64_t firstTick = 0;
    std::uint64_t lastTick = 0;
    LaneMask active = 0;
    LaneMask wrote = 0;
    LaneMask carried = 0;
    LaneMask exited = 0;
    LaneMask holding = 0; ///< lanes with an entry in `held`
    bool feedsShuffle = false;
    Headline headline = Headline::None;
    int line = 0;

    std::vector<Transfer> transfers;
    std::vector<FlowId> transferIds;
    std::uint64_t omitted = 0;
    sim::PerLane<Held> held;
    std::vector<MemoryRequest> requests;
    std::map<int, LaneMask> ranLine;
    std::map<int, LaneMask> workedOnLine;
    std::set<int> ptxLines;
    std::uint64_t conflicts = 0;
    std::uint64_t instructions = 0;

    // Of thread 0, in warp 0's segments.
    std::optional<ProbePoint> begin;
    std::optional<ProbePoint> end;
    std::optional<ProbePoint> firstLoad;

    /// Appends what came after it.
    void absorb(Segment&& later);
};

/// All that the warps did from one barrier to the next.
struct Phase {
    std::vector<std::vector<Segment>> warps;
    int barrierLine = 0;
};

/// Lines the warps' segments up into steps. `reached` is empty where use cannot be told.
std::vector<Step> assembleSteps(std::vector<Phase> phases, const Launch& launch, FlowGraph& graph,
                                const std::vector<bool>& reached);

} // namespace ww::trace
