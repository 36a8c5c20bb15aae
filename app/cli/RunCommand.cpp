#include "app/cli/Command.h"
#include "app/formats/ReportJson.h"
#include "app/formats/RequestOptions.h"
#include "app/formats/TextFile.h"
#include "app/formats/Utf8.h"
#include "app/formats/WriteFile.h"
#include "app/session/Runner.h"
#include "cuda/findings/FindingText.h"
#include "cuda/reduction/ProgramExport.h"

namespace ww::cli {
namespace {

using app::text;

QString sizeText(const Dim3& size) {
    return size.count() == size.x ? QString::number(size.x)
                                  : QString("dim3(%1,%2,%3)").arg(size.x).arg(size.y).arg(size.z);
}

void printSteps(const Report& report, const BlockSteps& trace) {
    print(QString("  block %1:\n  step  line  threads  warps  divergent  conflicts  cycles")
              .arg(trace.block));
    for (std::size_t k = 0; k < trace.steps.size(); ++k) {
        const Step& step = trace.steps[k];
        QString cycles = "-";
        if (report.timing) {
            const Measurement& measurement = report.timing->measurement;
            for (const StepCycles* all : {&measurement.cyclesInGrid, &measurement.cyclesAlone})
                if (k < all->size() && (*all)[k]) cycles = QString::number(*(*all)[k]);
        }
        print(QString("%1%2%3%4%5%6%7")
                  .arg(k, 6)
                  .arg(step.line, 6)
                  .arg(step.activeThreads, 9)
                  .arg(step.activeWarps, 7)
                  .arg(step.divergentWarps, 11)
                  .arg(step.bankConflicts, 11)
                  .arg(cycles, 8));
    }
    if (trace.truncated) print("  The block goes on after these steps.");
}

void printLaunches(const Report& report) {
    if (report.request.onToy())
        print(
            QString("Toy machine: warps of %1 lanes, %2 banks, no timings. No real GPU is like it.")
                .arg(toyMachine().lanes)
                .arg(toyMachine().banks));
    for (const LaunchReport& each : report.launches) {
        const Launch& launch = each.launch;
        const Counters& counters = each.counters;
        print(QString("%1<<<%2, %3, %4>>> on %5 elements")
                  .arg(text(report.listing.kernel), sizeText(launch.grid), sizeText(launch.block))
                  .arg(launch.sharedBytes)
                  .arg(launch.n));
        if (each.interpreted)
            print(QString("  shared wavefronts: %1 load, %2 store, %3 of them conflicts; global "
                          "sectors: %4 load, %5 store")
                      .arg(counters.sharedLoadWavefronts)
                      .arg(counters.sharedStoreWavefronts)
                      .arg(counters.sharedBankConflicts)
                      .arg(counters.globalLoadSectors)
                      .arg(counters.globalStoreSectors));
        if (each.trace) printSteps(report, *each.trace);
    }
    if (report.watchedBlockOnly)
        print("This launch is too large to interpret whole: counts and checks are of the watched "
              "block only.");
}

void printTiming(const Timing& timing) {
    const Measurement& measurement = timing.measurement;
    const Configuration& at = measurement.configuration;
    print(QString("%1 on %2 (%3 %4, n = %5, grid %6, block %7%8):")
              .arg(text(originNames(timing.origin)), text(timing.device), text(typeNames(at.type)),
                   text(operationNames(at.op)))
              .arg(at.n)
              .arg(sizeText(at.grid), sizeText(at.block),
                   timing.sameConfiguration ? "" : "; the nearest to this run"));
    QString line = QString("  %1 us, spread %2 us, %3 GB/s")
                       .arg(measurement.total.median, 0, 'f', 2)
                       .arg(measurement.total.spread, 0, 'f', 2)
                       .arg(at.gigabytesPerSecond(measurement.total.median), 0, 'f', 1);
    for (std::size_t k = 0; k < measurement.launchMicroseconds.size(); ++k)
        line += QString("; launch %1: %2 us")
                    .arg(k + 1)
                    .arg(measurement.launchMicroseconds[k], 0, 'f', 2);
    if (measurement.cubMicroseconds)
        line += QString("; CUB: %1 us").arg(*measurement.cubMicroseconds, 0, 'f', 2);
    print(line);
}

void printOutcome(const Report& report) {
    constexpr std::size_t shownElements = 16;
    const auto element = [&](double value) {
        return text(formatElement(report.request.type, value));
    };
    if (!report.printed.empty()) print(text(report.printed).trimmed());
    if (report.correct() == true)
        print(QString("result: %1, as on the CPU").arg(element(*report.result())));
    else if (report.matchesCpu() == true)
        print(QString(report.correct() ? "result: %1, but wrong on another input"
                                       : "result: %1, which has overflowed")
                  .arg(element(*report.result())));
    else if (report.result())
        print(QString("result: %1, which is wrong").arg(element(*report.result())));
    if (!report.output.empty()) {
        QString line = "output, not checked:";
        for (std::size_t k = 0; k < std::min(shownElements, report.output.size()); ++k)
            line += ' ' + element(report.output[k]);
        print(line + (report.output.size() > shownElements ? " ..." : ""));
    }
    if (report.gpuOutputMatches)
        print(*report.gpuOutputMatches ? "The GPU's output is the same."
                                       : "The GPU's output differs.");
    for (const Finding& finding : report.findings) {
        print(text(findingNames(finding.kind) + ": " + describe(finding).message.render()));
        if (!describe(finding).fix.empty()) print("  " + text(describe(finding).fix.render()));
    }
    for (const Message& note : report.notes) print("note: " + text(note.render()));
    if (!report.gpuNote.empty()) print(text(report.gpuNote.render()));
}

void addRunFlags(QCommandLineParser& parser) {
    app::addRequestOptions(parser);
    parser.addOption({"save-program", "Also save it as a complete program for nvcc.", "FILE"});
}

ExitStatus run(const QCommandLineParser& parser) {
    if (!parser.isSet("variant") && !parser.isSet("source"))
        throw Error(Engine::tr("Give --variant NAME or --source FILE."));
    Request request = app::requestFrom(parser);
    request.patient = true;
    const Report report = app::Runner().run(request);
    if (parser.isSet("type") && report.request.type != request.type)
        throw Error(Engine::tr("--type is %1, but the kernel's input is declared %2.")
                        .arg(typeNames(request.type))
                        .arg(cudaTypeNames(report.request.type)));

    if (parser.isSet("save-program")) {
        app::requireNoInput(parser.value("save-program")); // by now its headers have been read too
        app::writeFile(parser.value("save-program"),
                       QByteArray::fromStdString(exportProgram(report)));
    }

    if (parser.isSet("json")) {
        printJson(app::toJson(report));
    } else {
        printLaunches(report);
        if (report.timing) printTiming(*report.timing);
        printOutcome(report);
    }
    return report.findings.empty() ? Clean : HasFindings;
}

} // namespace

Command runCommand() {
    return {"run", "Run a kernel and report its result, counts, steps and findings.", addRunFlags,
            run};
}

} // namespace ww::cli
