#include "app/formats/ReportJson.h"

#include "app/formats/Json.h"
#include "app/formats/Utf8.h"
#include "cuda/findings/FindingText.h"

namespace ww::app {
namespace {

constexpr int reportFormat = 1;

QJsonObject countersJson(const Counters& counters, std::uint32_t lanes) {
    QJsonObject all{{"barriers", whole(counters.barriers)},
                    {"warp_instructions", whole(counters.warpInstructions)},
                    {"lane_utilisation", counters.laneUtilisation(lanes)}};
    for (const auto& [name, count] : memoryCounters) all[name] = whole(counters.*count);
    return all;
}

QJsonObject stepJson(const Step& step) {
    std::uint32_t unused = 0;
    for (const Step::Warp& warp : step.warps) unused += laneCount(warp.unused);
    return {{"line", step.line},
            {"active_threads", whole(step.activeThreads)},
            {"unused_threads", whole(unused)},
            {"active_warps", whole(step.activeWarps)},
            {"divergent_warps", whole(step.divergentWarps)},
            {"bank_conflicts", whole(step.bankConflicts)},
            {"warp_instructions", whole(step.instructions)}};
}

QJsonObject launchJson(const LaunchReport& report) {
    return {{"grid", sidesOf(report.launch.grid)},
            {"block", sidesOf(report.launch.block)},
            {"shared", whole(report.launch.sharedBytes)},
            {"n", whole(report.launch.n)},
            {"warp_lanes", whole(report.launch.lanes)},
            {"banks", whole(report.launch.banks)},
            {"counters", report.interpreted ? countersJson(report.counters, report.launch.lanes)
                                            : QJsonValue()},
            {"steps", report.trace ? arrayOf(report.trace->steps, stepJson) : QJsonArray()},
            {"steps_truncated", report.trace && report.trace->truncated}};
}

QJsonObject findingJson(const Finding& finding) {
    return {{"kind", text(findingNames(finding.kind))},
            {"lines", arrayOf(finding.lines())},
            {"message", text(describe(finding).message.render())},
            {"fix", text(describe(finding).fix.render())},
            {"occurrences", whole(finding.occurrences)}};
}

} // namespace

QJsonObject toJson(const Timing& timing) {
    const Measurement& measured = timing.measurement;
    const Configuration& made = measured.configuration;
    const bool alone = !measured.cyclesAlone.empty();
    return {{"origin", text(originNames(timing.origin))},
            {"device", text(timing.device)},
            {"configuration", QJsonObject{{"variant", text(made.variant)},
                                          {"type", text(typeNames(made.type))},
                                          {"op", text(operationNames(made.op))},
                                          {"n", whole(made.n)},
                                          {"block", sidesOf(made.block)},
                                          {"grid", sidesOf(made.grid)}}},
            {"same_configuration", timing.sameConfiguration},
            {"microseconds", rounded(measured.total.median)},
            {"spread_microseconds", rounded(measured.total.spread)},
            {"samples", whole(measured.total.samples)},
            {"gigabytes_per_second", rounded(made.gigabytesPerSecond(measured.total.median))},
            {"launch_microseconds", arrayOf(measured.launchMicroseconds, rounded)},
            {"cub_microseconds", orNull(measured.cubMicroseconds, rounded)},
            {"empty_launch_microseconds", rounded(timing.emptyLaunchMicroseconds)},
            {"registers", whole(measured.registers)},
            {"step_cycles", cyclesOf(alone ? measured.cyclesAlone : measured.cyclesInGrid)},
            {"step_cycles_alone", alone},
            {"step_cycles_in_grid", cyclesOf(measured.cyclesInGrid)}};
}

QJsonObject toJson(const Report& report) {
    const Request& request = report.request;
    QJsonObject json{
        {"format", reportFormat},
        {"backend", report.ranOnGpu ? "gpu" : "sim"},
        {"device", text(request.device)},
        {"kernel", text(report.listing.kernel)},
        {"args", text(formatArguments(report.listing.arguments))},
        {"type", text(typeNames(request.type))},
        {"op", text(operationNames(request.op))},
        {"n", whole(request.n)},
        {"result", orNull(report.result())},
        {"interpreter_result", orNull(report.interpreterResult)},
        {"expected", orNull(report.expected)},
        {"tolerance", report.tolerance},
        {"correct", orNull(report.correct())},
        {"true_result", orNull(report.unfitting)},
        {"watched_block_only", report.watchedBlockOnly},
        {"launches", arrayOf(report.launches, launchJson)},
        {"timing", report.timing ? toJson(*report.timing) : QJsonValue()},
        {"findings", arrayOf(report.findings, findingJson)},
        {"notes", arrayOf(report.notes, [](const Message& note) { return text(note.render()); })},
        {"printed", text(report.printed)}};
    if (request.op == Operation::None) {
        json["output"] = arrayOf(report.output);
        json["gpu_output_matches"] = orNull(report.gpuOutputMatches);
    }
    if (!report.gpuNote.empty()) json["gpu_note"] = text(report.gpuNote.render());
    return json;
}

} // namespace ww::app
