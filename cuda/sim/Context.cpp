#include "cuda/sim/Context.h"

#include <algorithm>

namespace ww::sim {

Context::Context(const ptx::Kernel& launched, const Launch& shape, FindingLog& findings)
    : kernel(launched), launch(shape), log(findings) {
    const auto dynamicOffset = static_cast<std::uint32_t>(roundUp(kernel.staticSharedBytes, 16));
    sharedBytes = dynamicOffset + launch.sharedBytes;
    for (const ptx::SharedArray& array : kernel.sharedArrays)
        sharedArrays.push_back(
            {.name = array.name,
             .bytes = array.dynamic ? launch.sharedBytes : array.bytes,
             .space = ptx::Space::Shared,
             .sharedOffset = array.dynamic ? dynamicOffset : array.offset,
             .sizedByLaunch = array.dynamic,
             .address = ptx::address::ofShared(sharedArrays.size(), array.offset)});
}

std::uint32_t Context::grainOf(ptx::Space space) const {
    std::uint32_t grain = 4;
    for (const ptx::Instruction& each : kernel.code)
        if (each.accessesMemory() && (each.space == space || each.space == ptx::Space::Generic))
            grain = std::min(grain, sizeOf(each.type));
    return grain;
}

evidence::Actor Context::actor(std::uint64_t block, std::uint32_t thread,
                               const ptx::Instruction& instruction) const {
    const auto axesOf = [](const Dim3& size) { return size.z > 1 ? 3 : size.y > 1 ? 2 : 1; };
    return {launch.block.coordinatesOf(thread),
            launch.grid.coordinatesOf(block),
            axesOf(launch.block),
            axesOf(launch.grid),
            kernel.placeOf(instruction),
            instruction.opcode != ptx::Opcode::Load};
}

} // namespace ww::sim
