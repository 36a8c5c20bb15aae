#include "cuda/reduction/LaunchRun.h"

#include "cuda/checks/Checks.h"
#include "cuda/reduction/BlockSummaries.h"
#include "cuda/trace/Counting.h"
#include "cuda/trace/Recorder.h"
#include "cuda/trace/Steps.h"

namespace ww::reduction {
namespace {

sim::Options optionsFor(const LaunchJob& job, const Progress& progress) {
    const Prepared& prepared = job.prepared;
    const Launch& launch = job.current.launch;
    sim::Options options;
    options.schedule = prepared.request.schedule;
    options.order = prepared.request.order;
    options.sms = prepared.device.sms;
    options.residentBlocks = std::max(
        1U, prepared.device.residentBlocks(
                launch.threads(), job.current.program->staticSharedBytes + launch.sharedBytes));
    options.progress = progress;
    options.stopsAtFinding = job.stopsAtFinding;
    if (job.alone) {
        options.only = {*job.watched, *job.watched + 1};
        options.maxWork = 1 << 23; // one block could walk billions of elements
    }
    if (job.share) {
        options.only = job.share->blocks;
        options.watchdog /= 16; // a serial run has the last word on a kernel that seems endless
    }
    return options;
}

trace::Provenance::Subject subjectOf(const LaunchJob& job, const Buffers& buffers, bool audits) {
    using Seeks = trace::Provenance::Subject::Seeks;
    const Operation op = job.current.op;
    const Seeks extreme = op == Operation::Max ? Seeks::Greatest : Seeks::Least;
    return {{buffers[Role::In], buffers[Role::In2]},
            buffers[Role::Out],
            isSelection(op) ? extreme : Seeks::Neither,
            audits ? std::nullopt : job.watched};
}

/// All of `out` goes to `output`. A share hands over only the elements that its blocks wrote.
void collectOutput(const LaunchJob& job, sim::Device& device, sim::Allocation& out,
                   std::vector<double>& output) {
    const auto element = [&](std::uint64_t k) {
        return readElement(job.current.type,
                           device.contents(out, k * out.elementBytes, out.elementBytes).data());
    };
    for (std::uint64_t k = 0; k < job.current.outputLength; ++k) {
        if (!job.share)
            output.push_back(element(k));
        else if (job.share->footprint.wrote(out, k * out.elementBytes))
            job.share->written.emplace_back(k, element(k));
    }
}

} // namespace

LaunchRun runSerially(const LaunchJob& job, FindingLog& log, const Progress& progress) {
    const PreparedLaunch& current = job.current;
    sim::Device device;
    const Buffers buffers(device, current, job.input);
    const std::vector<std::byte> arguments =
        current.parameters([&](Role role) { return buffers[role]->address; });
    const sim::Context context(*current.program, current.launch, log);
    const sim::Options options = optionsFor(job, progress);

    trace::Counting counting(context);
    BlockSummaries summaries(current, buffers, job.watched);
    std::vector<sim::Observer*> observers{&counting, &summaries};
    const bool audits = job.checks && !job.alone && current.op != Operation::None;
    std::optional<trace::Provenance> flow;
    std::optional<trace::Recorder> recorder;
    checks::DefinedMemory defined;
    std::optional<checks::Checks> checks;
    if (audits || job.watched)
        observers.push_back(&flow.emplace(context, subjectOf(job, buffers, audits)));
    if (job.watched)
        observers.push_back(&recorder.emplace(context, *flow, *job.watched, current.type));
    if (job.checks)
        checks.emplace(context, device, arguments, options.schedule, defined).joinIn(observers);
    if (job.share) observers.push_back(&job.share->footprint.over(buffers));

    LaunchRun run;
    run.outcome = device.launch(context, arguments, options, observers);
    checks.reset(); // their tables are large, and so are those of the audit
    run.report = {current.launch, true, counting.total(run.outcome), summaries.summaries()};

    if (audits && run.outcome.finished && flow->graph().overflowed())
        throw Error(Engine::tr("Following each input to the result passes the limit of %1 values "
                               "computed. Use fewer elements, or turn the checks off.")
                        .arg(flow->graph().size()),
                    Field::Elements);
    const bool complete = flow && run.outcome.finished && !flow->graph().overflowed();
    const std::vector<bool> reached = complete ? flow->reached() : std::vector<bool>();
    if (complete && audits && job.share) job.share->inputs.add(*flow, reached);
    if (complete && audits && !job.share) auditInputs(context, current, buffers, *flow, reached);
    if (recorder) {
        run.report.trace = stepsOf(recorder->trace(), context.kernel, flow->graph(), reached);
        if (job.alone && !run.outcome.finished) run.report.trace->truncated = true;
    }
    if (!job.alone) collectOutput(job, device, *buffers[Role::Out], run.output);
    return run;
}

} // namespace ww::reduction
