#include "app/cli/Command.h"
#include "app/cli/ProgramFlags.h"
#include "app/formats/Utf8.h"
#include "app/process/System.h"
#include "app/program/BuildStamp.h"
#include "app/program/ProgramReplay.h"
#include "cuda/gpu/Present.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTextStream>

namespace ww::cli {
namespace {

app::BuiltProgram buildInSight(const app::ProgramSources& sources, const std::stop_token& stop) {
    const auto show = [onTerminal = !app::errorTerminal().isEmpty()](const std::string& words) {
        if (onTerminal) QTextStream(stderr) << app::text(words) << "\033[K\r" << Qt::flush;
    };
    const auto clear = qScopeGuard([&] { show(""); });
    try {
        return buildProgram(
            sources, {stop, [&](const Message& activity, double) { show(activity.render()); }});
    } catch (const Cancelled&) {
        throw Error(Engine::tr("The program was interrupted."));
    }
}

ExitStatus conclude(const app::ProgramReport& report, const app::ProgramOptions& options) {
    if (options.capturesOutput)
        printJson(report.toJson());
    else
        QTextStream(stderr) << report.toText() << Qt::flush;
    if (report.stop && report.stop->atLimit) {
        if (options.capturesOutput)
            QTextStream(stderr) << "warpwalk-cli: " << app::text(report.stop->reason.render())
                                << Qt::endl;
        return BadInput;
    }
    return report.exitStatus == 0 && report.findings().isEmpty() ? Clean : HasFindings;
}

ExitStatus runWholeProgram(const QCommandLineParser& parser) {
    const auto [sources, options] = programFrom(parser);
    if (options.onGpu) gpu::findGpu();

    const std::stop_token stop = app::catchInterrupts();
    app::ProgramReport report = runProgram(buildInSight(sources, stop), options, {stop});
    shapeElements(report, sources.folder, {sources}, {stop});
    const ExitStatus status = conclude(report, options);
    // A script has the exit status. A student would wonder whether anything was checked.
    if (status == Clean && options.checks && !options.onGpu && !options.capturesOutput &&
        !options.terminal.isEmpty())
        QTextStream(stderr) << "warpwalk-cli: no findings" << Qt::endl;
    return status;
}

/// For what warpwalk-nvcc has built, which starts this.
ExitStatus launch(const QCommandLineParser& own) {
    QCommandLineParser parser;
    addProgramFlags(parser);
    parser.addOption({"json", "Print JSON."});
    if (!parser.parse(QProcess::splitCommand("launch " + qEnvironmentVariable("WARPWALK_OPTIONS"))))
        throw Error(
            Engine::tr("%1: %2").arg("WARPWALK_OPTIONS").arg(parser.errorText().toStdString()));
    app::ProgramOptions options = programOptionsFrom(parser, own.positionalArguments().mid(1));
    options.onGpu = false;
    const QString executable = own.positionalArguments().value(0);
    const std::stop_token stop = app::catchInterrupts();
    app::ProgramReport report = runProgram({executable}, options, {stop});
    if (!report.findings().isEmpty())
        shapeElements(report, {}, app::sourcesStampedIn(executable), {stop});
    const ExitStatus status = conclude(report, options);
    if (report.exitStatus.value_or(0) != 0)
        std::exit(*report.exitStatus); // for the course's own scripts
    return status;
}

} // namespace

Command launchCommand() { return {"launch", {}, nullptr, launch, /*takesFiles=*/true}; }

Command programCommand() {
    return {"program", "Build and run a whole CUDA program, and report what is wrong in it.",
            addProgramFlags, runWholeProgram, /*takesFiles=*/true};
}

} // namespace ww::cli
