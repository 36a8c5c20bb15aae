// Fills the compile cache that is installed with the programs.

#include "app/formats/RequestOptions.h"
#include "app/formats/ShippedCache.h"
#include "app/formats/WriteFile.h"
#include "app/session/InParallel.h"
#include "cuda/chapters/Chapter.h"
#include "cuda/compiler/Signatures.h"
#include "cuda/reduction/BlockNeeds.h"
#include "cuda/timing/Sweep.h"
#include "cuda/topics/TopicKernels.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QProcess>

#include <iostream>

namespace {

using namespace ww;

/// As many as a variant has types and operations, so that each part gets one of the slow ones.
constexpr std::size_t parts = 12;

/// Asks a compiler for things that are packed together.
using Group = std::function<void(Compiler&)>;

void addVariant(const Variant& variant, ElementType type, Operation op,
                std::vector<Group>& groups) {
    const auto launchOf = [=](Dim3 block, const GpuModel& device, Compiler& compiler) {
        return prepare({.variant = variant.name, .n = 1, .block = block, .type = type, .op = op},
                       device, compiler);
    };
    groups.emplace_back([=](Compiler& compiler) {
        for (const GpuModel& device : knownGpus())
            for (const std::uint32_t block : sweepBlocks)
                needsOf(launchOf({block}, device, compiler), compiler);
        // A template has an instance for each size, and only powers of two sum rightly.
        for (std::uint32_t block = 1; block <= limits::blockThreads; block *= 2) {
            launchOf({block}, knownGpus().front(), compiler);
            if (block > 1) launchOf({block / 2, 2}, knownGpus().front(), compiler);
        }
    });
}

std::vector<Group> allGroups(const QStringList& exercises, bool withVariants) {
    using enum Operation;
    std::vector<Group> groups;
    for (const KernelFile& file : topicFiles()) {
        // The Memory page's other files are host programs, which are built into Warpwalk.
        if (file.name.starts_with("memory/") && file.name != "memory/life.cu") continue;
        groups.emplace_back([file](Compiler& compiler) {
            for (const KernelSignature& kernel : findKernels(std::string(file.text)))
                compileTopicKernel(compiler, file.name, kernel.name);
        });
    }
    for (const chapters::Chapter& chapter : chapters::all())
        groups.emplace_back([&chapter](Compiler& compiler) {
            for (const chapters::Chapter::Rung& rung : chapter.rungs)
                for (const chapters::Chapter::Call& call : rung.calls)
                    for (const bool debug : {false, true})
                        compiler.compile(rung.compileJob(call, debug));
        });
    for (const QString& path : exercises)
        groups.emplace_back([path](Compiler& compiler) {
            Request request{.user = app::readKernelFile(path)};
            request.user->includeFolder.clear();
            for (const bool untrusted : {false, true}) {
                request.user->untrusted = untrusted;
                prepare(request, findGpuModel(request.device), compiler);
            }
        });
    if (!withVariants) return groups;
    for (const Variant& variant : variants())
        for (const ElementType type : {ElementType::I32, ElementType::F32, ElementType::F64})
            for (const Operation op : {Sum, Min, Max, Dot}) addVariant(variant, type, op, groups);
    return groups;
}

/// NVRTC parses one source at a time in a process, so threads would wait for each other. Copies of
/// this program each take a part, and leave what they compile in the scratch folder.
void compileParts(const QStringList& arguments) {
    std::atomic<std::size_t> done = 0;
    app::inParallel(parts, [&](std::size_t part) {
        if (QProcess::execute(QCoreApplication::applicationFilePath(),
                              QStringList{"--part", QString::number(part)} + arguments) != 0)
            throw std::runtime_error("Part of the kernels could not be compiled.");
        std::cout << "Compiled " + std::to_string(++done * 100 / parts) + "% of the kernels\n"
                  << std::flush;
    });
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    QCommandLineParser options;
    options.addOptions({{"no-variants", "Leave out the reductions."},
                        {"part", "Only compile this part, into the scratch folder.", "K"}});
    options.addPositionalArgument("files", "", "OUTPUT SCRATCH_FOLDER [EXERCISE.cu ...]");
    options.process(application);
    const QStringList files = options.positionalArguments();
    if (files.size() < 2) options.showHelp(2);

    const std::vector<Group> groups = allGroups(files.mid(2), !options.isSet("no-variants"));
    const auto answersTo = [&](const Group& group) {
        Compiler compiler(files[1].toStdU16String());
        group(compiler);
        return compiler.answers();
    };
    if (options.isSet("part")) {
        for (std::size_t i = options.value("part").toUInt(); i < groups.size(); i += parts)
            answersTo(groups[i]);
        return 0;
    }
    compileParts(QCoreApplication::arguments().mid(1));
    app::ShippedCache cache;
    for (const Group& group : groups) cache.add(answersTo(group));
    app::writeFile(files[0], cache.toBytes());
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
