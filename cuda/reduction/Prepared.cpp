#include "cuda/reduction/Prepared.h"

#include "cuda/reduction/PlainSource.h"
#include "cuda/reduction/Plan.h"
#include "cuda/reduction/UserKernel.h"
#include "cuda/reduction/WarpDependence.h"

#include <algorithm>
#include <numeric>

namespace ww {
namespace {

std::shared_ptr<const ptx::Kernel> build(const CompileJob& job, Compiler& compiler,
                                         const Progress& progress) {
    Compiled compiled = compiler.compile(job, progress);
    return std::make_shared<const ptx::Kernel>(
        ptx::decode(std::move(compiled.ptx), compiled.entry));
}

void prepareVariant(Prepared& prepared, Compiler& compiler, const Progress& progress) {
    const Request& request = prepared.request;
    const Variant& variant = findVariant(request.variant);
    const Plan plan = planLaunches(variant, request, prepared.device);
    prepared.stalls = plan.stalls;
    prepared.needsClearOutput = variant.needsClearOutput;

    Listing& listing = prepared.listing;
    listing.fileName = variant.entry() + ".cu";
    const auto plainFor = [&](Operation op) {
        return plainSourceOf(variant, request.type, op, plan.launches[0]);
    };
    listing.source = plainFor(request.op).text;
    listing.kernels = findKernels(listing.source);
    listing.kernel = variant.entry();
    if (variant.templatedOnBlock)
        listing.kernel += "<" + std::to_string(plan.launches[0].threads()) + ">";
    listing.arguments = plainFor(request.op).arguments;
    if (request.watch.launch > 0 && request.op != combinerOf(request.op))
        listing.watchedSource = plainFor(combinerOf(request.op)).text;

    for (const Launch& launch : plan.launches) {
        const bool first = prepared.launches.empty();
        const Operation op = first ? request.op : combinerOf(request.op);
        const PlainSource plain = plainFor(op);
        const CompileJob job{.source = plain.text,
                             .kernel = listing.kernel,
                             .arch = std::max(request.arch, variant.arch),
                             .builtIn = true};
        auto program = !first && op == prepared.launches.back().op
                           ? prepared.launches.back().program
                           : build(job, compiler, progress);
        prepared.launches.push_back({launch, std::move(program), plain.arguments, request.type, op,
                                     variant.singleLaunch ? 1 : launch.grid.count()});
    }
}

} // namespace

void validate(const PreparedLaunch& prepared, const GpuModel& device) {
    const ptx::Kernel& program = *prepared.program;
    const Launch& launch = prepared.launch;
    if (program.parameters.size() != prepared.arguments.size())
        throw Error(Engine::tr("The kernel takes %1 parameters, but %2 arguments are given (%3).")
                        .arg(program.parameters.size())
                        .arg(prepared.arguments.size())
                        .arg(formatArguments(prepared.arguments)),
                    Field::Arguments);
    static_cast<void>(prepared.parameters([](Role) { return 0; })); // refuses what does not fit
    if (device.isToy()) requireAnyWarpWidth(program, device.lanes);
    if (program.maxThreads != 0 && launch.threads() > program.maxThreads)
        throw Error(Engine::tr("This kernel's launch bounds allow at most %1 threads a block.")
                        .arg(program.maxThreads),
                    Field::Block);
    requireStaticSharedFits(program.staticSharedBytes);
    const std::uint64_t shared = std::uint64_t{program.staticSharedBytes} + launch.sharedBytes;
    if (shared > device.sharedPerBlock)
        throw Error(Engine::tr("A block of the %1 has at most %2 bytes of shared memory, not %3.")
                        .arg(device.name)
                        .arg(device.sharedPerBlock)
                        .arg(shared),
                    Field::Shared);
    const std::uint32_t resident =
        device.residentBlocks(launch.threads(), static_cast<std::uint32_t>(shared));
    if (program.cooperative && launch.grid.count() > resident)
        throw Error(Engine::tr("A grid-wide barrier needs every block resident at once. The %1 "
                               "holds %2 such blocks, not %3.")
                        .arg(device.name)
                        .arg(resident)
                        .arg(launch.grid.count()),
                    Field::Grid);
}

std::uint64_t Prepared::additions() const {
    std::uint64_t chain = 0;
    for (const PreparedLaunch& each : launches) {
        const Launch& launch = each.launch;
        chain += divideUp(launch.n, launch.grid.count() * launch.threads()) + launch.threads();
    }
    return std::min(request.n, chain + launches.back().launch.grid.count());
}

std::optional<double> Prepared::resultOf(std::span<const double> output) const {
    if (request.op == Operation::None || stalls) return std::nullopt;
    return std::accumulate(
        output.begin() + 1, output.end(), output.front(),
        [&](double a, double b) { return combine(combinerOf(request.op), request.type, a, b); });
}

Prepared prepare(const Request& request, const GpuModel& device, Compiler& compiler,
                 const Progress& progress) {
    Request sized = request;
    if (request.user) sized.input = {}; // a kernel may yet declare another element type
    validate(sized);
    Prepared prepared;
    prepared.request = request;
    prepared.device = device;
    if (request.user)
        prepareUserKernel(prepared, compiler, progress);
    else
        prepareVariant(prepared, compiler, progress);
    validate(prepared.request);
    for (const PreparedLaunch& each : prepared.launches) validate(each, device);

    const Watch& watch = request.watch;
    if (watch.launch >= prepared.launches.size() ||
        watch.block >= prepared.launches[watch.launch].launch.grid.count())
        throw Error(Engine::tr("Launch %1 has no block %2 to watch.")
                        .arg(watch.launch + 1)
                        .arg(watch.block));
    const PreparedLaunch& watched = prepared.launches[watch.launch];
    prepared.listing.ptx = watched.program->text();
    prepared.listing.cooperative = watched.program->cooperative;
    prepared.listing.staticSharedBytes = watched.program->staticSharedBytes;
    prepared.listing.outputLength = prepared.launches.back().outputLength;
    return prepared;
}

} // namespace ww
