#pragma once

#include "cuda/models/Readings.h"
#include "cuda/reduction/Report.h"

#include <map>

namespace ww {

/// Measurements of the built-in kernels, made on one GPU by `warpwalk-cli record`.
struct Recording {
    GpuModel device;
    std::string date;
    std::string driver;
    int arch = 75; ///< the PTX target
    double emptyLaunchMicroseconds = 0;
    std::map<std::string, std::string> fingerprints; ///< by variant, of the source that ran
    std::vector<Measurement> measurements;
    std::vector<Readings> readings; ///< of the topic pages' experiments

    /// Whether its measurements of a variant are of today's source.
    [[nodiscard]] bool isCurrent(const std::string& variant) const;
    /// Exactly this configuration, or null.
    [[nodiscard]] const Measurement* find(const Configuration& configuration) const;
    /// The measurement nearest to a report's run that has its variant and block size, if any.
    /// Its cycles are left out unless they are of the same steps as the report's trace.
    [[nodiscard]] std::optional<Timing> timingFor(const Report& report) const;
};

/// Whether its cycles are of those steps. `trace` may be null.
bool hasStepsOf(const Measurement& measurement, const BlockSteps* trace);
/// How far a recorded size is from a wanted one.
double doublingsApart(std::uint64_t a, std::uint64_t b);

} // namespace ww
