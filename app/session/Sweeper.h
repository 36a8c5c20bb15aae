#pragma once

#include "cuda/models/Occupancy.h"
#include "cuda/reduction/Prepared.h"
#include "cuda/timing/SweepResult.h"

namespace ww::gpu {
class Meter;
struct Outcome;
} // namespace ww::gpu

namespace ww::app {

class GpuLink;

/// Fills in sweeps from the GPU or from a recording, and remembers what it has worked out. It
/// blocks, and serves one thread at a time. Its functions throw Error or Cancelled.
class Sweeper {
public:
    /// With no recording, times come from the GPU, and there must be one.
    Sweeper(Compiler& compiler, std::shared_ptr<const Recording> recording);
    ~Sweeper();

    [[nodiscard]] const SweepSource& source() const { return m_source; }
    /// `wanted`, or the nearest settings that the recording can show in its place.
    [[nodiscard]] SweepSettings available(SweepKind kind, const SweepSettings& wanted) const;

    /// What is known at once: the recorded times, or points that are all pending.
    [[nodiscard]] Sweep outline(SweepKind kind, const SweepSettings& settings) const;
    /// Settles the points that have no time, and calls `changed` after each.
    void complete(Sweep& sweep, const Progress& progress = {},
                  const std::function<void()>& changed = {});

    /// The interpreter's counts over all launches, for at most countedElements. There are none for
    /// a point that is refused or wrong.
    std::optional<Counters> count(const SweepPoint& point, const Progress& progress = {});
    OccupancyStudy occupancy(const Request& request, const GpuModel& device,
                             const Progress& progress = {});

    /// Frees the GPU's memory until the next sweep. Call it on the thread that swept.
    void rest();

private:
    /// Results by what was asked for. There are few, and requests have no order.
    template <typename Key, typename Value> using Memo = std::vector<std::pair<Key, Value>>;

    SweepPoint settle(SweepPoint point, bool besideCub, const Progress& progress);
    void measure(SweepPoint& point, const Prepared& prepared, bool besideCub,
                 const Progress& progress);
    gpu::Outcome timeOnGpu(const Prepared& prepared, bool besideCub, const Progress& progress);
    Message faultOf(const SweepPoint& point, const Progress& progress);

    Compiler& m_compiler;
    std::shared_ptr<const Recording> m_recording;
    SweepSource m_source;
    std::unique_ptr<gpu::Meter> m_meter;
    std::unique_ptr<GpuLink> m_link; ///< in its place, for a GPU on another machine
    Memo<std::pair<Request, bool>, SweepPoint> m_points;
    Memo<Request, Message> m_faults;
    Memo<Request, Counters> m_counts;
    Memo<Request, Reference> m_references;
    Memo<std::pair<Request, int>, BlockNeeds> m_needs;
};

} // namespace ww::app
