#pragma once

#include "cuda/gpu/Present.h"
#include "cuda/reduction/Prepared.h"
#include "cuda/timing/Probes.h"

#include <chrono>

namespace ww::gpu {

/// What to measure. The defaults give the total time alone, quickly enough for a sweep.
struct MeterOptions {
    bool cub = false;                ///< time cub::DeviceReduce too, in alternate samples
    bool eachLaunch = false;         ///< fill Measurement::launchMicroseconds
    std::optional<ProbePlan> probes; ///< the steps to count cycles for
    std::uint32_t samples = 21;
    /// Sampling stops early once this is spent, though never before the first sample.
    std::chrono::milliseconds budget{100};
};

struct Outcome {
    Measurement measurement;
    std::vector<double> output;   ///< of the last launch
    std::optional<double> result; ///< that output combined; none under Operation::None
    std::optional<double> cubResult;
    bool repeats = true; ///< the last sample's output has the same bits as the first run's
};

/// Runs and times launches on the GPU, in this process: a kernel that faults takes the process's
/// use of the GPU with it. Buffers, inputs and loaded kernels are kept while any Meter lives, so
/// keep one for a whole sweep. Meters on different threads take turns.
class Meter {
public:
    /// Throws an Error of kind NoGpu.
    Meter();

    /// Throws Cancelled, or an Error: BadInput for a launch that this GPU refuses, else GpuFault.
    /// A cooperative grid that cannot be resident, and too little memory, are refusals.
    Outcome measure(const Prepared& prepared, const MeterOptions& options = {},
                    const Progress& progress = {});

    /// What a kernel that does nothing takes, timed in the same way.
    double emptyLaunchMicroseconds();

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace ww::gpu
