#pragma once

#include "cuda/models/Readings.h"
#include "cuda/reduction/Operation.h"
#include "cuda/support/Launch.h"

#include <vector>

namespace ww {

/// Repeated timings of the same thing, in microseconds.
struct Duration {
    double median = 0;
    double spread = 0; ///< the interquartile range
    std::uint32_t samples = 0;

    static Duration of(std::vector<double> microseconds);
};

/// What a measurement was made of.
struct Configuration {
    std::string variant; ///< or the user's kernel
    ElementType type = ElementType::I32;
    Operation op = Operation::Sum;
    std::uint64_t n = 0;
    Dim3 block;
    Dim3 grid;

    [[nodiscard]] double inputBytes() const {
        return static_cast<double>(n) * sizeOf(type) * (op == Operation::Dot ? 2 : 1);
    }
    [[nodiscard]] double gigabytesPerSecond(double microseconds) const {
        return inputBytes() / microseconds / 1000;
    }
    bool operator==(const Configuration&) const = default;
};

/// Cycles for each step of a trace; empty where a probe could not see the step.
using StepCycles = std::vector<std::optional<std::uint32_t>>;

struct Measurement {
    Configuration configuration;
    Duration total;
    std::vector<double> launchMicroseconds;
    std::optional<double> cubMicroseconds;
    StepCycles cyclesAlone;      ///< one block with the GPU to itself
    StepCycles cyclesInGrid;     ///< the same steps under the full grid
    std::vector<int> stepLines;  ///< the source line of each of those steps
    std::uint32_t registers = 0; ///< a thread, as the driver compiled it
};

/// A measurement and where it comes from. A recorded one may be of a nearby configuration.
struct Timing {
    Origin origin = Origin::Recorded;
    std::string device;
    double emptyLaunchMicroseconds = 0;
    Measurement measurement;
    bool sameConfiguration = true;

    /// Empty kernels would take at least half as long.
    [[nodiscard]] bool mostlyOverhead() const {
        return emptyLaunchMicroseconds * 2 >= measurement.total.median ||
               measurement.configuration.inputBytes() <= 1 << 16;
    }
};

} // namespace ww
