#pragma once

#include "cuda/timing/Meter.h"

namespace ww::app {

/// Measures many built-in reductions on the GPU, and checks every result against the CPU.
/// Compiling, tracing and the CPU's sums are spread over all cores, and never overlap a timing.
struct Batch {
    std::vector<Request> requests;
    std::function<gpu::MeterOptions(const Request&)> optionsFor;
    bool countCycles = false;

    std::function<void(const gpu::Outcome&)> measured;
    /// For a launch that the GPU does not take, such as a cooperative grid that is too large.
    std::function<void(const Request&, const Message& why)> refused;

    /// Throws Cancelled, or an Error: NoGpu, or GpuFault, which a wrong result is too.
    void run(Compiler& compiler, const Progress& progress = {}) const;
};

/// The requests of a full recording: every variant at every block size, and all that Explore shows.
std::vector<Request> recordingPlan();

} // namespace ww::app
