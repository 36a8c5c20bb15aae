#pragma once

#include "app/process/GpuLink.h"
#include "cuda/timing/Meter.h"

namespace ww::app {

struct ChildOutcome : gpu::Outcome {
    GpuModel gpu;
    double emptyLaunchMicroseconds = 0;
};

/// gpu::findGpu and Meter::measure at the other end of a link. They throw as GpuLink::ask does.
GpuModel findGpuInChild(GpuLink& link, const Progress& progress);
ChildOutcome measureInChild(GpuLink& link, const Prepared& prepared,
                            const gpu::MeterOptions& options, std::chrono::milliseconds limit,
                            const Progress& progress);

/// The child's side of each.
QByteArray answerGpuJob(const GpuModel& gpu);
QByteArray answerMeasureJob(
    const QByteArray& job,
    const std::function<ChildOutcome(const Prepared&, const gpu::MeterOptions&)>& measure);

} // namespace ww::app
