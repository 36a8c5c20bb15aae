#include "app/process/ExperimentChild.h"

#include "app/formats/RecordingFile.h"
#include "app/process/GpuLink.h"
#include "cuda/timing/experiments/Procedure.h"

#include <QJsonDocument>

namespace ww::app {

Readings conductInChild(const Experiment& experiment, const Progress& progress) {
    constexpr std::chrono::seconds limit(60);
    progress.report(Engine::tr("Measuring on the GPU"), 0);
    const QByteArray reply = GpuLink(progress).ask(
        GpuJob::Experiment, QJsonDocument(toJson(experiment)).toJson(), limit, progress);
    Recording answer = recordingFromJson(QJsonDocument::fromJson(reply).object(), gpuLinkCommand);
    Readings readings = std::move(answer.readings.at(0));
    readings.origin = Origin::Measured;
    return readings;
}

QByteArray answerExperiment(const QByteArray& job, Compiler& compiler) {
    const Experiment experiment = experimentFromJson(QJsonDocument::fromJson(job).object());
    if (experiment.connections != 0)
        qputenv("CUDA_DEVICE_MAX_CONNECTIONS", QByteArray::number(experiment.connections));
    const Readings readings = gpu::conduct(experiment, compiler);
    return QJsonDocument(toJson(Recording{.device = readings.device, .readings = {readings}}))
        .toJson();
}

} // namespace ww::app
