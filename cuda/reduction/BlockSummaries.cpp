#include "cuda/reduction/BlockSummaries.h"

namespace ww::reduction {

unsigned BlockSummaries::blockStarted(const sim::Block& block) {
    constexpr std::uint64_t firstBlocks = 256;
    if (block.rank >= firstBlocks && block.rank != m_watched &&
        block.rank + 1 != m_prepared.launch.grid.count())
        return Nothing;
    m_blocks[block.rank].summary.block = block.rank;
    return GlobalAccesses;
}

void BlockSummaries::accessed(const sim::Site& site, const sim::Access& access) {
    if (access.global == 0) return;
    const ptx::Instruction& instruction = site.instruction;
    const ElementType type = m_prepared.type;
    auto& [summary, outputs] = m_blocks[site.block.rank];
    for (const std::uint32_t lane : Lanes{access.global}) {
        const auto is = [&](Role role) { return m_buffers.is(access.allocation(lane), role); };
        if (instruction.opcode == ptx::Opcode::Load && is(Role::In)) {
            const std::uint64_t first = access.offsetOf(lane) / sizeOf(type);
            const std::uint64_t count = divideUp(instruction.accessBytes(), sizeOf(type));
            summary.first = summary.loads == 0 ? first : std::min(summary.first, first);
            summary.last = std::max(summary.last, first + count - 1);
            summary.loads += count;
        } else if (instruction.opcode == ptx::Opcode::Load) {
            summary.collects = summary.collects ||
                               (!instruction.peeks && (is(Role::Partials) || is(Role::Scratch)));
        } else if ((is(Role::Out) || is(Role::Partials)) && !instruction.isOrdered &&
                   instruction.accessBytes() == sizeOf(type)) {
            const std::uint64_t bits = site.frame[instruction.read().back()].bits(lane);
            summary.atomic = instruction.opcode == ptx::Opcode::Atomic;
            if (summary.collects || instruction.mode == ptx::Mode::Cas)
                outputs = 0; // supersedes its own share
            summary.output = ++outputs == 1
                                 ? std::optional(readElement(
                                       type, std::bit_cast<std::array<std::byte, 8>>(bits).data()))
                                 : std::nullopt;
        }
    }
}

std::vector<BlockSummary> BlockSummaries::summaries() const {
    std::vector<BlockSummary> all;
    all.reserve(m_blocks.size());
    for (const auto& [rank, entry] : m_blocks) all.push_back(entry.summary);
    return all;
}

} // namespace ww::reduction
