#pragma once

#include "cuda/models/GpuModel.h"

#include <vector>

namespace ww {

enum class Origin : std::uint8_t { Measured, Recorded };
inline constexpr Names<Origin, 2> originNames{{"measured", "recorded"}};

/// A measurement that a topic page asks of a GPU.
struct Experiment {
    std::string name;     ///< of its procedure
    std::string settings; ///< in the procedure's own words; equal text means the same experiment
    std::uint32_t connections = 0; ///< CUDA_DEVICE_MAX_CONNECTIONS, or 0 for the driver's own

    auto operator<=>(const Experiment&) const = default;
};

/// Numbers under headings. A heading names its unit: "microseconds", "cycles", "bytes".
struct Table {
    std::vector<std::string> columns;
    std::vector<std::vector<double>> rows; ///< each as long as `columns`

    /// Throws an Error if there is no such column, which a damaged file can cause.
    [[nodiscard]] std::vector<double> column(std::string_view name) const;
    bool operator==(const Table&) const = default;
};

/// What an experiment gave, and where.
struct Readings {
    Experiment experiment;
    Origin origin = Origin::Recorded;
    GpuModel device;
    std::string fingerprint; ///< of the source that ran
    Table table;
};

} // namespace ww
