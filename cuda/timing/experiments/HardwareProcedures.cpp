#include "cuda/timing/experiments/HardwareProcedures.h"

#include "cuda/timing/Helpers.h"
#include "cuda/timing/Meter.h"
#include "cuda/timing/Stopwatch.h"
#include "cuda/timing/experiments/TopicKernel.h"
#include "cuda/topics/HardwareExperiments.h"

#include <algorithm>
#include <numeric>

namespace ww::gpu {
namespace {

constexpr const char* wavesFile = "hardware/waves.cu";
constexpr const char* loadsFile = "hardware/latency.cu";
constexpr const char* cooperativeFile = "hardware/cooperative.cu";

template <typename Element> std::vector<Element> firstElements(const Buffer& from, std::size_t n) {
    std::vector<Element> elements(n);
    copy(elements.data(), from.data(), n * sizeof(Element));
    return elements;
}

std::vector<PlacementTrial> placementTrials() {
    std::vector<PlacementTrial> all;
    for (const std::uint32_t threads : PlacementTrial::blockSizes)
        for (std::size_t fill = 0; fill < gridFillNames.spellings.size(); ++fill)
            all.push_back({static_cast<GridFill>(fill), threads});
    return all;
}

Table measurePlacement(const Experiment& experiment, Compiler& compiler) {
    const std::vector<PlacementTrial> trials = placementTrials();
    const auto trial = std::ranges::find(trials, experiment, &PlacementTrial::experiment);
    if (trial == trials.end())
        throw Error(Engine::tr("There is no placement trial '%1'.").arg(experiment.settings));

    const TopicKernel kernel(compiler, wavesFile, "stay");
    const std::uint32_t blocks = trial->blocks(kernel.blocksPerSm(trial->threads) * findGpu().sms);
    struct AccessRecord {
        std::uint64_t sm, start, end;
    };
    const Buffer log(blocks * sizeof(AccessRecord));
    // The first launch warms up.
    for (int launch = 0; launch < 2; ++launch) {
        kernel.launch({blocks, trial->threads}, log.data(), PlacementTrial::blockNanoseconds,
                      trial->lengths());
        check(cudaDeviceSynchronize());
    }

    const std::vector<AccessRecord> stamps = firstElements<AccessRecord>(log, blocks);
    const std::uint64_t first = std::ranges::min(stamps, {}, &AccessRecord::start).start;
    Table table{{"sm", "start_nanoseconds", "end_nanoseconds"}, {}};
    table.rows.reserve(blocks);
    for (const AccessRecord& stamp : stamps)
        table.rows.push_back({static_cast<double>(stamp.sm),
                              static_cast<double>(stamp.start - first),
                              static_cast<double>(stamp.end - first)});
    return table;
}

Table measureBandwidthByWarps(const Experiment& /*experiment*/, Compiler& compiler) {
    constexpr std::uint64_t loadBytes = 16;
    constexpr int samples = 9;
    const GpuModel gpu = findGpu();
    Stopwatch stopwatch;
    std::size_t freeBytes = 0;
    std::size_t allBytes = 0;
    check(cudaMemGetInfo(&freeBytes, &allBytes));
    const Buffer in(std::min<std::uint64_t>(freeBytes / 4, 1 << 30));
    const Buffer out(sizeof(int) * gpu.sms * gpu.threadsPerSm);
    fillWithValue(in.data(), in.bytes() / sizeof(int), ElementType::I32, 1);

    Table table{{"loads", "warps", "bytes", "microseconds"}, {}};
    for (const std::uint32_t loads : {1, 4}) {
        const TopicKernel kernel(compiler, loadsFile, loads == 1 ? "one_load" : "four_loads");
        for (const std::uint32_t warps : measuredWarps) {
            const std::uint32_t perSm = warps > 32 ? 2 : 1;
            const TopicKernel::Shape shape{perSm * gpu.sms, warps / perSm * lanesPerWarp};
            if (kernel.blocksPerSm(shape.threads) < perSm) continue;
            const std::uint64_t threads = std::uint64_t{shape.blocks} * shape.threads;
            const std::uint64_t n = in.bytes() / loadBytes / (4 * threads) * (4 * threads);
            const auto run = [&] {
                kernel.launch(shape, in.data(), out.data(), static_cast<int>(n));
            };

            run();
            const std::vector<int> sums = firstElements<int>(out, threads);
            if (std::reduce(sums.begin(), sums.end(), std::uint64_t{0}) * sizeof(int) !=
                n * loadBytes)
                throw Error(Error::Kind::GpuFault,
                            Engine::tr("The kernel did not read all that it was timed for."));
            std::vector<double> times(samples);
            std::ranges::generate(times, [&] { return stopwatch.time(run); });
            table.rows.push_back({static_cast<double>(loads), static_cast<double>(warps),
                                  static_cast<double>(n * loadBytes), Duration::of(times).median});
        }
    }
    return table;
}

Table measureCooperativeLimit(const Experiment& /*experiment*/, Compiler& compiler) {
    constexpr std::uint32_t threads = lanesPerWarp;
    const TopicKernel kernel(compiler, cooperativeFile, "together");
    const std::uint32_t resident = kernel.blocksPerSm(threads) * findGpu().sms;

    Table table{{"threads", "blocks", "accepted", "right_totals"}, {}};
    for (const std::uint32_t blocks : {resident, resident + 1}) {
        const Buffer part(blocks * sizeof(int));
        const Buffer total(blocks * sizeof(int));
        for (const Buffer* buffer : {&part, &total})
            check(cudaMemset(buffer->data(), 0, buffer->bytes()));
        std::array<void*, 2> addresses{part.data(), total.data()};
        std::array<void*, 2> arguments{&addresses[0], &addresses[1]};
        const CUresult status = driver().launchCooperative(kernel.function(), blocks, 1, 1, threads,
                                                           1, 1, 0, nullptr, arguments.data());
        if (status != CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE) check(status);
        const auto right = std::ranges::count(firstElements<std::uint32_t>(total, blocks),
                                              blocks * (blocks + 1) / 2);
        table.rows.push_back({threads, static_cast<double>(blocks),
                              status == CUDA_SUCCESS ? 1.0 : 0.0, static_cast<double>(right)});
    }
    return table;
}

} // namespace

Procedure placementProcedure() {
    Procedure procedure{PlacementTrial().experiment().name, wavesFile, measurePlacement, {}};
    for (const PlacementTrial& trial : placementTrials())
        procedure.recorded.push_back(trial.experiment());
    return procedure;
}

Procedure bandwidthByWarpsProcedure() {
    const Experiment only = bandwidthByWarpsExperiment();
    return {only.name, loadsFile, measureBandwidthByWarps, {only}};
}

Procedure cooperativeLimitProcedure() {
    const Experiment only = cooperativeLimitExperiment();
    return {only.name, cooperativeFile, measureCooperativeLimit, {only}};
}

} // namespace ww::gpu
