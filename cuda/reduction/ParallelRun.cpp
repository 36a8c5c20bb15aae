#include "cuda/reduction/LaunchRun.h"

#include <future>
#include <thread>

namespace ww::reduction {
namespace {

constexpr std::uint64_t fewestWarpsWorthSpreading = 1 << 12;
constexpr std::uint64_t maxShares = 16;

/// Blocks that print, or talk through global memory, depend on their order.
bool needsOneOrder(const LaunchJob& job) {
    return job.alone || job.prepared.request.order ||
           std::ranges::any_of(job.current.program->code, [](const ptx::Instruction& each) {
               const bool talks =
                   each.opcode == ptx::Opcode::Atomic || each.isOrdered || each.polls;
               return each.opcode == ptx::Opcode::Printf ||
                      (talks && each.accessesMemory() && each.space != ptx::Space::Shared);
           });
}

void append(LaunchReport& whole, LaunchReport part) {
    whole.counters += part.counters;
    whole.blocks.insert(whole.blocks.end(), part.blocks.begin(), part.blocks.end());
    if (part.trace) whole.trace = std::move(part.trace);
}

} // namespace

std::optional<LaunchRun> runOnAllCores(const LaunchJob& job, const Progress& progress) {
    const Launch& launch = job.current.launch;
    const std::uint64_t blocks = launch.grid.count();
    const std::uint64_t count =
        std::min<std::uint64_t>({std::thread::hardware_concurrency(), maxShares, blocks});
    if (count < 2 || blocks * launch.warps() < fewestWarpsWorthSpreading || needsOneOrder(job))
        return std::nullopt;

    std::vector<Footprint> footprints(count);
    std::vector<std::vector<std::pair<std::uint64_t, double>>> written(count);
    InputTally inputs(job.current);
    const auto runShare = [&](std::uint64_t k,
                              const Progress& reporter) -> std::optional<LaunchRun> {
        const Share share{
            {blocks * k / count, blocks * (k + 1) / count}, footprints[k], inputs, written[k]};
        LaunchJob part = job;
        part.share = &share;
        part.stopsAtFinding = true;
        if (job.watched && !share.blocks.contains(*job.watched)) part.watched.reset();
        FindingLog log;
        LaunchRun run = runSerially(part, log, reporter);
        return run.outcome.finished && log.findings().empty() ? std::optional(std::move(run))
                                                              : std::nullopt;
    };

    // Only this thread reports progress: its share goes at the same pace as the others.
    std::vector<std::future<std::optional<LaunchRun>>> others;
    for (std::uint64_t k = 1; k < count; ++k)
        others.push_back(std::async(std::launch::async, runShare, k, Progress{progress.stop, {}}));
    std::optional<LaunchRun> whole = runShare(0, progress);
    for (auto& other : others) {
        std::optional<LaunchRun> part = other.get();
        if (whole && part)
            append(whole->report, std::move(part->report));
        else
            whole.reset();
    }
    if (!whole || (job.checks && job.current.op != Operation::None && !inputs.clean()))
        return std::nullopt;
    for (const Footprint& writer : footprints)
        for (const Footprint& other : footprints)
            if (&writer != &other && writer.disturbs(other)) return std::nullopt;

    whole->output.assign(job.current.outputLength, identityOf(job.current.op, job.current.type));
    for (const auto& elements : written)
        for (const auto& [index, value] : elements) whole->output[index] = value;
    return whole;
}

} // namespace ww::reduction
