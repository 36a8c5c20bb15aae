#pragma once

#include "cuda/models/Occupancy.h"
#include "cuda/timing/Recording.h"
#include "cuda/timing/Sweep.h"

namespace ww {

enum class PointState : std::uint8_t {
    Pending, ///< the sweep has not come to it
    Timed,
    Missing, ///< not in the recording
    Stale,   ///< recorded from another version of the kernel
    Refused, ///< the GPU cannot launch it
    Wrong,   ///< its result is not the CPU's, so its time means nothing
    Counted, ///< a user's kernel that no GPU has timed
};
inline constexpr Names<PointState, 7> pointStateNames{
    {"pending", "timed", "missing", "stale", "refused", "wrong", "counted"}};

struct SweepPoint {
    Request request;
    Configuration configuration; ///< with the block and grid that the request comes to
    PointState state = PointState::Pending;
    Message reason; ///< why it has no time
    Duration total;
    std::optional<double> cubMicroseconds;

    [[nodiscard]] bool timed() const { return state == PointState::Timed; }
    /// It may yet turn out to be refused or wrong.
    [[nodiscard]] bool unsettled() const {
        return state == PointState::Pending || state == PointState::Missing;
    }
    [[nodiscard]] double gigabytesPerSecond() const {
        return configuration.gigabytesPerSecond(total.median);
    }
};

/// Where the times of a sweep come from.
struct SweepSource {
    Origin origin = Origin::Recorded;
    GpuModel device;
    std::string date;                       ///< of a recording
    std::vector<std::string> staleVariants; ///< whose source has changed since then

    static SweepSource of(const Recording& recording);
};

struct Sweep {
    SweepKind kind = SweepKind::Ladder;
    SweepSettings settings;
    SweepSource source;
    std::vector<SweepPoint> points;

    /// With every point pending.
    static Sweep planned(SweepKind kind, const SweepSettings& settings, const SweepSource& source);
    /// With every point timed, stale or missing.
    static Sweep recorded(SweepKind kind, const SweepSettings& settings,
                          const Recording& recording);

    /// The point of highest bandwidth, or null.
    [[nodiscard]] const SweepPoint* best() const;
    /// How many times as fast as the first point, where both are timed.
    [[nodiscard]] std::optional<double> speedUp(const SweepPoint& point) const;
    /// The median of CUB's times beside the points of n elements.
    [[nodiscard]] std::optional<double> cubMicroseconds(std::uint64_t n) const;
};

/// Everything on the Explore page. The last two grow as they are worked out.
struct Exploration {
    SweepSettings wanted; ///< a sweep's own settings differ where it is the nearest recorded
    Sweep ladder;
    std::vector<Sweep> sizes; ///< of the chosen variant, then of others to compare it with
    Sweep shapes;
    std::optional<GpuModel> gpu;                 ///< the one in this machine
    std::vector<OccupancyStudy> occupancy;       ///< on that GPU, then on the known ones
    std::vector<std::optional<Counters>> counts; ///< of the ladder's points
};

/// The settings closest to `wanted` for which the recording has most of a sweep; `wanted` itself
/// where there are none.
SweepSettings nearestRecorded(SweepKind kind, const SweepSettings& wanted,
                              const Recording& recording);

/// The largest n at which a sweep's counts are taken: the interpreter runs every thread for them.
inline constexpr std::uint64_t countedElements = 1 << 20;

} // namespace ww
