#include "cuda/reduction/Simulate.h"

#include "cuda/reduction/LaunchRun.h"

namespace ww {
namespace {

using reduction::LaunchJob;
using reduction::LaunchRun;

bool isTooLarge(const Prepared& prepared) {
    if (prepared.request.user && !prepared.request.insistsOnGpu()) return false;
    const Launch& launch = prepared.launches[0].launch;
    return launch.n > limits::interpretedElements ||
           launch.grid.count() * launch.warps() > limits::interpretedWarps;
}

void reportStall(const Prepared& prepared, FindingLog& log) {
    const Launch& last = prepared.launches.back().launch;
    log.add(FindingKind::WrongResult, {})->evidence =
        evidence::NoProgress{prepared.launches.size(), last.n, last.grid.count()};
}

} // namespace

Report simulate(const Prepared& prepared, const Progress& progress) {
    Report report;
    report.request = prepared.request;
    report.listing = prepared.listing;
    report.notes = prepared.notes;
    for (const PreparedLaunch& each : prepared.launches)
        report.launches.push_back({.launch = each.launch});
    report.watchedBlockOnly = isTooLarge(prepared);
    Watch& watch = report.request.watch;
    if (report.watchedBlockOnly && watch.launch > 0)
        watch = {}; // later launches have no input then

    FindingLog log;
    Input input = prepared.request.input;
    bool finished = false;
    for (std::uint32_t k = 0; k < prepared.launches.size(); ++k) {
        log.beginLaunch(k);
        const LaunchJob job{.prepared = prepared,
                            .current = prepared.launches[k],
                            .input = input,
                            .watched =
                                watch.launch == k ? std::optional(watch.block) : std::nullopt,
                            .alone = report.watchedBlockOnly,
                            .checks = prepared.request.checks};
        std::optional<LaunchRun> spread = runOnAllCores(job, progress);
        LaunchRun run = spread ? std::move(*spread) : runSerially(job, log, progress);
        report.launches[k] = std::move(run.report);
        report.printed += run.outcome.printed;
        if (run.outcome.printedCut)
            report.notes.push_back(Engine::tr(
                "The kernel printed more than the limit of 1 MiB. The rest is not shown."));
        finished = run.outcome.finished && !job.alone;
        if (!finished) break;
        input = Input::of(std::move(run.output));
    }

    if (prepared.stalls) reportStall(prepared, log);
    if (finished) report.interpreterResult = prepared.resultOf(*input.listed);
    if (finished && prepared.request.op == Operation::None) report.output = *input.listed;
    report.findings = log.findings();
    if (!report.watchedBlockOnly) checkResult(prepared, report, progress);
    return report;
}

BlockSteps traceFirstLaunch(const Prepared& prepared, const Progress& progress) {
    const Watch& watch = prepared.request.watch;
    FindingLog ignored;
    const LaunchJob job{.prepared = prepared,
                        .current = prepared.launches[0],
                        .input = prepared.request.input,
                        .watched = watch.launch == 0 ? watch.block : 0,
                        .alone = true};
    return *runSerially(job, ignored, progress).report.trace;
}

std::optional<bool> givesItsResult(const Prepared& prepared, const Progress& progress) {
    const Request& request = prepared.request;
    FindingLog log;
    const LaunchRun run = reduction::runSerially({.prepared = prepared,
                                                  .current = prepared.launches[0],
                                                  .input = request.input,
                                                  .stopsAtFinding = true},
                                                 log, progress);
    if (!run.outcome.finished) return std::nullopt;
    const Reference reference =
        reduceOnCpu(request.input, request.n, request.op, request.type, progress);
    return reference.accepts(*prepared.resultOf(run.output),
                             reference.tolerance(request.op, request.type, prepared.additions()));
}

void checkResult(const Prepared& prepared, Report& report, const Progress& progress) {
    const Request& request = prepared.request;
    if (request.op == Operation::None) return;
    if (!report.expected) {
        const Reference reference =
            reduceOnCpu(request.input, request.n, request.op, request.type, progress);
        report.expected = reference.value;
        report.tolerance = reference.tolerance(request.op, request.type, prepared.additions());
    }
    const bool known = std::ranges::find(report.findings, FindingKind::WrongResult,
                                         &Finding::kind) != report.findings.end();
    if (known || !report.result() || report.correct() == true) return;

    using Suspect = evidence::WrongResult::Suspect;
    const Suspect alone =
        isSelection(request.op) ? Suspect::StartOfSelection : Suspect::StartOrType;
    const evidence::WrongResult wrong{formatElement(request.type, *report.result()),
                                      formatElement(request.type, *report.expected),
                                      report.findings.empty() ? alone : Suspect::OtherFindings};
    report.findings.push_back({.kind = FindingKind::WrongResult, .evidence = wrong});
}

} // namespace ww
