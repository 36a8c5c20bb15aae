#pragma once

#include "app/process/GpuChild.h"

#include <chrono>

namespace ww::app {

struct GpuStatus {
    std::optional<GpuModel> device;
    Message problem; ///< why there is none
    bool remote = false;

    /// Empty unless the user has named another machine, and it gave no GPU.
    [[nodiscard]] Message warning() const;
};

/// The GPU of this machine, or the one behind gpuCommand(). The first call takes seconds, so the
/// window makes it on a worker thread. Throws Cancelled.
GpuStatus gpuStatus(const Progress& progress = {});
/// That GPU. Throws Cancelled, or an Error of kind NoGpu that says why there is none.
GpuModel requireGpu(const Progress& progress = {});
/// Makes the next gpuStatus() ask the other machine again.
void forgetRemoteGpu();

/// Meter::measure on this machine's GPU, with one meter for the life of the process.
ChildOutcome measureHere(const Prepared& prepared, const gpu::MeterOptions& options,
                         const Progress& progress);

/// Runs and times the launches on the GPU. Sets the report's gpuResult (gpuOutputMatches under
/// Operation::None), ranOnGpu and timing. A user's kernel, one sent with forceGpu, or any under a
/// gpuCommand(), runs in a child process with a time limit. Throws Cancelled, or an Error: NoGpu,
/// GpuFault, or BadInput for a launch that this GPU refuses.
void runOnGpu(const Prepared& prepared, Report& report, const Progress& progress = {},
              std::chrono::milliseconds childLimit = std::chrono::seconds(20));

} // namespace ww::app
