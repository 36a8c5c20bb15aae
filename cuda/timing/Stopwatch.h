#pragma once

#include "cuda/gpu/Buffer.h"
#include "cuda/gpu/Handles.h"

#include <functional>
#include <span>
#include <vector>

namespace ww::gpu {

/// Times work on the GPU with a cold L2 cache, leaving out the host's time to submit it.
class Stopwatch {
public:
    /// Queues launches. It must have run before, and must not wait for the GPU: the stream is
    /// held while it runs.
    using Work = std::function<void()>;

    Stopwatch();

    /// Runs the parts back to back, and returns the microseconds of each.
    std::vector<double> laps(std::span<const Work> parts);
    double time(const Work& work) { return laps({&work, 1}).front(); }

private:
    struct Release {
        void operator()(int* pinned) const { cudaFreeHost(pinned); }
    };

    Buffer m_flush;
    std::unique_ptr<int, Release> m_released;
    std::vector<Event> m_events;
};

} // namespace ww::gpu
