#pragma once

#include "cuda/timing/SweepResult.h"

namespace ww::test {

/// A recording of a GPU that does not exist, with times that are easy to check. Rung k of the
/// ladder (from 1) takes 600 / k microseconds at 2^24 elements, CUB takes 50, and `three-phase`
/// takes 70 at every shape but 512 blocks of 128 threads, where it takes 32.
inline Recording handRecording() {
    Recording recording;
    recording.device = findGpuModel("a100");
    recording.device.name = "Paper GPU";
    recording.date = "2001-02-03";
    recording.driver = "none";
    const auto add = [&](const Configuration& configuration, double microseconds) {
        if (!recording.find(configuration))
            recording.measurements.push_back({configuration, {microseconds, 0, 1}, {}, 50});
    };
    const SweepSource source = SweepSource::of(recording);
    double rung = 0;
    for (const SweepPoint& point : Sweep::planned(SweepKind::Ladder, {}, source).points) {
        recording.fingerprints[point.request.variant] =
            findVariant(point.request.variant).fingerprint();
        add(point.configuration, 600 / ++rung);
    }
    for (const SweepPoint& point : Sweep::planned(SweepKind::Shapes, {}, source).points)
        add(point.configuration,
            point.request.grid == Dim3{512} && point.request.block == Dim3{128} ? 32 : 70);
    return recording;
}

} // namespace ww::test
