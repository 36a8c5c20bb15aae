#include "app/cli/Command.h"
#include "app/formats/RecordingFile.h"
#include "app/process/ExperimentChild.h"
#include "app/process/GpuChild.h"
#include "app/process/GpuRunner.h"
#include "app/session/Runner.h"

#include <QJsonArray>

namespace ww::cli {
namespace {

QString rowOf(const GpuModel& device) {
    return QString::asprintf("%-9s %-26s %4d.%d %5u %11u %10u %10.0f", device.id.c_str(),
                             device.name.c_str(), device.capability / 10, device.capability % 10,
                             device.sms, device.threadsPerSm, device.sharedPerSm / 1024,
                             device.peakGigabytesPerSecond);
}

ExitStatus listDevices(const QCommandLineParser& parser) {
    const app::GpuStatus status = app::gpuStatus();
    const QString problem = QString::fromStdString(status.problem.render());
    if (parser.isSet("json")) {
        QJsonArray known;
        for (const GpuModel& device : knownGpus()) known.append(app::toJson(device));
        printJson(
            {{"format", 1},
             {"devices", known},
             {"present", status.device ? QJsonValue(app::toJson(*status.device)) : QJsonValue()},
             {"problem", status.device ? QJsonValue() : QJsonValue(problem)}});
        return Clean;
    }
    print(QString::asprintf("%-9s %-26s %6s %5s %11s %10s %10s", "--device", "GPU", "arch", "SMs",
                            "threads/SM", "shared KiB", "peak GB/s"));
    for (const GpuModel& device : knownGpus()) print(rowOf(device));
    const QString where = app::gpuCommand().isEmpty() ? "\nIn this machine:\n"
                                                      : "\nThrough " + app::gpuCommand() + ":\n";
    print(status.device ? where + rowOf(*status.device) : "\n" + problem);
    return Clean;
}

QByteArray answerGpuJob(app::GpuJob job, const QByteArray& details) {
    switch (job) {
    case app::GpuJob::Gpu: return app::answerGpuJob(gpu::findGpu());
    case app::GpuJob::Measure:
        return app::answerMeasureJob(details, [](const auto& prepared, const auto& options) {
            return app::measureHere(prepared, options, {});
        });
    case app::GpuJob::Experiment: return app::answerExperiment(details, app::Runner().compiler());
    }
    throw Error(Engine::tr("The GPU's process was sent a job that it does not know."));
}

ExitStatus serveLink(const QCommandLineParser& /*parser*/) { app::serveGpuLink(answerGpuJob); }

} // namespace

Command devicesCommand() {
    return {"devices", "List the GPUs that can be modelled, and the one in this machine", nullptr,
            listDevices};
}

Command gpuJobCommand() { return {app::gpuLinkCommand, {}, nullptr, serveLink}; }

} // namespace ww::cli
