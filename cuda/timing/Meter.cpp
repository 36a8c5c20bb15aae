#include "cuda/timing/Meter.h"

#include "cuda/timing/Helpers.h"
#include "cuda/timing/Kernel.h"
#include "cuda/timing/Stopwatch.h"
#include "cuda/timing/Workspace.h"

#include <algorithm>
#include <unordered_map>

namespace ww::gpu {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::uint32_t launchSamples = 7;
constexpr std::uint32_t probeRuns = 7;
constexpr std::uint32_t emptyLaunchSamples = 51;
// Past the interpreter's limit nobody has checked a built-in kernel's last block. With an odd block
// size it may read a little past its array, which must not fault in this process.
constexpr std::uint64_t slackBytes = 64 << 10;

} // namespace

/// What is kept from one measurement to the next.
struct Equipment {
    Workspace workspace{slackBytes};
    Stopwatch stopwatch;
    Buffer probeLog{probeLogEntries * sizeof(ProbeEntry)};
    Buffer cubResult{sizeof(double)};
    Buffer cubStorage;
    std::unordered_map<std::string, Kernel> kernels;

    const Kernel& kernel(const ptx::Kernel& program, const std::string& text) {
        return kernels.try_emplace(program.entry + text, program, text).first->second;
    }
};

namespace {

/// One measurement of one prepared request.
class Trial {
public:
    Trial(Equipment& equipment, const Prepared& prepared, const MeterOptions& options,
          const Progress& progress)
        : m_equipment(equipment), m_prepared(prepared), m_options(options), m_progress(progress) {
        for (const PreparedLaunch& each : prepared.launches) {
            m_kernels.push_back(&equipment.kernel(*each.program, each.program->text()));
            if (Message why = m_kernels.back()->refusal(each.launch); !why.empty())
                throw Error(std::move(why));
        }
        equipment.workspace.bind(prepared);
        for (std::size_t i = 0; i < prepared.launches.size(); ++i)
            m_parameters.push_back(equipment.workspace.parameters(i));
    }

    Outcome run() {
        const Launch& first = m_prepared.launches.front().launch;
        Outcome outcome;
        Measurement& measured = outcome.measurement;
        measured.configuration =
            configurationOf(m_prepared.request, first, m_prepared.listing.kernel);
        measured.registers = m_kernels.front()->registers();

        // The run that gives the result also warms up.
        for (std::size_t i = 0; i < m_kernels.size(); ++i) reset(i, *m_kernels[i]);
        launchAll();
        const std::vector<std::byte> output = m_equipment.workspace.output();
        outcome.output = elementsIn(output);
        outcome.result = m_prepared.resultOf(outcome.output);

        timeWhole(outcome);
        outcome.repeats = m_equipment.workspace.output() == output;
        if (m_options.eachLaunch) measured.launchMicroseconds = timeEachLaunch(measured.total);
        if (m_options.probes) countCycles(*m_options.probes, measured);
        return outcome;
    }

private:
    /// Calls `sample` up to `count` times, and at least once.
    void repeat(std::uint32_t count, const std::function<void()>& sample) const {
        const Clock::time_point deadline = Clock::now() + m_options.budget;
        for (std::uint32_t i = 0; i == 0 || (i < count && Clock::now() < deadline); ++i) {
            m_progress.report(Engine::tr("Timing on the GPU"),
                              static_cast<double>(i) / std::max(count, 1U));
            sample();
        }
    }

    void reset(std::size_t launch, const Kernel& kernel) {
        if (m_prepared.request.user) m_equipment.workspace.refillInput();
        m_equipment.workspace.reset(launch);
        kernel.resetVariables();
    }

    /// Built-in kernels leave things ready for their next call; a user's may not.
    void resetUserKernel() {
        if (m_prepared.request.user) reset(0, *m_kernels.front());
    }

    void launch(std::size_t i) {
        if (m_prepared.needsClearOutput) m_equipment.workspace.clearOutput(i);
        m_kernels[i]->launch(m_prepared.launches[i].launch, m_parameters[i]);
    }

    void launchAll() {
        for (std::size_t i = 0; i < m_kernels.size(); ++i) launch(i);
    }

    [[nodiscard]] std::vector<double> elementsIn(std::span<const std::byte> bytes) const {
        const ElementType type = m_prepared.request.type;
        std::vector<double> elements;
        for (std::size_t at = 0; at < bytes.size(); at += sizeOf(type))
            elements.push_back(readElement(type, &bytes[at]));
        return elements;
    }

    CubCall readyCub() {
        const Request& request = m_prepared.request;
        const Workspace& workspace = m_equipment.workspace;
        CubCall call{request.op, request.type, request.n, workspace.buffer(0, Role::In).data()};
        if (request.op == Operation::Dot) call.in2 = workspace.buffer(0, Role::In2).data();
        call.out = m_equipment.cubResult.data();
        reduceWithCub(call);
        if (m_equipment.cubStorage.bytes() < call.storageBytes)
            m_equipment.cubStorage = Buffer(call.storageBytes);
        call.storage = m_equipment.cubStorage.data();
        return call;
    }

    void timeWhole(Outcome& outcome) {
        std::optional<CubCall> cub;
        if (m_options.cub && m_prepared.request.op != Operation::None) {
            resetUserKernel();
            cub = readyCub();
            reduceWithCub(*cub);
            std::array<std::byte, sizeof(double)> bytes{};
            copy(bytes.data(), cub->out, sizeOf(cub->type));
            outcome.cubResult = readElement(cub->type, bytes.data());
        }
        std::vector<double> ours;
        std::vector<double> theirs;
        repeat(m_options.samples, [&] {
            resetUserKernel();
            if (cub) theirs.push_back(m_equipment.stopwatch.time([&] { reduceWithCub(*cub); }));
            ours.push_back(m_equipment.stopwatch.time([&] { launchAll(); }));
        });
        outcome.measurement.total = Duration::of(ours);
        if (cub) outcome.measurement.cubMicroseconds = Duration::of(theirs).median;
    }

    // Events between the launches cost time, so these are samples of their own.
    std::vector<double> timeEachLaunch(const Duration& total) {
        if (m_kernels.size() == 1) return {total.median};
        std::vector<Stopwatch::Work> parts;
        parts.reserve(m_kernels.size());
        for (std::size_t i = 0; i < m_kernels.size(); ++i)
            parts.emplace_back([this, i] { launch(i); });
        std::vector<std::vector<double>> samples(parts.size());
        repeat(launchSamples, [&] {
            const std::vector<double> laps = m_equipment.stopwatch.laps(parts);
            for (std::size_t i = 0; i < laps.size(); ++i) samples[i].push_back(laps[i]);
        });
        std::vector<double> medians(samples.size());
        std::ranges::transform(samples, medians.begin(),
                               [](const auto& each) { return Duration::of(each).median; });
        return medians;
    }

    void countCycles(const ProbePlan& plan, Measurement& measured) {
        const PreparedLaunch& traced = m_prepared.launches.at(plan.launch);
        const Launch& full = traced.launch;
        const Kernel& kernel =
            m_equipment.kernel(*traced.program, withProbes(*traced.program, plan));
        // The probes' own registers can put a launch out of the GPU's reach.
        if (!kernel.refusal(full).empty()) return;

        const Dim3 origin{0, 0, 0};
        const Dim3 block = full.grid.coordinatesOf(plan.block);
        ProbeSetup setup{m_equipment.probeLog.address(), origin, block, origin, full.grid};
        measured.stepLines = plan.lines();
        measured.cyclesInGrid = probe(kernel, plan, full, setup);
        if (full.grid.count() == 1) {
            measured.cyclesAlone = measured.cyclesInGrid;
        } else if (!mayWaitForOtherBlocks(*traced.program)) {
            Launch alone = full;
            alone.grid = {};
            std::swap(setup.block, setup.blockOffset);
            measured.cyclesAlone = probe(kernel, plan, alone, setup);
        }
    }

    // The caches stay warm here: a step that had to fetch its code would look slower than its twin.
    StepCycles probe(const Kernel& kernel, const ProbePlan& plan, const Launch& launch,
                     const ProbeSetup& setup) {
        const Buffer& log = m_equipment.probeLog;
        copy(kernel.variable(ProbeSetup::symbol).data(), &setup, sizeof setup);
        std::vector<std::vector<ProbeEntry>> logs;
        repeat(probeRuns, [&] {
            reset(plan.launch, kernel);
            check(cudaMemsetAsync(log.data(), 0, log.bytes()));
            kernel.launch(launch, m_parameters[plan.launch]);
            copy(logs.emplace_back(probeLogEntries).data(), log.data(), log.bytes());
        });
        return medianCycles(plan, logs);
    }

    Equipment& m_equipment;
    const Prepared& m_prepared;
    const MeterOptions& m_options;
    const Progress& m_progress;
    std::vector<const Kernel*> m_kernels;
    std::vector<std::vector<std::byte>> m_parameters;
};

/// Gives the calling thread the GPU, which two measurements must not use at once.
std::unique_lock<std::mutex> takeGpu() {
    static std::mutex mutex;
    std::unique_lock lock(mutex);
    check(cudaSetDevice(0));
    return lock;
}

} // namespace

struct Meter::State : Equipment {
    std::optional<double> emptyLaunch;
};

Meter::Meter() {
    findGpu();
    const auto turn = takeGpu();
    static std::weak_ptr<State> shared;
    m_state = shared.lock();
    if (!m_state) shared = m_state = std::make_shared<State>();
}

Outcome Meter::measure(const Prepared& prepared, const MeterOptions& options,
                       const Progress& progress) {
    const auto turn = takeGpu();
    progress.check();
    return Trial(*m_state, prepared, options, progress).run();
}

double Meter::emptyLaunchMicroseconds() {
    const auto turn = takeGpu();
    if (!m_state->emptyLaunch) {
        launchEmptyKernel();
        std::vector<double> samples(emptyLaunchSamples);
        for (double& sample : samples) sample = m_state->stopwatch.time(launchEmptyKernel);
        m_state->emptyLaunch = Duration::of(samples).median;
    }
    return *m_state->emptyLaunch;
}

} // namespace ww::gpu
