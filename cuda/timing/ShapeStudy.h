#pragma once

#include "cuda/timing/SweepResult.h"

namespace ww {

/// A user's kernel under one shape of block, or at one size.
struct ShapePoint {
    Request request;
    PointState state = PointState::Pending; ///< Counted where no GPU timed it
    Message reason;                         ///< why it is wrong or refused, or what was not checked
    std::optional<Launch> launch;           ///< the first, unless it is refused
    Counters counters;
    std::optional<Occupancy> occupancy;
    std::optional<Timing> timing;
};

struct ShapeStudy {
    std::string kernel;
    std::vector<ShapePoint> points;
    std::vector<OccupancyStudy> occupancy; ///< of the kernel as it was given, on each known GPU

    /// The fastest for its size; null if none was timed.
    [[nodiscard]] const ShapePoint* best() const;
};

/// The launches to try. A grid that was given keeps its number of threads along each axis.
std::vector<Request> planShapes(const Request& given);
/// The sizes up to its own.
std::vector<Request> planSizes(const Request& given);

/// Judges a run beside that of the kernel as it was given.
ShapePoint judgeShape(const Report& report, const Report& given);

} // namespace ww
