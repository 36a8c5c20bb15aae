// Undefined values in registers, and what is said of them.

#include "cuda/checks/Definedness.h"

namespace ww::checks {

using ptx::Opcode;
using sim::Site;

void Definedness::Lanewise::set(std::uint32_t lane, Origin origin) {
    undefined |= laneBit(lane);
    origins[lane] = origin;
}

void Definedness::Lanewise::add(const Lanewise& other, LaneMask lanes) {
    lanes &= other.undefined & ~undefined;
    if (lanes == allLanes)
        origins = other.origins;
    else
        for (const std::uint32_t lane : Lanes{lanes}) origins[lane] = other.origins[lane];
    undefined |= lanes;
}

Definedness::Definedness(const sim::Context& context, DefinedMemory& memory,
                         std::optional<Tentative> tentative)
    : m_context(context), m_memory(memory), m_tentative(std::move(tentative)),
      m_lastShadows(context.kernel.code.size()), m_sources(1) {}

unsigned Definedness::blockStarted(const sim::Block& block) {
    BlockShadow& shadow = stateOf(m_blocks, block);
    shadow.following = shadow.sharedIsFull = false;
    shadow.shared.definedWords.assign(ByteBits::wordsFor(block.shared.size()), 0);
    shadow.shared.origins.clear();
    shadow.warps.resize(block.warps.size());
    for (const sim::Warp& warp : block.warps) {
        BlockMemory& stack = shadow.warps[warp.index].stack;
        stack.definedWords.clear();
        stack.origins.clear();
        unsetRegisters(block, warp, allLanes, {});
    }
    return Events;
}

void Definedness::follow(const sim::Block& block) {
    BlockShadow& shadow = m_blocks[block.slot];
    if (shadow.following) return;
    shadow.following = true;
    block.beforeEach.push_back(this);
    for (const sim::Warp& warp : block.warps) {
        WarpShadow& ofWarp = shadow.warps[warp.index];
        ofWarp.registers.resize(warp.registers.size());
        ofWarp.steered.undefined = 0;
        for (Lanewise& each : ofWarp.registers) each.undefined = 0;
    }
}

void Definedness::unsetRegisters(const sim::Block& block, const sim::Warp& warp, LaneMask lanes,
                                 const sim::CallFrame& frame) {
    const std::vector<std::uint32_t>& unset = m_context.kernel.functions[frame.function].maybeUnset;
    if (!unset.empty()) follow(block);
    if (!m_blocks[block.slot].following) return;
    std::vector<Lanewise>& registers = m_blocks[block.slot].warps[warp.index].registers;
    registers.resize(warp.registers.size());
    for (const std::uint32_t index : unset) {
        const Origin origin = originAt(ptx::nowhere, nullptr, 0);
        for (const std::uint32_t lane : Lanes{lanes})
            registers[frame.firstRegister + index].set(lane, origin);
    }
}

void Definedness::called(const Site& site, const sim::CallFrame& frame) {
    unsetRegisters(site.block, site.warp, site.lanes, frame);
}

Definedness::WarpShadow& Definedness::shadowOf(const Site& site) {
    return m_blocks[site.block.slot].warps[site.warp.index];
}

const Definedness::Lanewise& Definedness::shadowOf(const Site& site, ptx::Operand operand) {
    if (operand.constant || !m_blocks[site.block.slot].following) return m_defined;
    Lanewise& shadow = shadowOf(site).registers[site.firstRegister + operand.index];
    // A register that was never set has its origin where it is first read.
    const LaneMask lanes = shadow.undefined & site.lanes;
    if (lanes != 0 && m_sources[shadow.origins[firstLane(lanes)].source].pc == ptx::nowhere) {
        const Origin origin = originAt(site.pc, nullptr, lanesPerWarp);
        for (const std::uint32_t lane : Lanes{lanes}) shadow.origins[lane] = origin;
    }
    return shadow;
}

void Definedness::assign(const Site& site, ptx::Operand result, const Lanewise& value) {
    if ((value.undefined & site.lanes) != 0) follow(site.block);
    if (!m_blocks[site.block.slot].following) return;
    Lanewise& shadow = shadowOf(site).registers[site.firstRegister + result.index];
    shadow.undefined &= ~site.lanes;
    shadow.add(value, site.lanes);
}

/// Lanes where a defined zero, or a true in an `or`, gives the result whatever the other operand.
LaneMask Definedness::settledByZero(const Site& site) {
    const ptx::Instruction& instruction = site.instruction;
    LaneMask settled = 0;
    for (const ptx::Operand& operand : instruction.read().first(2)) {
        const LaneMask defined = site.lanes & ~shadowOf(site, operand).undefined;
        if (instruction.type == ptx::Type::Pred) {
            const LaneMask truth = site.frame.predicate(operand);
            settled |= defined & (instruction.opcode == Opcode::Or ? truth : ~truth);
            continue;
        }
        for (const std::uint32_t lane : Lanes{operand.constant ? laneBit(0) : defined})
            if (extend(site.frame[operand].bits(lane), instruction.type) == 0)
                settled |= operand.constant ? allLanes : laneBit(lane);
    }
    return settled;
}

void Definedness::derive(const Site& site, Lanewise& made) {
    const ptx::Instruction& instruction = site.instruction;
    const Opcode opcode = instruction.opcode;
    std::array<LaneMask, 5> counting; // the lanes in which each source has a say
    counting.fill(site.lanes);
    if (opcode == Opcode::Selp) {
        counting[0] &= site.frame.predicate(instruction.sources[2]);
        counting[1] &= ~counting[0];
    } else if (opcode == Opcode::Pack || opcode == Opcode::Prmt || opcode == Opcode::Bfi) {
        LaneMask all = site.lanes;
        for (const ptx::Operand& source : instruction.read())
            if (!source.constant || opcode == Opcode::Pack) all &= shadowOf(site, source).undefined;
        counting.fill(all);
    } else if (instruction.sourceCount >= 2 &&
               (opcode == Opcode::Mul || opcode == Opcode::Mad || opcode == Opcode::And ||
                (opcode == Opcode::Or && instruction.type == ptx::Type::Pred))) {
        counting[1] = counting[0] &= ~settledByZero(site);
    }
    for (std::size_t k = 0; k < instruction.sourceCount; ++k)
        made.add(shadowOf(site, instruction.sources[k]), counting[k]);
}

void Definedness::before(const Site& site) {
    const ptx::Instruction& instruction = site.instruction;
    Lanewise* const registers = shadowOf(site).registers.data() + site.firstRegister;
    LaneMask lanes = 0;
    if (instruction.isArithmetic())
        for (const ptx::Operand& source : instruction.read())
            if (!source.constant) lanes |= registers[source.index].undefined & site.lanes;
    Lanewise made;
    if (lanes != 0) derive(site, made);
    for (const ptx::Operand& result : instruction.written()) {
        registers[result.index].undefined &= ~site.lanes;
        registers[result.index].add(made, lanes);
    }
}

void Definedness::exchanged(const sim::Exchange& exchange) {
    const Opcode opcode = exchange.parties[0].instruction.opcode;
    if (opcode == Opcode::WarpSync) return;
    Lanewise sent;
    for (const Site& site : exchange.parties)
        sent.add(shadowOf(site, site.instruction.sources[0]), site.lanes);

    for (const Site& site : exchange.parties) {
        Lanewise received;
        for (const std::uint32_t lane :
             Lanes{(sent.undefined | exchange.undefined) != 0 ? site.lanes : 0}) {
            const LaneMask senders = opcode == Opcode::Shuffle
                                         ? laneBit(exchange.source[lane])
                                         : site.frame[site.instruction.read().back()].low[lane];
            if (hasLane(exchange.undefined, lane))
                received.set(lane, originAt(site.pc, nullptr, exchange.source[lane]));
            else if ((senders & sent.undefined) != 0)
                received.set(lane, sent.origins[firstLane(senders & sent.undefined)]);
        }
        assign(site, site.instruction.results[0], received);
        if (site.instruction.resultCount > 1) assign(site, site.instruction.results[1], m_defined);
    }
}

// Timing runs often work on memory that was never filled, and even sinf() branches. So a branch on
// such memory is a fault only through what the thread then stores, or fails to.
void Definedness::branched(const Site& site, LaneMask) {
    if (!m_blocks[site.block.slot].following) return;
    const Lanewise& condition = shadowOf(site, site.instruction.guard);
    if ((condition.undefined & site.lanes) == 0) return;
    WarpShadow& warp = shadowOf(site);
    LaneMask steered = 0;
    for (const std::uint32_t lane : Lanes{condition.undefined & site.lanes})
        if (isFromGlobalMemory(condition.origins[lane])) steered |= laneBit(lane);
    report(site, condition, site.lanes & ~steered, Use::Branch);
    steered &= ~warp.steered.undefined;
    if (steered == 0) return;
    warp.steered.add(condition, steered);
    warp.storedSince &= ~steered;
    warp.steeredAt = site.pc;
}

void Definedness::exited(const Site& site) {
    if (!m_blocks[site.block.slot].following) return;
    const WarpShadow& warp = shadowOf(site);
    const Site branch{site.block,        site.warp,  m_context.kernel.code[warp.steeredAt],
                      warp.steeredAt,    site.lanes, site.frame,
                      site.firstRegister};
    report(branch, warp.steered, site.lanes & ~warp.storedSince, Use::Branch);
}

Definedness::Origin Definedness::originAt(std::uint32_t pc, const sim::Allocation* allocation,
                                          std::uint64_t offset, const UndefinedUse* earlier) {
    const auto [entry, added] =
        m_sourceNumbers.try_emplace({pc, allocation, earlier != nullptr}, m_sources.size());
    if (added)
        m_sources.push_back({pc, allocation, earlier ? std::optional(*earlier) : std::nullopt});
    return {entry->second, offset};
}

bool Definedness::isFromGlobalMemory(Origin origin) const {
    const sim::Allocation* allocation = m_sources[origin.source].allocation;
    return allocation != nullptr && !allocation->isShared();
}

UndefinedUse Definedness::describe(const Site& site, std::uint32_t lane, Origin origin, Use use,
                                   const std::string& destination) const {
    const Source& source = m_sources[origin.source];
    const ptx::Instruction& reader =
        source.pc == ptx::nowhere ? site.instruction : m_context.kernel.code[source.pc];
    UndefinedUse made{{m_context.kernel.placeOf(reader)},
                      m_context.momentOf(site.block, {site.warp.thread(lane)})};
    evidence::UndefinedValue& value = made.evidence;
    if (source.earlier) {
        value = source.earlier->evidence;
    } else if (source.allocation) {
        made.moment.array = source.allocation->name;
        made.moment.element = source.allocation->elementAt(reader, origin.offset);
        value.element = {made.moment.array, static_cast<std::int64_t>(*made.moment.element)};
        value.inGlobalMemory = !source.allocation->isShared();
    } else if (reader.opcode == Opcode::Shuffle && origin.offset < lanesPerWarp) {
        value.fromLane = static_cast<std::uint32_t>(origin.offset);
    }
    value.use = use;
    value.user = m_context.actor(site.block.rank, site.warp.thread(lane), site.instruction);
    value.destination = destination;
    return made;
}

void Definedness::report(const Site& site, const Lanewise& value, LaneMask lanes, Use use) {
    for (const std::uint32_t lane : Lanes{value.undefined & lanes})
        describe(site, lane, value.origins[lane], use).reportTo(m_context.log);
}

} // namespace ww::checks
