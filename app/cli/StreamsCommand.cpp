#include "app/cli/Command.h"
#include "app/formats/Json.h"
#include "app/formats/Options.h"
#include "app/process/ExperimentChild.h"
#include "app/process/GpuRunner.h"
#include "cuda/models/StreamSchedule.h"
#include "cuda/reduction/Request.h"

namespace ww::cli {
namespace {

void addStreamsOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"streams", "Streams, 1 to 64. Default: 8.", "COUNT"},
        {"kernels", "Equal small kernels in each stream, 1024 in all at most. Default: 2.",
         "COUNT"},
        {"connections", "Hardware queues, 1 to 32. Default: 8.", "COUNT"},
        {"program", "Any calls instead, such as 'in 1, full 1, kernel 2, syncall'.", "TEXT"},
        {"backend", "sim for the rule, gpu for the GPU, or auto: the GPU if there is one.", "NAME"},
    });
}

StreamProgram streamProgramFrom(const app::Options& options) {
    const std::uint32_t connections =
        options.count<std::uint32_t>("connections").value_or(StreamProgram::usualConnections);
    if (!options.has("program"))
        return StreamProgram::ofKernels(options.count<std::uint32_t>("streams").value_or(8),
                                        options.count<std::uint32_t>("kernels").value_or(2),
                                        connections);
    if (options.has("streams") || options.has("kernels"))
        throw Error(Engine::tr("Give either --program, or --streams and --kernels."));
    StreamProgram program = StreamProgram::parse(options.text("program"), connections);
    if (program.calls.empty()) throw Error(Engine::tr("The program has no calls."));
    return program;
}

QJsonArray streamCallsJson(const StreamProgram& program, const StreamSchedule& schedule) {
    QJsonArray calls;
    for (std::size_t i = 0; i < program.calls.size(); ++i) {
        QJsonObject call{{"call", QString::fromStdString(formatStreamCall(program.calls[i]))},
                         {"issued", app::rounded(schedule.calls[i].issued)}};
        if (!program.calls[i].isMarker()) {
            call["start"] = app::rounded(schedule.calls[i].start);
            call["end"] = app::rounded(schedule.calls[i].end);
        }
        calls.append(call);
    }
    return calls;
}

ExitStatus runStreams(const QCommandLineParser& parser) {
    const app::Options options(parser);
    const StreamProgram program = streamProgramFrom(options);
    const Backend backend = options.choice("backend", backendNames).value_or(Backend::Auto);
    if (backend == Backend::Gpu) app::requireGpu();

    const StreamSchedule model = modelStreams(program);
    std::optional<Readings> readings;
    if (backend != Backend::Sim && findsGpu())
        readings = app::conductInChild(program.experiment(), {});
    const StreamSchedule shown = readings ? measuredStreams(program, readings->table) : model;
    const QString gpu = readings ? QString::fromStdString(readings->device.name) : QString();

    if (parser.isSet("json")) {
        printJson({{"format", 1},
                   {"origin", readings ? "measured" : "modelled"},
                   {"device", readings ? QJsonValue(gpu) : QJsonValue()},
                   {"connections", qint64{program.connections}},
                   {"span_kernel_times", app::rounded(shown.span())},
                   {"modelled_span_kernel_times", model.span()},
                   {"calls", streamCallsJson(program, shown)}});
        return Clean;
    }
    print(
        QString("Calls: %1. Connections: %2.").arg(program.calls.size()).arg(program.connections));
    if (readings)
        print(QString("Span in kernel times: %1, measured on %2")
                  .arg(QString::number(shown.span(), 'f', 2), gpu));
    print(QString("Span in kernel times: %1, modelled").arg(model.span()));
    return Clean;
}

} // namespace

Command streamsCommand() {
    return {"streams", "Work out how far kernels in several streams overlap, or measure it",
            addStreamsOptions, runStreams};
}

} // namespace ww::cli
