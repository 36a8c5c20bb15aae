#include "cuda/reduction/LaunchRun.h"

#include "cuda/checks/Checks.h"
#include "cuda/reduction/BlockSummaries.h"
#include "cuda/trace/Counting.h"
#include "cuda/trace/Recorder.h"
#include "cuda/trace/Steps.h"

namespace ww::reduction {

sim::Options LaunchJob::options(const Progress& progress) const {
    const Launch& launch = current.launch;
    sim::Options made;
    made.schedule = prepared.request.schedule;
    made.order = prepared.request.order;
    made.sms = prepared.device.sms;
    made.residentBlocks = std::max(
        1U, prepared.device.residentBlocks(launch.threads(), current.program->staticSharedBytes +
                                                                 launch.sharedBytes));
    made.progress = progress;
    made.stopsAtFinding = stopsAtFinding;
    if (launch.n > limits::interpretedElements)
        made.maxTouchedBytes += 2 * launch.n * sizeOf(current.type);
    if (alone) {
        made.only = {*watched, *watched + 1};
        made.watchdog = 1 << 24;
        made.maxWork = 1 << 23; // one block could walk billions of elements
    }
    return made;
}

trace::Provenance::Subject LaunchJob::subject(const Buffers& buffers) const {
    using Seeks = trace::Provenance::Subject::Seeks;
    const Seeks extreme = current.op == Operation::Max ? Seeks::Greatest : Seeks::Least;
    return {{buffers[Role::In], buffers[Role::In2]},
            buffers[Role::Out],
            isSelection(current.op) ? extreme : Seeks::Neither,
            audits() ? std::nullopt : watched};
}

std::vector<double> LaunchJob::outputOf(sim::Device& device, const Buffers& buffers) const {
    sim::Allocation& out = *buffers[Role::Out];
    std::vector<double> output(current.outputLength);
    for (std::uint64_t k = 0; k < output.size(); ++k)
        output[k] = readElement(
            current.type, device.contents(out, k * out.elementBytes, out.elementBytes).data());
    return output;
}

LaunchRun runSerially(const LaunchJob& job, FindingLog& log, const Progress& progress) {
    const PreparedLaunch& current = job.current;
    sim::Device device;
    const Buffers buffers(device, current, job.input);
    const std::vector<std::byte> arguments =
        current.parameters([&](Role role) { return buffers[role]->address; });
    const sim::Context context(*current.program, current.launch, log);
    const sim::Options options = job.options(progress);

    trace::Counting counting(context);
    BlockSummaries summaries(current, buffers, job.watched);
    std::vector<sim::Observer*> observers{&counting, &summaries};
    const bool audits = job.audits();
    std::optional<trace::Provenance> flow;
    std::optional<trace::Recorder> recorder;
    checks::DefinedMemory defined;
    std::optional<checks::Checks> checks;
    if (audits || job.watched) observers.push_back(&flow.emplace(context, job.subject(buffers)));
    if (job.watched)
        observers.push_back(&recorder.emplace(context, *flow, *job.watched, current.type));
    if (job.checks)
        checks.emplace(context, device, arguments, options.schedule, defined).joinIn(observers);

    LaunchRun run;
    run.outcome = device.launch(context, arguments, options, observers);
    checks.reset(); // their tables are large, and so are those of the audit
    run.report = {current.launch, true, counting.total(run.outcome), summaries.summaries()};

    if (audits && run.outcome.finished && flow->graph().overflowed() && log.findings().empty())
        throw Error(Engine::tr("Following each input to the result passes the limit of %1 values "
                               "computed. Use fewer elements, or turn the checks off.")
                        .arg(flow->graph().size()),
                    Field::Elements);
    const bool complete = flow && run.outcome.finished && !flow->graph().overflowed();
    const std::vector<bool> reached = complete ? flow->reached() : std::vector<bool>();
    if (complete && audits) auditInputs(context, current, buffers, *flow, reached);
    if (recorder) {
        run.report.trace = stepsOf(recorder->trace(), context.kernel, flow->graph(), reached);
        if (job.alone && !run.outcome.finished) run.report.trace->truncated = true;
    }
    if (!job.alone) run.output = job.outputOf(device, buffers);
    return run;
}

} // namespace ww::reduction
