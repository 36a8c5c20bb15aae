#pragma once

#include "cuda/timing/ShapeStudy.h"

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

/// The same for a user's kernel.
QJsonObject sweepJson(const ShapeStudy& study, SweepKind kind);
QString sweepCsv(const ShapeStudy& study);
QString sweepTable(const ShapeStudy& study);

} // namespace ww::cli
