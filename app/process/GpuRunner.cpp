#include "app/process/GpuRunner.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <cmath>
#include <mutex>

namespace ww::app {
namespace {

/// Floats may differ in their last digits: the driver fuses multiplications with additions, and
/// atomics arrive in any order.
bool sameOutput(ElementType type, std::span<const double> interpreted,
                std::span<const double> real) {
    double largest = 0;
    for (const double value : interpreted)
        if (std::isfinite(value)) largest = std::max(largest, std::abs(value));
    const double share = type == ElementType::F32 ? 1e-4 : 1e-12;
    const double allowed = type == ElementType::I32 ? 0 : share * largest;
    return std::ranges::equal(interpreted, real, [&](double a, double b) {
        return a == b || std::abs(a - b) <= allowed || (std::isnan(a) && std::isnan(b));
    });
}

GpuStatus statusFrom(const std::function<GpuModel()>& find) {
    try {
        return {find(), {}};
    } catch (const Error& error) {
        return {std::nullopt, error.message()};
    }
}

/// What the other machine said last.
struct RemoteAnswer {
    std::mutex mutex;
    QString command;
    GpuStatus status;
    QDeadlineTimer good;
};

RemoteAnswer& remoteAnswer() {
    static RemoteAnswer answer;
    return answer;
}

const GpuStatus& localStatus() {
    static const GpuStatus status = statusFrom(gpu::findGpu);
    return status;
}

} // namespace

Message GpuStatus::warning() const {
    if (device || !remote) return {};
    return Engine::tr("The other machine's GPU could not be reached, so nothing was measured. %1")
        .arg(problem);
}

GpuStatus gpuStatus(const Progress& progress) {
    const QString command = gpuCommand();
    if (command.isEmpty()) return localStatus();
    RemoteAnswer& last = remoteAnswer();
    std::unique_lock lock(last.mutex);
    if (last.command == command && !last.good.hasExpired()) return last.status;
    lock.unlock();
    GpuStatus status = statusFrom([&] {
        GpuLink link(progress);
        return findGpuInChild(link, progress);
    });
    status.remote = true;
    // A network comes back, but a server may ban whoever fails to log in with every click.
    constexpr std::chrono::seconds beforeRetry(15);
    lock.lock();
    last.command = command;
    last.good =
        status.device ? QDeadlineTimer(QDeadlineTimer::Forever) : QDeadlineTimer(beforeRetry);
    return last.status = status;
}

GpuModel requireGpu(const Progress& progress) {
    const GpuStatus status = gpuStatus(progress);
    if (!status.device) throw Error(Error::Kind::NoGpu, status.problem);
    return *status.device;
}

void forgetRemoteGpu() {
    const std::scoped_lock lock(remoteAnswer().mutex);
    remoteAnswer().command.clear();
}

ChildOutcome measureHere(const Prepared& prepared, const gpu::MeterOptions& options,
                         const Progress& progress) {
    static gpu::Meter meter;
    return {meter.measure(prepared, options, progress), localStatus().device.value(),
            meter.emptyLaunchMicroseconds()};
}

void runOnGpu(const Prepared& prepared, Report& report, const Progress& progress,
              std::chrono::milliseconds childLimit) {
    requireGpu(progress);
    const Request& request = prepared.request;
    gpu::MeterOptions options{.cub = true, .eachLaunch = true, .samples = 51};
    if (const BlockSteps* trace = report.trace(); trace != nullptr && !report.endangersGpu())
        options.probes = gpu::ProbePlan::of(*trace, request.watch.launch);
    std::optional<GpuLink> link;
    if (request.user || request.forceGpu || !gpuCommand().isEmpty()) link.emplace(progress);
    const ChildOutcome outcome =
        link ? measureInChild(*link, prepared, options, childLimit, progress)
             : measureHere(prepared, options, progress);

    report.ranOnGpu = true;
    report.gpuResult = outcome.result;
    if (request.op == Operation::None && !report.watchedBlockOnly && !report.output.empty())
        report.gpuOutputMatches = sameOutput(request.type, report.output, outcome.output);
    report.timing = {Origin::Measured, outcome.gpu.name, outcome.emptyLaunchMicroseconds,
                     outcome.measurement};
}

} // namespace ww::app
