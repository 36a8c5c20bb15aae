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

#include <QCoreApplication>

#include <iostream>

namespace {

using namespace ww;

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

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const bool withVariants = !arguments.removeOne("--no-variants");
    if (arguments.size() < 3) {
        std::cerr
            << "usage: fill_kernel_cache [--no-variants] OUTPUT SCRATCH_FOLDER [EXERCISE.cu ...]\n";
        return 2;
    }
    try {
        const std::vector<Group> groups = allGroups(arguments.mid(3), withVariants);
        std::vector<Compiler::Answers> answers(groups.size());
        std::atomic<std::size_t> done = 0;
        app::inParallel(groups.size(), [&](std::size_t i) {
            Compiler compiler(arguments.value(2).toStdU16String());
            groups[i](compiler);
            answers[i] = compiler.answers();
            if (const std::size_t count = ++done; count % 20 == 0 || count == groups.size())
                std::cout << "Compiled " + std::to_string(count) + " of " +
                                 std::to_string(groups.size()) + " groups of kernels\n"
                          << std::flush;
        });
        app::ShippedCache cache;
        for (const Compiler::Answers& group : answers) cache.add(group);
        app::writeFile(arguments.value(1), cache.toBytes());
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
