#include "cuda/timing/experiments/MemoryPrograms.h"

namespace ww::gpu::memory {

#if defined(__x86_64__) && !defined(_WIN32)
// A fair race gives the CPU its wide vectors, where it has them.
__attribute__((target_clones("avx2", "default"))) int sumOnCpu(const int* h, int n);
#endif

#include "resources/kernels/memory/copies.cu"
#include "resources/kernels/memory/life.cu"
#include "resources/kernels/memory/overlap.cu"
#include "resources/kernels/memory/spaces.cu"
#include "resources/kernels/memory/stale.cu"
#include "resources/kernels/memory/trip.cu"

void launchChase(Space space, const unsigned* table, unsigned* inGlobal, Junk junk,
                 long long* out) {
    check(cudaMemcpyToSymbol(inConstant, table, sizeof inConstant));
    check(cudaMemcpy(inGlobal, table, sizeof inConstant, cudaMemcpyHostToDevice));
    const std::array kernels{chase<Registers>, chase<Local>, chase<Shared>, chase<Constant>,
                             chase<Global>};
    kernels.at(space)<<<1, 512>>>(inGlobal, junk, 1, out);
    check(cudaGetLastError());
}

Marks::Marks(std::size_t count) {
    m_events.reserve(count);
    while (m_events.size() < count) m_events.push_back(newEvent());
}

cudaEvent_t Marks::operator()(cudaStream_t stream) {
    cudaEvent_t event = m_events.at(m_used++).get();
    check(cudaEventRecord(event, stream));
    return event;
}

std::vector<double> Marks::microseconds() const {
    std::vector<double> since;
    since.reserve(m_events.size());
    for (const auto& event : m_events) {
        float milliseconds = 0;
        check(cudaEventElapsedTime(&milliseconds, m_events.front().get(), event.get()));
        since.push_back(1000.0 * milliseconds);
    }
    return since;
}

void Looks::operator()(const volatile int* array) {
    Look look{clock.microseconds()};
    const std::size_t apart = n / look.values.size();
    for (std::size_t i = 0; i < look.values.size(); ++i)
        look.values[i] = array[(i + 1) * apart - 1];
    if (seen.size() >= 2 && seen.back().values == seen[seen.size() - 2].values) seen.pop_back();
    seen.push_back(look);
}

} // namespace ww::gpu::memory
