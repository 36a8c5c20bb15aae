#pragma once

#include "cuda/timing/SweepResult.h"

#include <QCoreApplication>

namespace ww::ui {

/// The words that the views of a sweep share.
struct SweepText {
    Q_DECLARE_TR_FUNCTIONS(SweepText)

public:
    /// "H200" for "NVIDIA H200"
    static QString gpu(const GpuModel& device);
    /// "recorded on H200"
    static QString origin(const SweepSource& source);
    /// What a sweep holds fixed and where its times come from; it says so if that is not `wanted`.
    static QString caption(const Sweep& sweep, const SweepSettings& wanted);
    static QString title(const std::string& variant);
    /// "2^20", however small the power
    static QString power(std::uint64_t n);
    /// Gigabytes a second with no unit: "4,467" or "0.62"
    static QString rate(double gigabytesPerSecond);
    /// A word or two for a point that has no time.
    static QString state(PointState state);
    /// A point's launch, its time or why it has none, and its origin, on several lines.
    static QString details(const SweepPoint& point, const SweepSource& source);
};

} // namespace ww::ui
