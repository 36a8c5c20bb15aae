#include "cuda/checks/MemoryUse.h"

namespace ww::checks {

void MemoryUseRecorder::accessed(const sim::Site& site, const sim::Access& access) {
    const ptx::Instruction& instruction = site.instruction;
    const bool loads = instruction.opcode == ptx::Opcode::Load;
    const bool strong = instruction.opcode == ptx::Opcode::Atomic || instruction.isOrdered;
    // These are how a running kernel talks to the host and to other kernels.
    if (access.global == 0 || instruction.systemScope || instruction.isStrongLoad()) return;
    if (access.only && access.only->kind == sim::Allocation::Kind::Internal) return;
    const std::uint32_t size = instruction.accessBytes();
    const auto add = [&](ByteSet& to, LaneMask lanes) {
        if (lanes == access.global && access.only &&
            (access.consecutive || access.lowest == access.highest))
            return to.add(access.only->address + access.lowest,
                          access.highest - access.lowest + size);
        std::uint64_t last = 0;
        for (const std::uint32_t lane : Lanes{lanes})
            if (const std::uint64_t at = access.allocation(lane).address + access.offset[lane];
                at != last)
                to.add(last = at, size);
    };
    if (loads) return add(use.read, access.global);
    targets.insert(&access.allocation(firstLane(access.global)));
    add(strong ? use.updated : use.written, access.global);
    if (!strong) add(use.changed, access.changed & access.global);
}

void MemoryUseRecorder::sampled(const sim::Site&, std::uint32_t, const sim::Allocation& allocation,
                                std::uint64_t offset, std::uint32_t bytes) {
    use.read.add(allocation.address + offset, bytes);
}

} // namespace ww::checks
