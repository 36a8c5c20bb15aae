#include "app/cli/Command.h"
#include "app/formats/Options.h"
#include "app/formats/Utf8.h"
#include "app/process/System.h"
#include "app/program/ProgramRun.h"
#include "cuda/gpu/Present.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTextStream>

namespace ww::cli {
namespace {

void addProgramFlags(QCommandLineParser& parser) {
    parser.addPositionalArgument("files", "The program's .cu, .cpp and .c files.", "FILE...");
    parser.addPositionalArgument("arguments", "What its main() is given.", "[-- ARGUMENTS]");
    parser.addOptions({
        {"I", "A folder of headers.", "DIR"},
        {"D", "A macro.", "NAME[=VALUE]"},
        {"device", "The GPU that the interpreter stands for.", "NAME"},
        {"arch", "The compute capability to compile for, such as 80.", "NUMBER"},
        {"schedule", "volta or lockstep.", "SCHEDULE"},
        {"order", "Interleave warps and blocks in another order.", "SEED"},
        {"backend", "sim interprets the kernels; gpu runs them on this machine's GPU.", "BACKEND"},
        {"no-checks", "Look for no races, split barriers or undefined values."},
        {"timeout", "How long the program may run.", "SECONDS"},
    });
}

app::ProgramOptions programOptionsFrom(const QCommandLineParser& parser,
                                       const QStringList& arguments) {
    constexpr double longestTimeout = 1e6;
    const app::Options given(parser);
    app::ProgramOptions options{.arguments = arguments,
                                .order = given.count<std::uint64_t>("order"),
                                .checks = !given.has("no-checks"),
                                .capturesOutput = given.has("json"),
                                .terminal = app::errorTerminal()};
    given.choose("backend", Names<bool, 2>{{"sim", "gpu"}}, options.onGpu);
    given.choose("schedule", scheduleNames, options.schedule);
    if (given.has("device")) options.device = findGpuModel(given.text("device")).id;
    if (options.device == toy::id)
        throw Error(Engine::tr("The toy machine runs single kernels, not whole programs."));
    if (!given.has("timeout")) return options;
    const double seconds = parser.value("timeout").toDouble();
    if (!(seconds > 0 && seconds <= longestTimeout))
        throw Error(Engine::tr("--timeout takes a number of seconds, up to a million, not '%1'.")
                        .arg(given.text("timeout")));
    options.timeout =
        std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
    return options;
}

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
    const QStringList words = QCoreApplication::arguments();
    const QStringList arguments =
        words.contains("--") ? words.mid(words.indexOf("--") + 1) : QStringList();
    const app::ProgramOptions options = programOptionsFrom(parser, arguments);
    const QStringList positional = parser.positionalArguments();
    app::ProgramSources sources{positional.mid(0, positional.size() - arguments.size()),
                                parser.values("I"), parser.values("D")};
    sources.arch = app::Options(parser).count<int>("arch").value_or(sources.arch);
    sources.forGpu = options.onGpu;
    if (sources.files.isEmpty()) throw Error(Engine::tr("Name the program's source files."));
    if (options.onGpu) gpu::findGpu();

    const std::stop_token stop = app::catchInterrupts();
    const app::ProgramReport report = runProgram(buildInSight(sources, stop), options, stop);
    return conclude(report, options);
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
    const app::ProgramReport report =
        runProgram({own.positionalArguments().value(0)}, options, app::catchInterrupts());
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
