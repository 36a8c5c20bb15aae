#pragma once

#include "cuda/checks/DefinedMemory.h"
#include "cuda/checks/MemoryUse.h"
#include "cuda/sim/Device.h"
#include "cuda/trace/Costs.h"

#include <thread>

namespace ww::launch {

/// How a kernel is run, from the quickest way to the surest. All give the same results and
/// findings: a way that cannot vouch for a launch undoes it, and hands it to the next.
enum class Care : std::uint8_t {
    Screened,      ///< on all cores, with RaceScreen
    ExactInShared, ///< the same, but shared memory has the RaceDetector
    Exact,         ///< on one core, with the RaceDetector
};

struct Job {
    sim::Device& device;
    const ptx::Kernel& kernel;
    Launch launch;
    std::span<const std::byte> arguments;
    sim::Options options;
    checks::DefinedMemory* defined = nullptr; ///< null for no checks
    std::uint32_t cores = std::max(std::thread::hardware_concurrency(), 1U);
};

struct Result {
    sim::Outcome outcome;
    Counters counters;
    trace::Costs costs;
    checks::MemoryUse use;
    std::set<const sim::Allocation*> targets; ///< that it wrote to
};

/// Gives a core its own further observers.
using Listeners = std::function<std::vector<sim::Observer*>(const sim::Context&)>;

/// One try on all cores. If it gives nothing, memory is as it was, and `care` is the next to take.
std::optional<Result> attempt(const Job& job, Care& care, const Listeners& listeners = {});

/// Begins with `care`, and leaves there what it took, for the kernel's next launch.
Result run(const Job& job, Care& care, FindingLog& log);

} // namespace ww::launch
