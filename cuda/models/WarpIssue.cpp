#include "cuda/models/WarpIssue.h"

namespace ww {

WarpIssue::WarpIssue(std::uint32_t warps, std::uint32_t loadsInFlight)
    : loads(loadsInFlight), states(warps) {
    constexpr std::uint32_t longRun = 100 * shownCycles;
    const std::uint32_t round = loads * (1 + addsPerLoad);
    std::vector<std::uint32_t> readyAt(warps);
    std::vector<std::uint32_t> issued(warps);
    std::uint32_t busy = 0;

    for (std::uint32_t first = 0; first < schedulersPerSm && first < warps; ++first) {
        std::uint32_t chosen = first;
        for (std::uint32_t cycle = 0; cycle < shownCycles + longRun; ++cycle) {
            if (readyAt[chosen] > cycle) {
                chosen = first;
                for (std::uint32_t warp = first; warp < warps; warp += schedulersPerSm)
                    if (readyAt[warp] < readyAt[chosen]) chosen = warp;
            }
            for (std::uint32_t warp = first; warp < warps; warp += schedulersPerSm) {
                State state = readyAt[warp] > cycle ? State::Waits : State::Ready;
                if (warp == chosen && state == State::Ready) {
                    const std::uint32_t instruction = issued[warp]++ % round;
                    state = instruction < loads ? State::Loads : State::Adds;
                    if (instruction + 1 == loads) readyAt[warp] = cycle + loadCycles;
                    // The first cycles are not typical: every warp starts with its loads.
                    if (cycle >= shownCycles) ++busy;
                }
                if (cycle < shownCycles) states[warp].push_back(state);
            }
        }
    }
    busyShare = static_cast<double>(busy) / (schedulersPerSm * longRun);
}

std::optional<std::uint32_t> WarpIssue::issuing(std::uint32_t scheduler,
                                                std::uint32_t cycle) const {
    for (std::uint32_t warp = scheduler; warp < warps(); warp += schedulersPerSm)
        if (states[warp][cycle] == State::Loads || states[warp][cycle] == State::Adds) return warp;
    return std::nullopt;
}

} // namespace ww
