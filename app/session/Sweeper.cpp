#include "app/session/Sweeper.h"

#include "app/process/GpuChild.h"
#include "app/process/GpuRunner.h"
#include "cuda/findings/FindingText.h"
#include "cuda/reduction/BlockNeeds.h"
#include "cuda/reduction/Plan.h"
#include "cuda/reduction/Simulate.h"
#include "cuda/timing/Meter.h"

#include <algorithm>

namespace ww::app {
namespace {

template <typename Key, typename Value>
Value remembered(std::vector<std::pair<Key, Value>>& memo, const Key& key, const auto& workOut) {
    const auto found = std::ranges::find(memo, key, &std::pair<Key, Value>::first);
    if (found != memo.end()) return found->second;
    Value value = workOut();
    memo.emplace_back(key, value);
    return value;
}

} // namespace

Sweeper::Sweeper(Compiler& compiler, std::shared_ptr<const Recording> recording)
    : m_compiler(compiler), m_recording(std::move(recording)),
      m_source(m_recording ? SweepSource::of(*m_recording)
                           : SweepSource{Origin::Measured, requireGpu()}) {}

Sweeper::~Sweeper() = default;

SweepSettings Sweeper::available(SweepKind kind, const SweepSettings& wanted) const {
    return m_recording ? nearestRecorded(kind, wanted, *m_recording) : wanted;
}

Sweep Sweeper::outline(SweepKind kind, const SweepSettings& settings) const {
    return m_recording ? Sweep::recorded(kind, settings, *m_recording)
                       : Sweep::planned(kind, settings, m_source);
}

void Sweeper::complete(Sweep& sweep, const Progress& progress,
                       const std::function<void()>& changed) {
    const bool besideCub = sweep.kind != SweepKind::Shapes;
    for (std::size_t i = 0; i < sweep.points.size(); ++i) {
        SweepPoint& point = sweep.points[i];
        if (!point.unsettled()) continue;
        const Message activity = m_recording ? Engine::tr("Checking %1") : Engine::tr("Timing %1");
        progress.report(activity.arg(point.request.variant),
                        static_cast<double>(i) / static_cast<double>(sweep.points.size()));
        point = remembered(m_points, std::pair(point.request, besideCub),
                           [&] { return settle(point, besideCub, {progress.stop}); });
        if (changed) changed();
    }
}

/// Times a point on the GPU, or finds out whether a recording could have held it at all.
SweepPoint Sweeper::settle(SweepPoint point, bool besideCub, const Progress& progress) {
    try {
        const Prepared prepared = prepare(point.request, m_source.device, m_compiler, progress);
        if (const Message fault = faultOf(point, progress); !fault.empty()) {
            point.state = PointState::Wrong;
            point.reason = fault;
        } else if (!m_recording) {
            measure(point, prepared, besideCub, progress);
        }
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::BadInput) throw;
        point.state = PointState::Refused;
        point.reason = error.message();
    }
    return point;
}

gpu::Outcome Sweeper::timeOnGpu(const Prepared& prepared, bool besideCub,
                                const Progress& progress) {
    if (gpuCommand().isEmpty()) {
        if (!m_meter) m_meter = std::make_unique<gpu::Meter>();
        return m_meter->measure(prepared, {.cub = besideCub}, progress);
    }
    if (!m_link) m_link = std::make_unique<GpuLink>(progress);
    return measureInChild(*m_link, prepared, {.cub = besideCub}, std::chrono::minutes(1), progress);
}

void Sweeper::measure(SweepPoint& point, const Prepared& prepared, bool besideCub,
                      const Progress& progress) {
    const gpu::Outcome outcome = timeOnGpu(prepared, besideCub, progress);

    const Request& request = point.request;
    const Request data{
        .n = request.n, .type = request.type, .op = request.op, .input = request.input};
    const Reference reference = remembered(m_references, data, [&] {
        return reduceOnCpu(data.input, data.n, data.op, data.type, progress);
    });
    if (!reference.accepts(*outcome.result,
                           reference.tolerance(data.op, data.type, prepared.additions()))) {
        point.state = PointState::Wrong;
        point.reason = Engine::tr("The GPU gives %1 where the CPU gives %2.")
                           .arg(formatElement(data.type, *outcome.result))
                           .arg(formatElement(data.type, reference.value));
        return;
    }
    point.state = PointState::Timed;
    point.total = outcome.measurement.total;
    point.cubMicroseconds = outcome.measurement.cubMicroseconds;
}

/// Rehearses a few blocks of the point's size in the interpreter, which keeps from the GPU a block
/// size that the kernel would hang on or get wrong.
Message Sweeper::faultOf(const SweepPoint& point, const Progress& progress) {
    constexpr std::uint64_t elementsPerThread = 5;
    Request rehearsal = point.request;
    rehearsal.block = point.configuration.block;
    rehearsal.grid.reset();
    rehearsal.n = rehearsal.block->count() * elementsPerThread;
    return remembered(m_faults, rehearsal, [&]() -> Message {
        const Report report =
            simulate(prepare(rehearsal, m_source.device, m_compiler, progress), progress);
        // A race that gives the right result is timed: showing what it gains is its purpose.
        const bool usable = !report.endangersGpu() && report.matchesCpu().value_or(false);
        if (usable || report.findings.empty()) return {};
        return Engine::tr("Tried on %1 elements: %2")
            .arg(rehearsal.n)
            .arg(describe(report.findings.front()).message);
    });
}

std::optional<Counters> Sweeper::count(const SweepPoint& point, const Progress& progress) {
    if (point.state == PointState::Refused || point.state == PointState::Wrong) return std::nullopt;
    Request request = point.request;
    request.n = std::min(request.n, countedElements);
    request.checks = false;
    return remembered(m_counts, request, [&] {
        const Report report =
            simulate(prepare(request, m_source.device, m_compiler, progress), progress);
        Counters all;
        for (const LaunchReport& launch : report.launches) all += launch.counters;
        return all;
    });
}

OccupancyStudy Sweeper::occupancy(const Request& request, const GpuModel& device,
                                  const Progress& progress) {
    // Only the block matters here, and keeping the rest out saves compilations.
    const Request block{
        .variant = request.variant,
        .n = 1,
        .block = planLaunches(findVariant(request.variant), request, device).launches.front().block,
        .type = request.type,
        .op = request.op};
    return studyOccupancy(device, remembered(m_needs, std::pair(block, device.capability), [&] {
                              return needsOf(prepare(block, device, m_compiler, progress),
                                             m_compiler);
                          }));
}

void Sweeper::rest() {
    m_meter.reset();
    m_link.reset();
}

} // namespace ww::app
