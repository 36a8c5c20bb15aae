#pragma once

#include "cuda/reduction/Footprint.h"
#include "cuda/reduction/InputAudit.h"
#include "cuda/sim/Device.h"

namespace ww::reduction {

/// One core's part of a launch, and where it leaves what is needed to join the parts.
struct Share {
    sim::BlockRange blocks;
    Footprint& footprint;
    InputTally& inputs;
    std::vector<std::pair<std::uint64_t, double>>& written; ///< elements of the output
};

struct LaunchJob {
    const Prepared& prepared;
    const PreparedLaunch& current;
    const Input& input;
    std::optional<std::uint64_t> watched;
    bool alone = false; ///< no block runs but the watched one
    bool checks = false;
    bool stopsAtFinding = false;
    const Share* share = nullptr;
};

struct LaunchRun {
    LaunchReport report;
    sim::Outcome outcome;
    std::vector<double> output;
};

/// Interprets on this thread, with the observers attached.
LaunchRun runSerially(const LaunchJob& job, FindingLog& log, const Progress& progress);

/// Gives each core a range of blocks and a memory of its own. Empty unless that provably gave what
/// a serial run would: no range touched what another wrote, and there is nothing to report.
std::optional<LaunchRun> runOnAllCores(const LaunchJob& job, const Progress& progress);

} // namespace ww::reduction
