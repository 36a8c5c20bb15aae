#include "app/gui/pages/ExploreJob.h"

#include "cuda/compiler/Toolkit.h"

#include <algorithm>

namespace ww::app {
namespace {

Exploration outlineOf(const Sweeper& sweeper, const SweepSettings& wanted) {
    const auto outline = [&](SweepKind kind) {
        return sweeper.outline(kind, sweeper.available(kind, wanted));
    };
    Exploration all{wanted,
                    outline(SweepKind::Ladder),
                    {outline(SweepKind::Sizes)},
                    outline(SweepKind::Shapes)};
    // The two ends of the ladder put the chosen variant's curve in its place.
    SweepSettings other = all.sizes.front().settings;
    for (const std::string& end : {variants().back().name, variants().front().name}) {
        other.variant = end;
        if (end != wanted.variant) all.sizes.push_back(sweeper.outline(SweepKind::Sizes, other));
    }
    return all;
}

} // namespace

void explore(Sweeper& sweeper, const SweepSettings& wanted, const std::optional<GpuModel>& gpu,
             const Progress& progress, const std::function<void(const Exploration&)>& show) {
    Exploration all = outlineOf(sweeper, wanted);
    all.gpu = gpu;
    show(all);

    std::vector<Sweep*> sweeps{&all.ladder, &all.shapes};
    for (Sweep& sweep : all.sizes) sweeps.push_back(&sweep);
    std::vector<GpuModel> devices(knownGpus().begin(), knownGpus().end());
    if (gpu) devices.insert(devices.begin(), *gpu);

    std::size_t done = 0;
    std::size_t total = devices.size() + all.ladder.points.size();
    for (const Sweep* sweep : sweeps)
        total += std::ranges::count_if(sweep->points, &SweepPoint::unsettled);
    const auto report = [&](const Message& activity) {
        progress.report(activity, static_cast<double>(done) / static_cast<double>(total));
    };
    const auto advance = [&] {
        ++done;
        show(all);
    };

    const Progress ofSweep{progress.stop,
                           [&](const Message& activity, double) { report(activity); }};
    for (Sweep* sweep : sweeps) sweeper.complete(*sweep, ofSweep, advance);
    for (const GpuModel& device : devices) {
        report(Engine::tr("Compiling for the %1").arg(device.name));
        try {
            all.occupancy.push_back(
                sweeper.occupancy(sweepRequest(wanted), device, {progress.stop}));
        } catch (const ToolkitMissing&) {
            // Register counts are shipped for the known GPUs only.
            if (device != gpu) throw;
        }
        advance();
    }
    for (const SweepPoint& point : all.ladder.points) {
        report(Engine::tr("Counting %1").arg(point.request.variant));
        all.counts.push_back(sweeper.count(point, {progress.stop}));
        advance();
    }
}

} // namespace ww::app
