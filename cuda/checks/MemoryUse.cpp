#include "cuda/checks/MemoryUse.h"

namespace ww::checks {

void MemoryUseRecorder::accessed(const sim::Site& site, const sim::Access& access) {
    const ptx::Instruction& instruction = site.instruction;
    const bool loads = instruction.opcode == ptx::Opcode::Load;
    const bool strong = instruction.opcode == ptx::Opcode::Atomic || instruction.isOrdered;
    // These are how a running kernel talks to the host and to other kernels.
    if (access.global == 0 || instruction.systemScope || instruction.isStrongLoad()) return;
    if (access.only && access.only->kind == sim::Allocation::Kind::Internal) return;
    if (loads && only && access.only && std::ranges::find(*only, access.only) == only->end())
        return;
    const std::uint32_t size = instruction.accessBytes();
    const auto add = [&](ByteSet::Filler& to, LaneMask lanes) {
        access.forEachStretch(lanes, size,
                              [&](const sim::Allocation& in, std::uint64_t first,
                                  std::uint64_t bytes) { to.add(in.address + first, bytes); });
    };
    if (loads) return add(m_read, access.global);
    for (const std::uint32_t lane : Lanes{access.only ? 1 : access.global})
        if (&access.allocation(lane) != m_lastTarget)
            targets.insert(m_lastTarget = &access.allocation(lane));
    add(strong ? m_updated : m_written, access.global);
    if (!strong) add(m_changed, access.changed & access.global);
}

void MemoryUseRecorder::sampled(const sim::Site&, std::uint32_t, const sim::Allocation& allocation,
                                std::uint64_t offset, std::uint32_t bytes) {
    m_read.add(allocation.address + offset, bytes);
}

} // namespace ww::checks
