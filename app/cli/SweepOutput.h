#pragma once

#include "cuda/timing/SweepResult.h"

#include <QJsonObject>

namespace ww::cli {

/// A sweep with the exact counts of its points, where they were taken.
struct CountedSweep {
    Sweep sweep;
    std::vector<std::optional<Counters>> counts; ///< one a point
};

QJsonObject sweepJson(const CountedSweep& counted);
/// The points of that JSON, each with its origin and GPU.
QString sweepCsv(const CountedSweep& counted);
QString sweepTable(const CountedSweep& counted);

} // namespace ww::cli
