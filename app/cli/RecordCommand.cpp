#include "app/cli/Command.h"
#include "app/cli/Selection.h"
#include "app/formats/RecordingFile.h"
#include "app/process/ExperimentChild.h"
#include "app/session/Batch.h"
#include "app/session/Runner.h"
#include "cuda/reduction/Catalogue.h"
#include "cuda/timing/experiments/Procedure.h"

#include <QDate>
#include <QFileInfo>

#include <algorithm>
#include <cstdio>

namespace ww::cli {
namespace {

void addRecordFlags(QCommandLineParser& parser) {
    parser.addOption(
        {"output", "The file to write. Default: recording.json.", "FILE", "recording.json"});
    parser.addOption(
        {"part",
         "Only these of reduction, hardware, streams, memory and chapters, separated by commas. "
         "Default: all, or reduction alone if its variants are narrowed down.",
         "LIST"});
    addSelectionOptions(parser);
}

gpu::MeterOptions recordMeterOptions(const Request& /*request*/) {
    return {
        .cub = true, .eachLaunch = true, .samples = 21, .budget = std::chrono::milliseconds(40)};
}

QStringList partsFrom(const QCommandLineParser& parser) {
    QStringList known{"reduction"};
    const auto given = [&](const char* name) { return parser.isSet(name); };
    if (!given("part") && std::ranges::any_of(std::array{"variant", "type", "op", "max-n"}, given))
        return known;
    for (const gpu::Procedure& procedure : gpu::procedures())
        known << QString::fromStdString(procedure.part());
    known.removeDuplicates();
    QStringList wanted = given("part") ? parser.value("part").split(',') : known;
    requireKnown("part", wanted, known);
    return wanted;
}

void recordVariants(const std::vector<Request>& plan, Recording& recording) {
    for (const Request& request : plan)
        if (!recording.fingerprints.contains(request.variant))
            recording.fingerprints[request.variant] = findVariant(request.variant).fingerprint();
    const auto keep = [&](const gpu::Outcome& outcome) {
        // A grid that was asked for can be the automatic one again.
        if (recording.find(outcome.measurement.configuration) == nullptr)
            recording.measurements.push_back(outcome.measurement);
    };
    const app::Batch batch{.requests = plan,
                           .optionsFor = recordMeterOptions,
                           .countCycles = true,
                           .measured = keep,
                           .refused = reportSkipped};
    batch.run(app::Runner().compiler(), progressOnStandardError());
}

void recordExperiments(const QStringList& parts, Recording& recording) {
    for (const gpu::Procedure& procedure : gpu::procedures()) {
        if (!parts.contains(QString::fromStdString(procedure.part()))) continue;
        for (const Experiment& experiment : procedure.recorded) {
            std::fprintf(stderr, "%s %.60s\n", experiment.name.c_str(),
                         experiment.settings.c_str());
            recording.readings.push_back(app::conductInChild(experiment, {}));
        }
    }
}

ExitStatus record(const QCommandLineParser& parser) {
    const std::vector<Request> plan = selected(app::recordingPlan(), parser);
    const QStringList parts = partsFrom(parser);
    const QString path = parser.value("output");
    // Found out now, not after minutes of measuring.
    if (const QFileInfo file(path); file.isDir() || !QFileInfo(file.absolutePath()).isWritable())
        throw Error(Engine::tr("No file can be written at %1.").arg(path.toStdString()));

    Recording recording;
    recording.device = gpu::findGpu();
    recording.date = QDate::currentDate().toString(Qt::ISODate).toStdString();
    recording.driver = gpu::driverVersion();
    recording.arch = plan.front().arch;
    recordExperiments(parts, recording);
    gpu::Meter meter;
    if (parts.contains("reduction")) recordVariants(plan, recording);
    recording.emptyLaunchMicroseconds = meter.emptyLaunchMicroseconds();
    app::writeRecording(recording, path);

    const auto count = static_cast<qint64>(recording.measurements.size());
    const auto experiments = static_cast<qint64>(recording.readings.size());
    const QString gpu = QString::fromStdString(recording.device.name);
    if (parser.isSet("json"))
        printJson({{"format", 1},
                   {"file", path},
                   {"device", gpu},
                   {"measurements", count},
                   {"experiments", experiments}});
    else
        print(QString("Wrote %1 measurements on %2 to %3.")
                  .arg(QString::number(count + experiments), gpu, path));
    return Clean;
}

} // namespace

Command recordCommand() {
    return {"record", "Measure the built-in kernels on this GPU, for machines that have none",
            addRecordFlags, record};
}

} // namespace ww::cli
