#include "cuda/timing/SweepResult.h"

#include "cuda/reduction/Plan.h"

#include <algorithm>

namespace ww {
namespace {

/// Another type or operation is further off than any size.
double distance(const SweepSettings& a, const SweepSettings& b) {
    constexpr double otherKernel = 100;
    return doublingsApart(a.n, b.n) + doublingsApart(a.block, b.block) +
           (a.type != b.type ? otherKernel : 0) + (a.op != b.op ? otherKernel : 0);
}

} // namespace

SweepSource SweepSource::of(const Recording& recording) {
    SweepSource source{Origin::Recorded, recording.device, recording.date, {}};
    for (const Variant& variant : variants())
        if (recording.fingerprints.contains(variant.name) && !recording.isCurrent(variant.name))
            source.staleVariants.push_back(variant.name);
    return source;
}

Sweep Sweep::planned(SweepKind kind, const SweepSettings& settings, const SweepSource& source) {
    Sweep sweep{kind, settings, source, {}};
    for (const Request& request : planSweep(kind, settings)) {
        validate(request);
        const Launch first =
            planLaunches(findVariant(request.variant), request, source.device).launches.front();
        sweep.points.push_back({request, configurationOf(request, first)});
    }
    return sweep;
}

Sweep Sweep::recorded(SweepKind kind, const SweepSettings& settings, const Recording& recording) {
    Sweep sweep = planned(kind, settings, SweepSource::of(recording));
    const std::vector<std::string>& stale = sweep.source.staleVariants;
    for (SweepPoint& point : sweep.points) {
        if (std::ranges::find(stale, point.request.variant) != stale.end()) {
            point.state = PointState::Stale;
            point.reason = Engine::tr("The kernel's source has changed since it was recorded.");
        } else if (const Measurement* measurement = recording.find(point.configuration)) {
            point.state = PointState::Timed;
            point.total = measurement->total;
            point.cubMicroseconds = measurement->cubMicroseconds;
        } else {
            point.state = PointState::Missing;
            point.reason = Engine::tr("The recording does not hold this launch.");
        }
    }
    return sweep;
}

const SweepPoint* Sweep::best() const {
    const SweepPoint* fastest = nullptr;
    for (const SweepPoint& point : points)
        if (point.timed() &&
            (!fastest || point.gigabytesPerSecond() > fastest->gigabytesPerSecond()))
            fastest = &point;
    return fastest;
}

std::optional<double> Sweep::speedUp(const SweepPoint& point) const {
    if (!point.timed() || !points.front().timed()) return std::nullopt;
    return points.front().total.median / point.total.median;
}

std::optional<double> Sweep::cubMicroseconds(std::uint64_t n) const {
    std::vector<double> times;
    for (const SweepPoint& point : points)
        if (point.request.n == n && point.cubMicroseconds) times.push_back(*point.cubMicroseconds);
    if (times.empty()) return std::nullopt;
    return Duration::of(std::move(times)).median;
}

SweepSettings nearestRecorded(SweepKind kind, const SweepSettings& wanted,
                              const Recording& recording) {
    std::vector<SweepSettings> candidates{wanted};
    for (const Measurement& measurement : recording.measurements) {
        const Configuration& made = measurement.configuration;
        const SweepSettings settings{wanted.variant, made.n, made.block.x, made.type, made.op};
        if (std::ranges::find(sweepBlocks, settings.block) != sweepBlocks.end() &&
            std::ranges::find(candidates, settings) == candidates.end())
            candidates.push_back(settings);
    }
    std::ranges::stable_sort(candidates, {},
                             [&](const auto& each) { return distance(each, wanted); });
    for (const SweepSettings& settings : candidates) {
        const Sweep sweep = Sweep::recorded(kind, settings, recording);
        const std::size_t missing =
            std::ranges::count(sweep.points, PointState::Missing, &SweepPoint::state);
        if (missing * 2 < sweep.points.size()) return settings;
    }
    return wanted;
}

} // namespace ww
