#include "app/cli/Command.h"
#include "app/cli/SweepOptions.h"
#include "app/formats/Json.h"
#include "app/formats/Options.h"
#include "app/formats/RequestOptions.h"
#include "app/process/GpuRunner.h"
#include "app/session/OwnSweep.h"
#include "app/session/Runner.h"
#include "cuda/reduction/BlockNeeds.h"

namespace ww::cli {
namespace {

void addOccupancyFlags(QCommandLineParser& parser) {
    parser.addOptions({
        {"device", "t4, a100, rtx4090, h100, h200, or present for this machine's GPU.", "NAME",
         "h200"},
        {"registers", "Registers a thread.", "COUNT"},
        {"shared", "Shared memory a block, static and dynamic; with --source, dynamic.", "BYTES"},
        {"variant", "Take the other two from the compiler, for a built-in kernel.", "NAME"},
        {"curves", "Add occupancy against block size, registers and shared memory."},
    });
    addKernelOptions(parser);
}

GpuModel deviceFrom(const QCommandLineParser& parser) {
    const std::string name = parser.value("device").toStdString();
    if (name == toy::id)
        throw Error(
            Engine::tr("The toy machine has no registers to run out of. Choose a real GPU."));
    return name == "present" ? app::requireGpu() : findGpuModel(name);
}

BlockNeeds needsFrom(const QCommandLineParser& parser, const GpuModel& device) {
    const SweepSettings settings =
        parser.isSet("source") ? SweepSettings() : kernelSettingsFrom(parser);
    BlockNeeds needs{settings.block};
    if (parser.isSet("source")) {
        Request request = app::requestFrom(parser);
        request.detectsOp = false;
        app::Runner runner;
        needs = app::ownNeeds(runner, request, device);
    } else if (parser.isSet("variant")) {
        Request request = sweepRequest(settings);
        if (parser.isSet("block")) request.block = Dim3{settings.block};
        app::Runner runner;
        needs = needsOf(prepare(request, device, runner.compiler()), runner.compiler());
    } else if (!parser.isSet("registers")) {
        throw Error(Engine::tr("Give --registers, or --variant or --source to ask the compiler."));
    }
    const app::Options options(parser);
    needs.registers = options.count<std::uint32_t>("registers").value_or(needs.registers);
    if (!parser.isSet("source"))
        needs.sharedBytes = options.count<std::uint32_t>("shared").value_or(needs.sharedBytes);
    return needs;
}

std::array<std::pair<QString, const OccupancyCurve*>, 3> curvesOf(const OccupancyStudy& study) {
    return {{{"block", &study.byThreads},
             {"registers", &study.byRegisters},
             {"shared", &study.bySharedBytes}}};
}

QString nameOf(std::size_t resource) {
    return QString::fromStdString(resourceNames(static_cast<Resource>(resource)));
}

QJsonObject toJson(const OccupancyStudy& study, bool withCurves) {
    const Occupancy& occupancy = study.occupancy;
    QJsonObject allowed;
    for (std::size_t i = 0; i < occupancy.allowed.size(); ++i)
        allowed[nameOf(i)] = app::orNull(occupancy.allowed[i], app::whole);
    QJsonObject json{{"format", 1},
                     {"device", QString::fromStdString(study.device.name)},
                     {"block", qint64{study.needs.threads}},
                     {"registers", qint64{study.needs.registers}},
                     {"shared", qint64{study.needs.sharedBytes}},
                     {"blocks_per_sm", qint64{occupancy.blocksPerSm}},
                     {"warps_per_sm", qint64{occupancy.warpsPerSm}},
                     {"occupancy", occupancy.fraction},
                     {"limited_by", QString::fromStdString(resourceNames(occupancy.limitedBy))},
                     {"blocks_allowed_by", allowed}};
    if (!withCurves) return json;
    QJsonObject curves;
    for (const auto& [name, curve] : curvesOf(study)) {
        QJsonArray points;
        for (std::size_t i = 0; i < curve->values.size(); ++i)
            points.append(QJsonValue(QJsonArray{curve->values[i], curve->fractions[i]}));
        curves[name] = points;
    }
    json["curves"] = curves;
    return json;
}

QString percent(double fraction) { return QString::number(fraction * 100, 'g', 3) + '%'; }

QString toText(const OccupancyStudy& study, bool withCurves) {
    const Occupancy& occupancy = study.occupancy;
    QStringList lines{
        QString("%1: %2 threads a block, %3 registers a thread, %4 bytes of shared memory")
            .arg(QString::fromStdString(study.device.name))
            .arg(study.needs.threads)
            .arg(study.needs.registers)
            .arg(study.needs.sharedBytes),
        QString("Occupancy %1: %2 blocks an SM, %3 of %4 warps, limited by %5")
            .arg(percent(occupancy.fraction))
            .arg(occupancy.blocksPerSm)
            .arg(occupancy.warpsPerSm)
            .arg(study.device.threadsPerSm / lanesPerWarp)
            .arg(QString::fromStdString(resourceNames(occupancy.limitedBy)))};
    for (std::size_t i = 0; i < occupancy.allowed.size(); ++i)
        if (const auto blocks = occupancy.allowed[i])
            lines << QString("  %1 room for %2 blocks").arg(nameOf(i), -10).arg(*blocks);
    if (!withCurves) return lines.join('\n');
    for (const auto& [name, curve] : curvesOf(study)) {
        lines << QString("Against %1:").arg(name);
        for (std::size_t i = 0; i < curve->values.size(); ++i)
            if (i + 1 == curve->values.size() || curve->fractions[i] != curve->fractions[i + 1])
                lines << QString("  up to %1  %2")
                             .arg(curve->values[i], 6)
                             .arg(percent(curve->fractions[i]));
    }
    return lines.join('\n');
}

ExitStatus runOccupancy(const QCommandLineParser& parser) {
    const GpuModel device = deviceFrom(parser);
    const OccupancyStudy study = studyOccupancy(device, needsFrom(parser, device));
    if (parser.isSet("json"))
        printJson(toJson(study, parser.isSet("curves")));
    else
        print(toText(study, parser.isSet("curves")));
    return Clean;
}

} // namespace

Command occupancyCommand() {
    return {"occupancy", "Work out how many blocks fit on an SM, and what limits them.",
            addOccupancyFlags, runOccupancy};
}

} // namespace ww::cli
