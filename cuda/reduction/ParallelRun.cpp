#include "cuda/launch/CheckedLaunch.h"
#include "cuda/reduction/BlockSummaries.h"
#include "cuda/reduction/LaunchRun.h"
#include "cuda/trace/Recorder.h"
#include "cuda/trace/Steps.h"

#include <list>
#include <utility>

namespace ww::reduction {
namespace {

/// Follows one core's values. Its blocks do not talk, so what has been followed is settled now and
/// then, and forgotten.
class CoreFlow : public trace::Provenance {
public:
    CoreFlow(const sim::Context& context, const LaunchJob& job, const Buffers& buffers,
             InputTally* inputs)
        : Provenance(context, job.subject(buffers)), m_job(job), m_inputs(inputs) {
        if (job.watched) recorder.emplace(context, *this, *job.watched, job.current.type);
    }

    unsigned blockStarted(const sim::Block& block) override {
        constexpr trace::FlowId nodesWorthSettling = 1 << 21;
        if (graph().size() > nodesWorthSettling) {
            settle();
            forget();
        }
        m_holdsWatched = m_holdsWatched || block.rank == m_job.watched;
        return Provenance::blockStarted(block);
    }

    void settle() {
        complete = complete && !graph().overflowed();
        const std::vector<bool> counted = reached();
        if (m_inputs) m_inputs->add(*this, counted);
        if (std::exchange(m_holdsWatched, false))
            steps = stepsOf(recorder->trace(), *m_job.current.program, graph(), counted);
    }

    std::optional<trace::Recorder> recorder;
    std::optional<BlockSteps> steps;
    bool complete = true;

private:
    const LaunchJob& m_job;
    InputTally* m_inputs;
    bool m_holdsWatched = false;
};

std::optional<LaunchRun> attemptWith(const LaunchJob& job, launch::Care& care,
                                     const Progress& progress) {
    const PreparedLaunch& current = job.current;
    sim::Device device;
    const Buffers buffers(device, current, job.input);
    const std::vector<std::byte> arguments =
        current.parameters([&](Role role) { return buffers[role]->address; });
    checks::DefinedMemory defined;
    std::optional<InputTally> inputs;
    if (job.audits()) inputs.emplace(current);
    std::list<BlockSummaries> summaries;
    std::list<CoreFlow> flows;
    const auto listeners = [&](const sim::Context& context) {
        std::vector<sim::Observer*> all{&summaries.emplace_back(current, buffers, job.watched)};
        if (inputs || job.watched)
            all.push_back(&flows.emplace_back(context, job, buffers, inputs ? &*inputs : nullptr));
        if (job.watched) all.push_back(&*flows.back().recorder);
        return all;
    };
    const std::optional<launch::Result> result =
        launch::attempt({device, *current.program, current.launch, arguments, job.options(progress),
                         job.checks ? &defined : nullptr},
                        care, listeners);
    if (!result) return std::nullopt;

    care = launch::Care::Exact; // if anything below fails
    LaunchRun run{
        {current.launch, true, result->counters}, result->outcome, job.outputOf(device, buffers)};
    for (CoreFlow& flow : flows) {
        flow.settle();
        if (!flow.complete) return std::nullopt;
        if (flow.steps) run.report.trace = std::move(flow.steps);
    }
    if (inputs && !inputs->clean()) return std::nullopt;
    for (const BlockSummaries& ofCore : summaries)
        std::ranges::copy(ofCore.summaries(), std::back_inserter(run.report.blocks));
    std::ranges::sort(run.report.blocks, {}, &BlockSummary::block);
    return run;
}

} // namespace

std::optional<LaunchRun> runOnAllCores(const LaunchJob& job, const Progress& progress) {
    constexpr std::uint64_t fewestWarpsWorthSpreading = 1 << 12;
    const Launch& launch = job.current.launch;
    if (job.alone || launch.grid.count() * launch.warps() < fewestWarpsWorthSpreading)
        return std::nullopt;
    // Atomics are put off, so the watched block would not see what they leave. It then runs again
    // alone, which only a launch too large for one core is worth.
    const bool tracesApart =
        job.watched &&
        std::ranges::any_of(job.current.program->code, [](const ptx::Instruction& each) {
            return each.opcode == ptx::Opcode::Atomic && each.space != ptx::Space::Shared;
        });
    if (tracesApart && launch.n <= limits::interpretedElements) return std::nullopt;
    LaunchJob spread = job;
    if (tracesApart) spread.watched.reset();
    std::optional<LaunchRun> run;
    for (auto care = launch::Care::Screened; !run && care != launch::Care::Exact;)
        run = attemptWith(spread, care, progress);
    if (FindingLog ignored; run && tracesApart)
        run->report.trace =
            runSerially({job.prepared, job.current, job.input, job.watched, /*alone=*/true},
                        ignored, progress)
                .report.trace;
    return run;
}

} // namespace ww::reduction
