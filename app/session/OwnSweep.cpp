#include "app/session/OwnSweep.h"

#include "app/process/IsolatedCompile.h"
#include "cuda/reduction/Prepared.h"

namespace ww::app {

BlockNeeds ownNeeds(Runner& runner, const Request& request, const GpuModel& device,
                    const Progress& progress) {
    const Prepared prepared =
        prepare(runner.measurements().recognise(request), device, runner.compiler(), progress);
    const PreparedLaunch& first = prepared.launches.front();
    const std::optional<std::uint32_t> registers = assembledRegisters(
        first.program->text(), first.program->entry, device.capability, progress);
    if (!registers)
        throw Error(Engine::tr("The compiler gave no register count: %1").arg(device.name));
    return {first.launch.threads(), *registers,
            first.launch.sharedBytes + first.program->staticSharedBytes};
}

ShapeStudy sweepOwnKernel(Runner& runner, const Request& given, SweepKind kind,
                          const Progress& progress,
                          const std::function<void(const ShapeStudy&)>& changed) {
    if (given.onToy())
        throw Error(
            Engine::tr("The toy machine has no registers to run out of. Choose a real GPU."));
    const Progress quiet{progress.stop};
    Request own = given;
    own.watch = {};
    progress.report(Engine::tr("Checking %1").arg(given.user->fileName), 0);
    const Report first = runner.run(own, quiet);
    // What the first run has found out about the kernel holds for the rest.
    own.op = first.request.op;
    own.detectsOp = false;
    own.block = first.launches.front().launch.block;

    ShapeStudy study{first.listing.kernel};
    for (const Request& request : kind == SweepKind::Sizes ? planSizes(own) : planShapes(own))
        study.points.push_back({request});
    const GpuModel& device = findGpuModel(own.device);
    const std::uint32_t registers = ownNeeds(runner, own, device, quiet).registers;
    for (double done = 0; ShapePoint & point : study.points) {
        if (changed) changed(study);
        progress.report(Engine::tr("Checking %1").arg(study.kernel),
                        ++done / static_cast<double>(study.points.size() + 1));
        try {
            point =
                judgeShape(point.request == own ? first : runner.run(point.request, quiet), first);
            point.occupancy =
                occupancyOf(device, {point.launch->threads(), registers,
                                     point.launch->sharedBytes + first.listing.staticSharedBytes});
        } catch (const Error& error) {
            if (error.kind() == Error::Kind::NoGpu) throw;
            point.state =
                error.kind() == Error::Kind::BadInput ? PointState::Refused : PointState::Wrong;
            point.reason = error.message();
        }
    }
    return study;
}

} // namespace ww::app
