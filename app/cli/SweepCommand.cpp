#include "app/cli/Command.h"
#include "app/cli/Selection.h"
#include "app/cli/SweepOptions.h"
#include "app/cli/SweepOutput.h"
#include "app/formats/Options.h"
#include "app/formats/RecordingFile.h"
#include "app/formats/RequestOptions.h"
#include "app/process/GpuRunner.h"
#include "app/session/OwnSweep.h"
#include "app/session/Runner.h"
#include "app/session/Sweeper.h"

#include <algorithm>

namespace ww::cli {
namespace {

void addSweepFlags(QCommandLineParser& parser) {
    parser.addOptions({
        {"over", "What varies: ladder (the variant), sizes (n) or shapes (block and grid).", "KIND",
         "ladder"},
        {"variant", "The kernel, for sizes and shapes; three-phase unless given.", "NAME"},
        {"n", "Elements, for ladder and shapes; 2^24 unless given.", "N"},
    });
    addKernelOptions(parser);
    parser.addOptions({
        {"backend", "auto; gpu to insist on the GPU; sim to use a recording all the same.", "NAME",
         "auto"},
        {"recording", "Take the times from a file made by record.", "FILE"},
        {"no-counts", "Leave out the ladder's exact counts."},
        {"grid", "With --source: its grid. Other shapes keep its number of threads.", "X[,Y[,Z]]"},
        {"shared", "With --source: its dynamic shared memory.", "BYTES"},
        {"input", "With --source: its input, as for run.", "INPUT"},
        {"device", "With --source: the GPU that occupancy is worked out for.", "NAME"},
        {"csv", "Print CSV."},
    });
}

std::shared_ptr<const Recording> recordingFrom(const QCommandLineParser& parser,
                                               app::Runner& runner) {
    const Backend backend =
        app::Options(parser).choice("backend", backendNames).value_or(Backend::Auto);
    if (parser.isSet("recording")) {
        if (backend == Backend::Gpu)
            throw Error(Engine::tr("Give --recording or --backend gpu, not both."));
        return std::make_shared<Recording>(app::readRecording(parser.value("recording")));
    }
    const bool onGpu = backend == Backend::Gpu || (backend == Backend::Auto && findsGpu());
    return onGpu ? nullptr : runner.recording();
}

ExitStatus sweepSource(const QCommandLineParser& parser) {
    const SweepKind kind = parser.isSet("over")
                               ? *app::Options(parser).choice("over", sweepKindNames)
                               : SweepKind::Shapes;
    if (kind == SweepKind::Ladder || parser.isSet("recording"))
        throw Error(Engine::tr("The ladder and recordings are of the built-in kernels. With "
                               "--source, give --over shapes or sizes."));
    app::Runner runner;
    const ShapeStudy study =
        sweepOwnKernel(runner, app::requestFrom(parser, {.n = countedElements}), kind);
    if (parser.isSet("json"))
        printJson(sweepJson(study, kind));
    else
        print(parser.isSet("csv") ? sweepCsv(study) : sweepTable(study));
    return std::ranges::count(study.points, PointState::Wrong, &ShapePoint::state) > 0 ? HasFindings
                                                                                       : Clean;
}

ExitStatus runSweep(const QCommandLineParser& parser) {
    if (parser.isSet("csv") && parser.isSet("json"))
        throw Error(Engine::tr("Give --csv or --json, not both."));
    if (parser.isSet("source")) return sweepSource(parser);
    const app::Options options(parser);
    const SweepKind kind = options.choice("over", sweepKindNames).value_or(SweepKind::Ladder);
    SweepSettings settings = kernelSettingsFrom(parser);
    settings.n = options.count<std::uint64_t>("n").value_or(settings.n);

    app::Runner runner;
    app::Sweeper sweeper(runner.compiler(), recordingFrom(parser, runner));
    CountedSweep counted{sweeper.outline(kind, settings), {}};
    const bool live = sweeper.source().origin == Origin::Measured;
    sweeper.complete(counted.sweep, live ? progressOnStandardError() : Progress());
    const bool counts = kind == SweepKind::Ladder && !parser.isSet("no-counts");
    for (const SweepPoint& point : counted.sweep.points)
        counted.counts.push_back(counts ? sweeper.count(point) : std::nullopt);

    if (parser.isSet("json"))
        printJson(sweepJson(counted));
    else
        print(parser.isSet("csv") ? sweepCsv(counted) : sweepTable(counted));
    return std::ranges::count(counted.sweep.points, PointState::Wrong, &SweepPoint::state) > 0
               ? HasFindings
               : Clean;
}

} // namespace

Command sweepCommand() {
    return {"sweep", "Compare variants, sizes or launch shapes, on the GPU or from a recording.",
            addSweepFlags, runSweep};
}

} // namespace ww::cli
