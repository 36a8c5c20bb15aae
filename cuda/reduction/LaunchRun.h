#pragma once

#include "cuda/reduction/InputAudit.h"
#include "cuda/sim/Device.h"

namespace ww::reduction {

struct LaunchJob {
    const Prepared& prepared;
    const PreparedLaunch& current;
    const Input& input;
    std::optional<std::uint64_t> watched;
    bool alone = false; ///< no block runs but the watched one
    bool checks = false;
    bool stopsAtFinding = false;

    [[nodiscard]] bool audits() const { return checks && !alone && current.op != Operation::None; }
    [[nodiscard]] sim::Options options(const Progress& progress) const;
    [[nodiscard]] trace::Provenance::Subject subject(const Buffers& buffers) const;
    [[nodiscard]] std::vector<double> outputOf(sim::Device& device, const Buffers& buffers) const;
};

struct LaunchRun {
    LaunchReport report;
    sim::Outcome outcome;
    std::vector<double> output;
};

/// Interprets on this thread, with the observers attached.
LaunchRun runSerially(const LaunchJob& job, FindingLog& log, const Progress& progress);

/// Empty unless that provably gave what a serial run would, with nothing to report.
std::optional<LaunchRun> runOnAllCores(const LaunchJob& job, const Progress& progress);

} // namespace ww::reduction
