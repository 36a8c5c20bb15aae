#include "cuda/timing/experiments/ChapterProcedures.h"

#include "cuda/support/SharedLibrary.h"
#include "cuda/timing/Helpers.h"
#include "cuda/timing/Kernel.h"
#include "cuda/timing/Stopwatch.h"

#include <algorithm>
#include <list>

namespace ww::gpu {
namespace {

using chapters::Chapter;

/// C = A B for square matrices that lie by rows. Empty where cuBLAS is not installed.
Stopwatch::Work cublasProduct(const void* a, const void* b, void* c, int n) {
    const SharedLibrary library("libcublas.so." + std::to_string(CUDART_VERSION / 1000));
    int (*create)(void**) = nullptr;
    int (*destroy)(void*) = nullptr;
    int (*multiply)(void*, int, int, int, int, int, const float*, const void*, int, const void*,
                    int, const float*, void*, int) = nullptr;
    void* made = nullptr;
    if (!library.loaded() || !library.find(create, "cublasCreate_v2") ||
        !library.find(destroy, "cublasDestroy_v2") || !library.find(multiply, "cublasSgemm_v2") ||
        create(&made) != 0)
        return {};
    return [=, handle = std::shared_ptr<void>(made, destroy)] {
        const float one = 1;
        const float zero = 0;
        // cuBLAS reads by columns, so it is asked for the transposed product.
        multiply(handle.get(), 0, 0, n, n, n, &one, b, n, a, n, &zero, c, n);
    };
}

/// A chapter's arrays on the GPU, at its timed size.
class ChapterBench {
public:
    explicit ChapterBench(const Chapter& chapter) : m_chapter(chapter) {
        for (const Chapter::Array& array : chapter.arrays) {
            const Buffer& buffer = m_buffers[array.name] =
                Buffer(chapters::evaluate(array.length, chapter.timed) * sizeOf(array.type));
            m_addresses[array.name] = buffer.address();
            const std::vector<std::byte> contents = array.contents(chapter.timed);
            copy(buffer.data(), contents.data(), contents.size());
        }
    }

    Stopwatch::Work workOf(const Chapter::Rung& rung, Compiler& compiler) {
        std::vector<Stopwatch::Work> launches;
        for (const Chapter::Call& call : rung.calls) {
            Compiled compiled = compiler.compile(rung.compileJob(call));
            const ptx::Kernel program = ptx::decode(std::move(compiled.ptx), compiled.entry);
            launches.emplace_back(
                [kernel = &m_kernels.emplace_back(program, program.text()),
                 launch = call.launch(m_chapter.timed),
                 parameters = call.parameters(program, m_chapter.timed, m_addresses)]() mutable {
                    kernel->launch(launch, parameters);
                });
        }
        return [launches] {
            for (const Stopwatch::Work& launch : launches) launch();
        };
    }

    Stopwatch::Work workOf(const Chapter::Yardstick& yardstick) {
        const auto array = [&](std::size_t k) {
            return m_buffers.at(yardstick.arguments.at(k)).data();
        };
        const std::uint64_t count = chapters::evaluate(yardstick.arguments.back(), m_chapter.timed);
        switch (yardstick.kind) {
        case Chapter::Yardstick::Kind::CublasProduct:
            return cublasProduct(array(0), array(1), array(2), static_cast<int>(count));
        case Chapter::Yardstick::Kind::CubScan: {
            CubCall call{.n = count, .in = array(0), .out = array(1)};
            scanWithCub(call);
            call.storage = (m_storage = Buffer(call.storageBytes)).data();
            return [call]() mutable { scanWithCub(call); };
        }
        default:
            return [from = array(0), to = array(1), count] {
                check(cudaMemcpyAsync(to, from, count, cudaMemcpyDeviceToDevice));
            };
        }
    }

    /// The median of several runs. Throws an Error if it leaves another result than the first to do
    /// that job.
    double microseconds(const Stopwatch::Work& work, const std::string& job,
                        const std::string& title) {
        constexpr std::size_t samples = 11;
        const Buffer& buffer = m_buffers.at(m_chapter.result);
        check(cudaMemset(buffer.data(), 0, buffer.bytes()));
        work();
        std::vector<std::byte> result(buffer.bytes());
        copy(result.data(), buffer.data(), result.size());
        if (m_results.try_emplace(job, result).first->second != result)
            throw Error(
                Engine::tr("On the GPU, '%1' gives another result than the rungs before it.")
                    .arg(title));
        std::array<double, samples> times{};
        for (double& each : times) each = m_stopwatch.time(work);
        std::ranges::sort(times);
        return times[samples / 2];
    }

private:
    const Chapter& m_chapter;
    std::map<std::string, Buffer> m_buffers;
    std::map<std::string, std::uint64_t> m_addresses;
    std::map<std::string, std::vector<std::byte>> m_results; ///< by job
    std::list<Kernel> m_kernels;
    Buffer m_storage;
    Stopwatch m_stopwatch;
};

Table timeChapter(const Experiment& experiment, Compiler& compiler) {
    const Chapter& chapter =
        *std::ranges::find(chapters::all(), experiment.name,
                           [](const Chapter& each) { return each.experiment().name; });
    ChapterBench bench(chapter);
    Table table{{"microseconds"}};
    for (const Chapter::Rung& rung : chapter.rungs)
        table.rows.push_back(
            {bench.microseconds(bench.workOf(rung, compiler), rung.job, rung.title)});
    if (const std::optional<Chapter::Yardstick>& yardstick = chapter.yardstick)
        if (const Stopwatch::Work work = bench.workOf(*yardstick))
            table.rows.push_back({bench.microseconds(
                work,
                yardstick->kind == Chapter::Yardstick::Kind::Copy ? "copy"
                                                                  : chapter.rungs.back().job,
                yardstick->title)});
    return table;
}

} // namespace

Procedure procedureOf(const Chapter& chapter) {
    return {chapter.experiment().name,
            "chapters/" + chapter.name,
            timeChapter,
            {chapter.experiment()},
            chapter.code};
}

} // namespace ww::gpu
