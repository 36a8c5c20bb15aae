#include "app/gui/program/Summarise.h"

#include "ui/widgets/Text.h"

#include <QCoreApplication>

namespace ww::app {
namespace {

using ui::RunSummary;

Place placeFrom(const QJsonValue& object) {
    return {object["file"].toString().toStdString(), object["line"].toInt()};
}

std::uint64_t countIn(const QJsonValue& object, const char* name) {
    return object[name].toInteger();
}

RunSummary::Call callFrom(const QJsonValue& json) {
    using enum RunSummary::Call::Kind;
    RunSummary::Call call{Other,
                          json["name"].toString(),
                          placeFrom(json),
                          json["error"] == "cudaSuccess" ? QString() : json["error"].toString(),
                          std::nullopt,
                          json["array"].toString(),
                          countIn(json, "bytes")};
    if (json["stream"].isDouble()) call.stream = json["stream"].toInt();
    if (!call.array.isEmpty())
        call.kind = call.stream ? Write : call.bytes != 0 ? Allocation : Release;
    if (json["direction"] == "host-to-device") call.kind = CopyIn;
    if (json["direction"] == "device-to-host") call.kind = CopyOut;
    if (call.name.endsWith("Synchronize")) call.kind = Wait;
    if (call.name.contains("Launch") && call.name != "cudaLaunchHostFunc") call.kind = Launch;
    return call;
}

RunSummary::Cost costFrom(const QJsonValue& json) {
    return {countIn(json, "global_load_sectors") + countIn(json, "global_store_sectors"),
            countIn(json, "least_sectors"), countIn(json, "shared_bank_conflicts"),
            countIn(json, "warp_instructions"), json["lane_utilisation"].toDouble()};
}

RunSummary::KernelLaunch launchFrom(const QJsonValue& json) {
    const auto sizeFrom = [](const QJsonValue& sides) {
        const auto side = [&](int axis) {
            return static_cast<std::uint32_t>(std::max(sides[axis].toInt(), 1));
        };
        return Dim3{side(0), side(1), side(2)};
    };
    RunSummary::KernelLaunch launch{json["kernel"].toString(),
                                    placeFrom(json),
                                    {sizeFrom(json["grid"]), sizeFrom(json["block"])},
                                    countIn(json, "call"),
                                    static_cast<std::uint32_t>(countIn(json, "stream")),
                                    costFrom(json["counters"])};
    for (const QJsonValue line : json["lines"].toArray())
        launch.lines[placeFrom(line)] = costFrom(line);
    return launch;
}

RunSummary::Fault faultFrom(const QJsonValue& json) {
    RunSummary::Fault fault{.kind = findingNames.find(json["kind"].toString().toStdString())
                                        .value_or(FindingKind::ApiError),
                            .message = json["message"].toString(),
                            .fix = json["fix"].toString(),
                            .call = countIn(json, "call")};
    for (const QJsonValue each : json["consequences"].toArray())
        fault.consequences << each["message"].toString();
    for (const QJsonValue each : json["places"].toArray()) fault.places.push_back(placeFrom(each));
    fault.array = json["subject"].toString().toStdString();
    if (json["element"].isDouble()) fault.element = countIn(json, "element");
    const QJsonValue moment = json["moment"];
    if (!moment.isObject()) return fault;
    fault.moment = {{static_cast<std::uint32_t>(countIn(json, "launch")), countIn(moment, "block")},
                    {},
                    moment["array"].toString().toStdString()};
    for (const QJsonValue thread : moment["threads"].toArray())
        fault.moment->threads.push_back(thread.toInt());
    if (moment["element"].isDouble()) fault.moment->element = countIn(moment, "element");
    return fault;
}

} // namespace

RunSummary summarise(ProgramReport report) {
    constexpr qsizetype maxShownBytes = 64 << 10;
    report.translate = [](const std::string& pattern) {
        return QCoreApplication::translate("Engine", pattern.c_str()).toStdString();
    };
    RunSummary run{.exitStatus = report.exitStatus};
    for (const QJsonValue each : report.calls()) run.calls.push_back(callFrom(each));
    for (const QJsonValue each : report.launches()) run.launches.push_back(launchFrom(each));
    for (const QJsonValue each : report.findings()) run.findings.push_back(faultFrom(each));
    for (const QJsonValue each : report.notes())
        run.notes.push_back({placeFrom(each), each["message"].toString()});
    if (report.stop) run.stop = {report.stoppedAt, ui::toText(report.stop->reason)};
    QByteArray output = report.output + report.errors;
    if (const qsizetype cut = output.size() - maxShownBytes; cut > 0)
        output.replace(maxShownBytes / 2, cut,
                       ui::toText(Engine::tr("\n… %1 bytes are not shown …\n").arg(cut)).toUtf8());
    run.output = QString::fromUtf8(output);
    return run;
}

} // namespace ww::app
