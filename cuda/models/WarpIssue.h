#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace ww {

/// Of every GPU from compute capability 7.0 on.
inline constexpr std::uint32_t schedulersPerSm = 4;

/// A model of one SM whose warps all loop: load, wait for the values, add them up.
struct WarpIssue {
    enum class State : std::uint8_t { Loads, Adds, Waits, Ready };

    /// Far shorter than a GPU's, so that two rounds fit in a picture.
    static constexpr std::uint32_t loadCycles = 22;
    static constexpr std::uint32_t addsPerLoad = 2;
    static constexpr std::uint32_t shownCycles = 48;

    /// Warp w belongs to scheduler w % 4. Each cycle a scheduler issues one instruction: from the
    /// same warp while that is ready, then from the one that has been ready longest.
    WarpIssue(std::uint32_t warps, std::uint32_t loadsInFlight);

    [[nodiscard]] std::uint32_t warps() const { return states.size(); }
    [[nodiscard]] std::optional<std::uint32_t> issuing(std::uint32_t scheduler,
                                                       std::uint32_t cycle) const;

    std::uint32_t loads;
    std::vector<std::vector<State>> states; ///< by warp, then by cycle
    double busyShare = 0;                   ///< of the schedulers' cycles, over a long run
};

} // namespace ww
