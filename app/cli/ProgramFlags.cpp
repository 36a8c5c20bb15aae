#include "app/cli/ProgramFlags.h"

#include "app/formats/Options.h"
#include "app/process/System.h"
#include "cuda/models/GpuModel.h"

namespace ww::cli {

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

std::pair<app::ProgramSources, app::ProgramOptions> programFrom(const QCommandLineParser& parser) {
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
    return {sources, options};
}

} // namespace ww::cli
