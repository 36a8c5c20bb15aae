#include "cuda/timing/Recording.h"

#include "cuda/reduction/Catalogue.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ww {
namespace {

/// In doublings of n. Another type or operation is another kernel, so it counts for many.
double distance(const Configuration& a, const Configuration& b) {
    constexpr double otherKernel = 8;
    return doublingsApart(a.n, b.n) + doublingsApart(a.grid.count(), b.grid.count()) / 2 +
           (a.type == b.type ? 0 : otherKernel) + (a.op == b.op ? 0 : otherKernel);
}

} // namespace

// Comments move lines, so only the order of the steps' lines is compared.
bool hasStepsOf(const Measurement& measurement, const BlockSteps* trace) {
    const std::vector<int>& lines = measurement.stepLines;
    if (trace == nullptr || lines.size() != trace->steps.size()) return false;
    for (std::size_t k = 1; k < lines.size(); ++k)
        if (lines[k] <=> lines[k - 1] != trace->steps[k].line <=> trace->steps[k - 1].line)
            return false;
    return true;
}

double doublingsApart(std::uint64_t a, std::uint64_t b) {
    return std::abs(std::log2(static_cast<double>(a) / static_cast<double>(b)));
}

bool Recording::isCurrent(const std::string& variant) const {
    const auto recorded = fingerprints.find(variant);
    const auto today = std::ranges::find(variants(), variant, &Variant::name);
    return recorded != fingerprints.end() && today != variants().end() &&
           recorded->second == today->fingerprint();
}

const Measurement* Recording::find(const Configuration& configuration) const {
    const auto found = std::ranges::find(measurements, configuration, &Measurement::configuration);
    return found == measurements.end() ? nullptr : &*found;
}

std::optional<Timing> Recording::timingFor(const Report& report) const {
    if (report.request.user || report.launches.empty() || !isCurrent(report.request.variant))
        return std::nullopt;
    const Configuration wanted = report.configuration();
    const BlockSteps* trace = report.trace();

    constexpr double otherSteps = 3;
    const Measurement* nearest = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (const Measurement& each : measurements) {
        const Configuration& recorded = each.configuration;
        if (recorded.block.count() != wanted.block.count() || recorded.variant != wanted.variant)
            continue;
        const double far = recorded == wanted ? -1
                                              : distance(recorded, wanted) +
                                                    (hasStepsOf(each, trace) ? 0 : otherSteps);
        if (far >= least) continue;
        least = far;
        nearest = &each;
    }
    if (nearest == nullptr) return std::nullopt;

    Timing timing{Origin::Recorded, device.name, emptyLaunchMicroseconds, *nearest,
                  nearest->configuration == wanted && report.request.arch == arch};
    Measurement& measurement = timing.measurement;
    if (!hasStepsOf(measurement, trace)) {
        measurement.cyclesAlone.clear();
        measurement.cyclesInGrid.clear();
        measurement.stepLines.clear();
    }
    // Only first launches are recorded, and a later one has a far smaller grid.
    if (report.request.watch.launch > 0) measurement.cyclesInGrid.clear();
    return timing;
}

} // namespace ww
