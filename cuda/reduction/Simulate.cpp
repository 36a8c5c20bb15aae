#include "cuda/reduction/Simulate.h"
#include <cmath>

#include "cuda/reduction/Catalogue.h"
#include "cuda/reduction/LaunchRun.h"

namespace ww {
namespace {

using reduction::LaunchJob;
using reduction::LaunchRun;

bool isTooLarge(const Prepared& prepared) {
    if (prepared.request.user && !prepared.request.insistsOnGpu()) return false;
    const Request& request = prepared.request;
    const Launch& launch = prepared.launches[0].launch;
    if (request.patient && !request.grid && !request.order && request.backend != Backend::Gpu &&
        !findVariant(request.variant).unsafe &&
        sim::Device::canSpread(*prepared.launches[0].program))
        return launch.n > limits::userElements ||
               launch.grid.count() * launch.warps() > limits::userWarps;
    return launch.n > limits::interpretedElements ||
           launch.grid.count() * launch.warps() > limits::interpretedWarps;
}

void reportStall(const Prepared& prepared, FindingLog& log) {
    const Launch& last = prepared.launches.back().launch;
    log.add(FindingKind::WrongResult, {})->evidence =
        evidence::NoProgress{prepared.launches.size(), last.n, last.grid.count()};
}

struct Trial {
    std::optional<double> result; ///< none if the launch faults or hangs
    double expected = 0;
    bool right = false;
};

/// Runs a lone launch with no checks.
Trial tryInput(const Prepared& prepared, const Input& input, std::uint64_t additions,
               const Progress& progress) {
    const Request& request = prepared.request;
    const LaunchJob job{.prepared = prepared,
                        .current = prepared.launches[0],
                        .input = input,
                        .stopsAtFinding = true};
    FindingLog log;
    std::optional<LaunchRun> spread = runOnAllCores(job, progress);
    const LaunchRun run = spread ? std::move(*spread) : runSerially(job, log, progress);
    const Reference reference = reduceOnCpu(input, request.n, request.op, request.type, progress);
    if (!run.outcome.finished) return {std::nullopt, reference.value};
    const double result = *prepared.resultOf(run.output);
    return {result, reference.value,
            reference.accepts(result, reference.tolerance(request.op, request.type, additions))};
}

evidence::WrongResult::Suspect suspectIn(Operation op) {
    using enum evidence::WrongResult::Suspect;
    return isSelection(op) ? StartOfSelection : StartOrType;
}

/// Digits hide a minimum that is padded with 0, and a float that is kept in an int.
void tryTellingInputs(const Prepared& prepared, Report& report, const Progress& progress) {
    const Request& request = prepared.request;
    for (const InputFormula formula :
         {InputFormula{InputKind::Iota}, {InputKind::NegIota}, {InputKind::Random, 1}}) {
        if (formula == request.input.formula ||
            (prepared.takesUnsigned && formula.kind != InputKind::Iota))
            continue;
        // The tolerance is that of any order of additions, so that rounding raises no alarm.
        const Trial trial = tryInput(prepared, {formula}, request.n, progress);
        if (trial.right) continue;
        const evidence::WrongResult wrong{
            trial.result ? formatElement(request.type, *trial.result) : "",
            formatElement(request.type, trial.expected), suspectIn(request.op),
            formula.kind == InputKind::Random ? "random:1" : inputKindNames(formula.kind)};
        report.findings.push_back({.kind = FindingKind::WrongResult, .evidence = wrong});
        return;
    }
}

Message overflowNote(const Request& request, double exact) {
    if (std::isinf(exact)) return Engine::tr("The true result is too large even for a double.");
    return Engine::tr("The true result, %1, does not fit in %2, so it overflows. Use a wider type, "
                      "or fewer elements.")
        .arg(formatElement(ElementType::F64, exact))
        .arg(cudaTypeNames(request.type));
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
    // A missing barrier also makes undefined values, but the race names the cause.
    if (const auto race =
            std::ranges::find(report.findings, FindingKind::SharedRace, &Finding::kind);
        race != report.findings.end() && report.findings[0].kind == FindingKind::UninitialisedRead)
        std::rotate(report.findings.begin(), race, race + 1);
    if (!report.watchedBlockOnly) checkResult(prepared, report, progress);
    if (prepared.request.user && report.matchesCpu() == true && report.findings.empty() &&
        prepared.request.checks)
        tryTellingInputs(prepared, report, progress);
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
    const Trial trial = tryInput(prepared, prepared.request.input, prepared.additions(), progress);
    return trial.result ? std::optional(trial.right) : std::nullopt;
}

void checkResult(const Prepared& prepared, Report& report, const Progress& progress) {
    const Request& request = prepared.request;
    if (request.op == Operation::None) return;
    if (!report.expected) {
        const Reference reference =
            reduceOnCpu(request.input, request.n, request.op, request.type, progress);
        report.expected = reference.value;
        report.unfitting = reference.unfitting;
        if (reference.unfitting)
            report.notes.push_back(overflowNote(request, *reference.unfitting));
        report.tolerance = reference.tolerance(request.op, request.type, prepared.additions());
    }
    const bool known = std::ranges::find(report.findings, FindingKind::WrongResult,
                                         &Finding::kind) != report.findings.end();
    if (known || !report.result() || report.matchesCpu() == true) return;

    using Suspect = evidence::WrongResult::Suspect;
    const evidence::WrongResult wrong{formatElement(request.type, *report.result()),
                                      formatElement(request.type, *report.expected),
                                      report.findings.empty() ? suspectIn(request.op)
                                                              : Suspect::OtherFindings};
    report.findings.push_back({.kind = FindingKind::WrongResult, .evidence = wrong});
}

} // namespace ww
