#include "cuda/timing/Stopwatch.h"

#include "cuda/timing/Helpers.h"

namespace ww::gpu {
namespace {

/// While one lives, what is queued waits, so that it later runs with no gaps.
class HeldStream {
public:
    explicit HeldStream(volatile int* released) : m_released(released) {
        *m_released = 0;
        holdStream(m_released);
    }
    ~HeldStream() { *m_released = 1; }
    HeldStream(const HeldStream&) = delete;
    HeldStream& operator=(const HeldStream&) = delete;

private:
    volatile int* m_released;
};

} // namespace

Stopwatch::Stopwatch() : m_flush(gpuAttribute(cudaDevAttrL2CacheSize)) {
    void* flag = nullptr;
    check(cudaHostAlloc(&flag, sizeof(int), cudaHostAllocMapped));
    m_released.reset(static_cast<int*>(flag));
}

std::vector<double> Stopwatch::laps(std::span<const Work> parts) {
    while (m_events.size() <= parts.size()) m_events.push_back(newEvent());
    check(cudaMemsetAsync(m_flush.data(), 0, m_flush.bytes()));
    check(cudaDeviceSynchronize());
    {
        const HeldStream held(m_released.get());
        check(cudaEventRecord(m_events[0].get()));
        for (std::size_t i = 0; i < parts.size(); ++i) {
            parts[i]();
            check(cudaEventRecord(m_events[i + 1].get()));
        }
    }
    check(cudaDeviceSynchronize());

    std::vector<double> microseconds;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        float milliseconds = 0;
        check(cudaEventElapsedTime(&milliseconds, m_events[i].get(), m_events[i + 1].get()));
        microseconds.push_back(1000.0 * milliseconds);
    }
    return microseconds;
}

} // namespace ww::gpu
