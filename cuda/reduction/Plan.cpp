#include "cuda/reduction/Plan.h"

#include <algorithm>
#include <limits>

namespace ww {
namespace {

struct Shape {
    std::uint32_t threads;
    std::uint64_t blocks;
};

/// One block while it can hold the input in a single round; then block and grid grow together,
/// which keeps the work of the finishing block at one value a thread.
Shape tunedShape(const Request& request, const GpuModel& device) {
    const std::uint64_t bytesPerRound = request.op == Operation::Dot ? 64 : 128; // of each array
    constexpr std::uint32_t smallestBlock = 128;
    constexpr std::uint32_t largeBlock = 512;
    const std::uint64_t jobs =
        std::max<std::uint64_t>(1, request.n * sizeOf(request.type) / bytesPerRound);
    std::uint32_t threads = smallestBlock;
    if (request.block) {
        threads = static_cast<std::uint32_t>(request.block->count());
    } else if (jobs <= largeBlock) {
        threads = std::max<std::uint32_t>(smallestBlock, roundUp(jobs, lanesPerWarp));
    } else if (jobs > std::uint64_t{8} * device.sms * device.threadsPerSm) {
        threads = limits::blockThreads;
    } else {
        while (threads < largeBlock && std::uint64_t{threads} * threads < jobs) threads *= 2;
    }
    // The elements left over from whole jobs go one to a thread, and there can be 31 of them.
    const std::uint64_t wanted = divideUp(std::max<std::uint64_t>(jobs, lanesPerWarp), threads);
    return {threads, std::min(wanted, device.sms * divideUp(threads, lanesPerWarp))};
}

Dim3 automaticGrid(const Variant& variant, const Launch& launch, const GpuModel& device,
                   bool first) {
    std::uint64_t blocks =
        divideUp(launch.n, std::uint64_t{launch.threads()} * variant.elementsPerThread);
    if (variant.grid == Variant::Grid::FillsDevice)
        blocks = first ? std::min<std::uint64_t>(
                             blocks, device.residentBlocks(launch.threads(), launch.sharedBytes))
                       : 1;
    if (blocks > std::numeric_limits<std::int32_t>::max())
        throw Error(Engine::tr("That would take %1 blocks, more than a grid holds.").arg(blocks),
                    Field::Block);
    return {static_cast<std::uint32_t>(blocks)};
}

} // namespace

Launch firstLaunch(const Request& request, const GpuModel& device) {
    Launch launch;
    launch.n = request.n;
    launch.block =
        request.block.value_or(Dim3{device.isToy() ? toy::blockThreads : defaultBlockThreads});
    launch.lanes = device.lanes;
    launch.banks = device.banks;
    return launch;
}

Plan planLaunches(const Variant& variant, const Request& request, const GpuModel& device) {
    Launch launch = firstLaunch(request, device);
    launch.sharedBytes = variant.dynamicShared ? launch.threads() * sizeOf(request.type) : 0;
    if (variant.grid == Variant::Grid::Tuned) {
        const Shape shape = tunedShape(request, device);
        launch.block = request.block.value_or(Dim3{shape.threads});
        launch.grid = request.grid.value_or(Dim3{static_cast<std::uint32_t>(shape.blocks)});
    } else {
        launch.grid = request.grid ? *request.grid : automaticGrid(variant, launch, device, true);
    }

    Plan plan;
    plan.launches.push_back(launch);
    while (!variant.singleLaunch && launch.grid.count() > 1) {
        const bool chosenGrid = request.grid && plan.launches.size() == 1;
        plan.stalls = launch.grid.count() >= launch.n && !chosenGrid;
        if (plan.stalls) break;
        launch.n = launch.grid.count();
        launch.grid = automaticGrid(variant, launch, device, false);
        plan.launches.push_back(launch);
    }
    return plan;
}

} // namespace ww
