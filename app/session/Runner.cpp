#include "app/session/Runner.h"
#include "cuda/compiler/Toolkit.h"

#include "app/formats/RecordingFile.h"
#include "app/formats/ShippedCache.h"
#include "app/process/ExperimentChild.h"
#include "app/process/GpuRunner.h"
#include "app/process/IsolatedCompile.h"
#include "app/session/ShapeFindings.h"
#include "cuda/reduction/Simulate.h"
#include "cuda/timing/experiments/Procedure.h"

#include <QStandardPaths>

namespace ww::app {
namespace {

std::filesystem::path cacheFolder() {
    return (QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
            "/warpwalk/ptx")
        .toStdU16String();
}

/// Why the report's launches should stay off a GPU; empty if they may go.
Message reasonToWithhold(const Prepared& prepared, const Report& report, bool heldBack) {
    if (prepared.stalls)
        return Engine::tr("It was not sent to the GPU: its launches never get down to one value.");
    if (prepared.request.forceGpu) return {};
    if (report.endangersGpu())
        return Engine::tr(
            "It was not sent to the GPU, where such a fault could hang the GPU or end the run.");
    if (report.watchedBlockOnly && report.trace()->truncated &&
        !prepared.launches[0].program->polls)
        return Engine::tr("It was not sent to the GPU: one block has so much to do that it could "
                          "hold the GPU for minutes.");
    if (prepared.request.user && report.watchedBlockOnly && prepared.launches[0].program->polls &&
        !prepared.listing.cooperative)
        return Engine::tr("It was not sent to the GPU: it waits for other blocks, and is too large "
                          "to check that the wait ends.");
    if (heldBack)
        return Engine::tr("It was not sent to the GPU: it came from a file that someone else may "
                          "have written.");
    return {};
}

void requireRegisters(const Prepared& prepared, const Progress& progress) try {
    const PreparedLaunch& first = prepared.launches[0];
    if (!prepared.request.user || first.launch.threads() <= threadsThatAlwaysFit) return;
    if (const auto registers = assembledRegisters(first.program->text(), first.program->entry,
                                                  prepared.device.capability, progress))
        requireRegistersFit(*registers, first.launch.threads());
} catch (const ToolkitMissing&) {
    return; // it came compiled, with a lesson
}

bool holdsFewerBlocks(const GpuModel& gpu, const Prepared& prepared) {
    const PreparedLaunch& first = prepared.launches[0];
    return gpu.residentBlocks(first.launch.threads(),
                              first.program->staticSharedBytes + first.launch.sharedBytes) <
           first.launch.grid.count();
}

} // namespace

Runner::Runner() : m_compiler(cacheFolder(), compileIsolated, findShipped) {}

Report Runner::run(const Request& request, const Progress& progress, const Preview& preview) {
    const Request recognised = m_measurements.recognise(request);
    const bool heldBack = m_measurements.holdsBack(recognised);
    Prepared prepared = prepare(recognised, findGpuModel(request.device), m_compiler, progress);
    requireRegisters(prepared, progress);
    Report report = simulate(prepared, progress);
    if (request.user) shapeFindings(prepared, report.findings, m_compiler, progress);
    if (request.onToy()) return report; // no GPU is like it, so no time says anything about it

    if (request.backend != Backend::Gpu && !request.forceGpu) {
        report.timing = m_measurements.replay(report);
        if (report.timing) return report;
    }
    if (request.backend != Backend::Sim) {
        if (preview) preview(report);
        const GpuStatus status =
            request.backend == Backend::Gpu ? GpuStatus{requireGpu(progress)} : gpuStatus(progress);
        report.gpuNote = status.warning();
        if (const std::optional<GpuModel>& gpu = status.device) {
            // The grid of a cooperative launch follows the GPU that is to hold it.
            if (prepared.listing.cooperative && !request.grid && !request.user &&
                holdsFewerBlocks(*gpu, prepared)) {
                prepared = prepare(recognised, *gpu, m_compiler, progress);
                report = simulate(prepared, progress);
            }
            report.gpuNote = reasonToWithhold(prepared, report, heldBack);
            if (report.gpuNote.empty() && measureOn(*gpu, prepared, report, progress))
                return report;
        }
    }
    if (!request.user) lookUpTiming(report);
    return report;
}

/// False if the GPU failed, which the report then notes, unless the request insists on the GPU.
bool Runner::measureOn(const GpuModel& gpu, const Prepared& prepared, Report& report,
                       const Progress& progress) try {
    runOnGpu(prepared, report, progress);
    checkResult(prepared, report, progress);
    m_measurements.note(report, gpu);
    return true;
} catch (const Error& error) {
    if (prepared.request.backend == Backend::Gpu) throw;
    report.gpuNote = error.message();
    return false;
}

void Runner::lookUpTiming(Report& report) {
    const std::shared_ptr<const Recording> opened = openedRecording();
    report.timing = (opened ? *opened : shippedRecording()).timingFor(report);
    // Saved work must bring along what only this user's file holds.
    if (opened && report.timing && report.timing->sameConfiguration)
        m_measurements.note(report, opened->device);
}

std::optional<Readings> Runner::readings(const Experiment& experiment, const Progress& progress) {
    const std::string today = gpu::findProcedure(experiment.name).fingerprint();
    if (auto saved = m_measurements.replay(experiment, today)) return saved;
    if (const auto opened = openedRecording())
        if (auto recorded = findReadings(opened->readings, experiment, today)) {
            m_measurements.note(*recorded); // again, as opening saved work empties the store
            return recorded;
        }
    const std::optional<GpuModel> gpu = gpuStatus(progress).device;
    if (auto noted = m_measurements.recall(experiment, today);
        noted && (noted->origin == Origin::Recorded || (gpu && noted->device.name == gpu->name)))
        return noted;
    if (!gpu) return findReadings(shippedRecording().readings, experiment, today);
    Readings measured = conductInChild(experiment, progress);
    m_measurements.note(measured);
    return measured;
}

std::shared_ptr<const Recording> Runner::openedRecording() const {
    const std::scoped_lock lock(m_mutex);
    return m_opened;
}

std::shared_ptr<const Recording> Runner::recording() const {
    if (auto opened = openedRecording()) return opened;
    return {std::shared_ptr<void>(), &shippedRecording()}; // static, so it needs no owner
}

void Runner::useRecording(Recording recording) {
    for (const Readings& opened : recording.readings) m_measurements.note(opened);
    const std::scoped_lock lock(m_mutex);
    m_opened = std::make_shared<const Recording>(std::move(recording));
}

} // namespace ww::app
