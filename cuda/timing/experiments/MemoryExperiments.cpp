#include "cuda/timing/experiments/MemoryExperiments.h"

#include "cuda/gpu/Buffer.h"
#include "cuda/gpu/Handles.h"
#include "cuda/timing/experiments/MemoryPrograms.h"
#include "cuda/topics/MemoryTopic.h"

#include <algorithm>
#include <numeric>

namespace ww::gpu::memory {
namespace {

using Row = std::vector<double>;

std::shared_ptr<int[]> hostArray(HostMemory kind, std::size_t n) {
    if (kind == HostMemory::Pageable) return std::make_shared<int[]>(n);
    void* array = nullptr;
    const bool pinned = kind == HostMemory::Pinned;
    check(pinned ? cudaMallocHost(&array, n * sizeof(int))
                 : cudaMallocManaged(&array, n * sizeof(int)));
    return {static_cast<int*>(array), pinned ? cudaFreeHost : cudaFree};
}

template <typename T = int> T* elementsOf(const Buffer& buffer) {
    return static_cast<T*>(buffer.data());
}

void requireRight(bool right) {
    if (!right)
        throw Error(Error::Kind::GpuFault, Engine::tr("The GPU's result differs from the CPU's."));
}

/// Of nine runs after a warm-up, the one whose last number is the median.
Row medianRun(const std::function<Row()>& run) {
    run();
    std::array<Row, 9> runs;
    std::ranges::generate(runs, run);
    std::ranges::sort(runs, {}, [](const Row& row) { return row.back(); });
    return runs[runs.size() / 2];
}

Row rowOf(const Laps& laps) {
    return {laps.microseconds.begin(), laps.microseconds.begin() + laps.count};
}

Table measureLife() {
    Table table{{"elements", "call", "microseconds"}, {}};
    for (const int n : lifeSizes) {
        std::vector<int> h(n);
        Row calls = medianRun([&] {
            for (int i = 0; i < n; ++i) h[i] = lifeInput(i);
            Laps lap;
            life(h.data(), n, lap);
            for (int i = 0; i < n; ++i) requireRight(h[i] == lifeInput(i) * lifeInput(i));
            return rowOf(lap);
        });
        std::adjacent_difference(calls.begin(), calls.end(), calls.begin());
        for (std::size_t call = 0; call < calls.size(); ++call)
            table.rows.push_back({1.0 * n, static_cast<double>(call), calls[call]});
    }
    return table;
}

double cyclesOfRead(Space space, CacheLevel level, const Buffer& zeros) {
    // Junk never reaches the constant cache, so a chain that is to miss it must be new throughout.
    const bool near = level == CacheLevel::OnSm;
    const unsigned apart = near ? 1 : TABLE / (2 * HOPS);
    const unsigned around = apart * HOPS * (space == Constant && !near ? 2 : 1);
    std::vector<unsigned> table(TABLE);
    for (unsigned i = 0; i < around; ++i) table[i] = (i + apart) % around;

    // None, an eighth of L2 (many times L1), or four times L2.
    const std::size_t all = zeros.bytes() / sizeof(int);
    const Junk junk{elementsOf(zeros), near ? 0 : level == CacheLevel::L2 ? all / 32 : all};
    const Buffer inGlobal(TABLE * sizeof(unsigned));
    std::array<long long, 2> result{};
    const Buffer out(sizeof result);
    return medianRun([&] {
               launchChase(space, table.data(), elementsOf<unsigned>(inGlobal), junk,
                           elementsOf<long long>(out));
               copy(result.data(), out.data(), sizeof result);
               requireRight(space == Registers || result[1] == 0); // the chain is a ring
               return Row{static_cast<double>(result[0]) / HOPS};
           })
        .back();
}

Table measureSpaces() {
    const Buffer zeros(4ULL * gpuAttribute(cudaDevAttrL2CacheSize));
    check(cudaMemset(zeros.data(), 0, zeros.bytes()));
    Table table{{"space", "level", "cycles"}, {}};
    for (const Space space : {Registers, Local, Shared, Constant, Global})
        for (const CacheLevel level : {CacheLevel::OnSm, CacheLevel::L2, CacheLevel::Dram})
            if (level == CacheLevel::OnSm || (space != Registers && space != Shared))
                table.rows.push_back(
                    {codeOf(space), codeOf(level), cyclesOfRead(space, level, zeros)});
    return table;
}

Table measureCopies() {
    Table table{
        {"memory", "asynchronous", "bytes", "returned_microseconds", "arrived_microseconds"}, {}};
    const Buffer d(copySizes.back());
    const auto stream = newStream();
    for (const HostMemory kind : {HostMemory::Pageable, HostMemory::Pinned, HostMemory::Unified}) {
        const bool onDemand = kind == HostMemory::Unified;
        for (const std::size_t size : copySizes) {
            const std::size_t n = size / sizeof(int);
            const auto h = hostArray(kind, n);
            for (const bool async : {false, true}) {
                if (onDemand && !async) continue; // a launch never blocks
                int value = 0;
                const Row times = medianRun([&] {
                    std::fill_n(h.get(), n, ++value); // which also fetches unified pages back
                    Laps lap;
                    if (onDemand)
                        unified(h.get(), size, lap);
                    else if (async)
                        asynchronous(elementsOf(d), h.get(), size, stream.get(), lap);
                    else
                        blocking(elementsOf(d), h.get(), size, lap);
                    int last = h.get()[n - 1] - 1;
                    if (!onDemand) copy(&last, elementsOf(d) + n - 1, sizeof last);
                    requireRight(last == value);
                    return rowOf(lap);
                });
                table.rows.push_back(
                    {codeOf(kind), codeOf(async), static_cast<double>(size), times[0], times[1]});
            }
        }
    }
    return table;
}

unsigned stirred(unsigned x) {
    for (int k = 0; k < ROUNDS; ++k) x = FACTOR * x + 1;
    return x;
}

Table measureOverlap() {
    constexpr int n = overlapBytes / sizeof(int);
    constexpr std::size_t marksPerChunk = 6;
    Table table{{"memory", "chunks", "chunk", "stage", "start_microseconds", "end_microseconds"},
                {}};
    const Buffer d(overlapBytes);
    const std::array streams{newStream(), newStream(), newStream()};
    for (const HostMemory kind : {HostMemory::Pageable, HostMemory::Pinned}) {
        const auto array = hostArray(kind, n);
        auto* h = reinterpret_cast<unsigned*>(array.get());
        for (const int chunks : overlapChunks) {
            const Row times = medianRun([&] {
                constexpr int checkedApart = n / 64;
                for (int i = n - 1; i > 0; i -= checkedApart) h[i] = i;
                Marks mark(marksPerChunk * chunks);
                pipeline(h, elementsOf<unsigned>(d), n / chunks, chunks,
                         {streams[0].get(), streams[1].get(), streams[2].get()}, mark);
                for (int i = n - 1; i > 0; i -= checkedApart) requireRight(h[i] == stirred(i));
                return mark.microseconds();
            });
            auto time = times.begin();
            for (int chunk = 0; chunk < chunks; ++chunk)
                for (int stage = 0; stage < 3; ++stage, time += 2)
                    table.rows.push_back(
                        {codeOf(kind), 1.0 * chunks, 1.0 * chunk, 1.0 * stage, time[0], time[1]});
        }
    }
    return table;
}

Table measureStale() {
    Table table{{"memory", "elements", "stale_runs", "microseconds"}, {}};
    for (int cell = 0; cell < shownCells; ++cell)
        table.columns.push_back("value" + std::to_string(cell));
    const auto stream = newStream();
    for (const HostMemory kind : {HostMemory::Pageable, HostMemory::Pinned}) {
        for (const int n : staleSizes) {
            const auto h = hostArray(kind, n);
            const Buffer d(n * sizeof(int));
            const auto run = [&] {
                std::fill_n(h.get(), n, staleValue);
                Looks look{n};
                hasty(h.get(), elementsOf(d), n, stream.get(), look);
                requireRight(std::ranges::count(look.seen.back().values, freshValue) == shownCells);
                return look.seen;
            };
            run();
            std::array<std::vector<Looks::Look>, staleRuns> runs;
            std::ranges::generate(runs, run);
            const auto stale = std::ranges::count_if(runs, [](const auto& seen) {
                return std::ranges::count(seen.front().values, staleValue) > 0;
            });
            std::ranges::sort(runs, {}, [](const auto& seen) { return seen.back().microseconds; });
            for (const Looks::Look& look : runs[staleRuns / 2]) {
                Row row{codeOf(kind), 1.0 * n, static_cast<double>(stale), look.microseconds};
                std::ranges::copy(look.values, std::back_inserter(row));
                table.rows.push_back(row);
            }
        }
    }
    return table;
}

Table measureTrip() {
    Table table{{"elements", "cpu_microseconds", "pageable_microseconds", "pinned_microseconds",
                 "resident_microseconds"},
                {}};
    const auto pageable = hostArray(HostMemory::Pageable, maxTripElements);
    const auto pinned = hostArray(HostMemory::Pinned, maxTripElements);
    for (int i = 0; i < maxTripElements; ++i) pageable[i] = pinned[i] = i % 8;
    const Buffer d(maxTripElements * sizeof(int));
    const Buffer out(sizeof(int));
    const int maxBlocks = 4 * gpuAttribute(cudaDevAttrMultiProcessorCount);

    for (int n = leastTripElements; n <= maxTripElements; n *= 2) {
        const auto timed = [n](int repeats, const auto& sum) {
            const Row median = medianRun([&] {
                const HostClock clock;
                for (int k = 0; k < repeats; ++k) requireRight(sum() == n / 8 * 28);
                return Row{clock.microseconds() / repeats};
            });
            return median.back();
        };
        const auto onGpu = [&](const int* h) {
            const int blocks = std::clamp(n / 4096, 1, maxBlocks);
            return timed(1, [&] { return sumOnGpu(h, elementsOf(d), n, elementsOf(out), blocks); });
        };
        // A short loop is repeated, or reading the clock would be much of its time.
        const int repeats = std::max(1, (1 << 18) / n);
        table.rows.push_back({1.0 * n, timed(repeats, [&] { return sumOnCpu(pageable.get(), n); }),
                              onGpu(pageable.get()), onGpu(pinned.get()), onGpu(nullptr)});
    }
    return table;
}

template <Table (*Measure)()> Procedure procedureOf(const std::string& scene) {
    const Experiment experiment = memoryExperiment(scene);
    const auto run = [](const Experiment& asked, Compiler&) {
        if (!asked.settings.empty())
            throw Error(Engine::tr("The experiment '%1' has no settings.").arg(asked.name));
        return Measure();
    };
    return {experiment.name, memoryFile(scene), run, {experiment}};
}

} // namespace

Procedure lifeProcedure() { return procedureOf<measureLife>("life"); }
Procedure spacesProcedure() { return procedureOf<measureSpaces>("spaces"); }
Procedure copiesProcedure() { return procedureOf<measureCopies>("copies"); }
Procedure overlapProcedure() { return procedureOf<measureOverlap>("overlap"); }
Procedure staleProcedure() { return procedureOf<measureStale>("stale"); }
Procedure tripProcedure() { return procedureOf<measureTrip>("trip"); }

} // namespace ww::gpu::memory
