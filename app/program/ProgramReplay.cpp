#include "app/program/ProgramReplay.h"

#include <QTemporaryFile>

#include <future>

namespace ww::app {

KeptRun runAndKeep(const ProgramSources& sources, ProgramOptions options,
                   const Progress& progress) {
    std::future<std::vector<std::string>> debugPtx =
        std::async(std::launch::async, buildDebugPtx, sources, Progress{progress.stop});
    KeptRun run{buildProgram(sources, progress)};
    const auto file = std::make_shared<QTemporaryFile>();
    if (!file->open())
        throw Error(Engine::tr("A temporary file cannot be written: %1")
                        .arg(file->errorString().toStdString()));
    options.checks = true; // the journal learns from them what was written
    options.journal = file->fileName();
    run.report = runProgram(run.program, options, progress);

    const auto* const bytes = reinterpret_cast<const std::byte*>(file->map(0, file->size()));
    const auto journal =
        std::make_shared<const replay::Journal>(std::span(bytes, bytes ? file->size() : 0), file);
    run.replayer =
        std::make_shared<replay::Replayer>(journal, debugPtx.get(), run.program.userFiles());
    shapeElements(run.report, sources.folder, {sources}, progress);
    return run;
}

void shapeElements(ProgramReport& report, const QString& folder,
                   const std::vector<ProgramSources>& units, const Progress& progress) {
    report.shapeElements(folder, [&](const std::string& array, const std::string& kernel) {
        for (const ProgramSources& sources : units) try {
                for (std::string& text : buildDebugPtx(sources, {progress.stop})) {
                    const debuginfo::DeviceCode code{ptx::Module(std::move(text))};
                    if (const debuginfo::Variable* variable = code.arrayNamed(array, kernel))
                        return variable->type->extents();
                }
            } catch (
                const std::exception&) { // NOLINT(bugprone-empty-catch): a flat index is true too
            }
        return std::vector<std::uint64_t>();
    });
}

} // namespace ww::app
