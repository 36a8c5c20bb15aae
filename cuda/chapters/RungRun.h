#pragma once

#include "cuda/chapters/Chapter.h"
#include "cuda/replay/Replayer.h"
#include "cuda/replay/ThreadSteps.h"
#include "cuda/support/Settings.h"
#include "cuda/trace/Costs.h"

namespace ww::chapters {

/// A rung, interpreted at its chapter's shown size with every check.
struct RungRun {
    Facts counts; ///< of all its launches
    trace::Costs costs;
    std::vector<Finding> findings;
    std::vector<double> result;
    std::shared_ptr<replay::Replayer> replayer;
};

/// Each is worked out once. Throws Error or Cancelled.
const RungRun& interpret(const Chapter& chapter, const Chapter::Rung& rung, Compiler& compiler,
                         const Progress& progress = {});

/// A step at which a thread's warp uses memory, or at which its launch ends.
struct Waypoint {
    std::shared_ptr<const replay::ThreadSteps> steps;
    int step = 0;
};
/// Through all the launches. Where one has no such block or thread, its last stands in.
std::vector<Waypoint> walk(const Chapter::Rung& rung, const RungRun& run, std::uint64_t block,
                           std::uint32_t thread, const Progress& progress = {});

} // namespace ww::chapters
