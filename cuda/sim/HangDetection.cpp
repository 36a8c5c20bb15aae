// What it means when a block can no longer get on.

#include "cuda/sim/Machine.h"

namespace ww::sim {
namespace {

using State = Path::State;

struct Culprit {
    const Warp* warp = nullptr;
    const Path* path = nullptr;
};

/// The path that says most about the cause: one that spins, else one stuck inside its warp.
Culprit culpritIn(const Block& block) {
    const auto blame = [](const Path& path) {
        if (path.state == State::AtBarrier) return 0;
        return path.state == State::AtWarpOperation ? 1 : 2;
    };
    Culprit culprit;
    for (const Warp& warp : block.warps)
        for (const Path& path : warp.paths)
            if (!culprit.path || blame(path) > blame(*culprit.path)) culprit = {&warp, &path};
    return culprit;
}

/// The branch that closes the loop around an instruction, or else itself.
const ptx::Instruction& endOfLoopAround(const ptx::Kernel& kernel, std::uint32_t pc) {
    for (const ptx::Instruction& each : std::span(kernel.code).subspan(pc))
        if (each.opcode == ptx::Opcode::Branch && each.target <= pc) return each;
    return kernel.code[pc];
}

} // namespace

void Machine::reportHang(FindingKind kind, const ResidentBlock& block,
                         std::uint64_t waitingBlocks) {
    const Culprit culprit = culpritIn(block);
    if (!culprit.path) return;
    const Path& path = *culprit.path;
    const bool waits = path.state == State::AtBarrier || path.state == State::AtWarpOperation;
    const ptx::Instruction& own = m_kernel.code[path.pc];
    const ptx::Instruction& blamed =
        waits && kind == FindingKind::Deadlock ? own : endOfLoopAround(m_kernel, path.pc);

    using Cause = evidence::Hang::Cause;
    const std::uint32_t thread = culprit.warp->thread(firstLane(path.lanes));
    const auto add = [&](FindingKind as, Cause cause) {
        Finding* finding = m_context.log.add(as, {m_kernel.placeOf(own), m_kernel.placeOf(blamed)});
        if (!finding) return;
        finding->evidence =
            evidence::Hang{cause, m_context.actor(block.rank, thread, blamed), waitingBlocks};
        finding->moment = m_context.momentOf(block, culprit.warp->threads(path.lanes));
    };
    if (blamed.neverEnds) return add(FindingKind::Deadlock, Cause::HoistedLoad);
    if (kind == FindingKind::StepLimit) return add(kind, Cause::LongLoop);
    if (path.state == State::AtBarrier) return add(kind, Cause::WaitsAtBarrier);
    if (path.state == State::AtWarpOperation) {
        add(FindingKind::BadShuffleMask, Cause::MaskNamesAbsentLanes);
        return add(kind, Cause::WaitsForLanes);
    }
    if (waitingBlocks > 0) return add(kind, Cause::QueuedBlocks);
    add(kind, m_options.schedule == Schedule::Lockstep ? Cause::SpinsInLockstep : Cause::Spins);
}

} // namespace ww::sim
