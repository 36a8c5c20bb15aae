// Undefined values on their way into memory and out of it.

#include "cuda/checks/Definedness.h"

namespace ww::checks {
namespace {

constexpr std::uint64_t bytesPerOrigin = 4;

} // namespace

Definedness::BlockMemory& Definedness::blockMemoryOf(const sim::Site& site, bool shared) {
    if (shared) return m_blocks[site.block.slot].shared;
    BlockMemory& stack = shadowOf(site).stack;
    stack.definedWords.resize(ByteBits::wordsFor(site.warp.stack.size()));
    return stack;
}

inline DefinedMemory::Shadow* Definedness::shadowOf(const sim::Site& site,
                                                    const sim::Allocation* allocation) {
    auto& last = m_lastShadows[site.pc];
    if (last.first != allocation) last = {allocation, m_memory.shadowOf(allocation)};
    return last.second;
}

bool Definedness::holdsValue(const DefinedMemory::Shadow* shadow, const sim::Allocation& allocation,
                             std::uint64_t offset, std::uint32_t bytes) const {
    return !shadow || shadow->wholly || shadow->defined().any(offset, bytes) ||
           (m_tentative && m_tentative->written.holdsAny(allocation.address + offset, bytes));
}

void Definedness::barrierReleased(const sim::Block& block, const sim::BarrierRelease&) {
    BlockShadow& shadow = m_blocks[block.slot];
    shadow.sharedIsFull =
        shadow.sharedIsFull ||
        std::ranges::all_of(m_context.sharedArrays, [&](const sim::Allocation& array) {
            return ByteBits{shadow.shared.definedWords.data()}.all(array.sharedOffset, array.bytes);
        });
}

/// A quick test that settles the usual load. False means only that each lane must be looked at.
inline bool Definedness::isAllDefined(const sim::Site& site, const sim::Access& access) {
    if (!access.only) return false;
    BlockShadow& block = m_blocks[site.block.slot];
    ByteBits defined{block.shared.definedWords.data()};
    if (access.global != 0) {
        const DefinedMemory::Shadow* shadow = shadowOf(site, access.only);
        if (!shadow || shadow->wholly) return true;
        defined = shadow->defined();
    } else if (block.sharedIsFull) {
        return true;
    }
    bool all = true;
    access.forEachStretch(site.lanes, site.instruction.accessBytes(),
                          [&](const sim::Allocation& in, std::uint64_t first, std::uint64_t bytes) {
                              all = all &&
                                    (defined.all(first, bytes) ||
                                     (access.global != 0 && m_tentative &&
                                      m_tentative->written.holdsAll(in.address + first, bytes)));
                          });
    return all;
}

void Definedness::load(const sim::Site& site, const sim::Access& access, std::uint32_t element,
                       Lanewise& into) {
    const std::uint32_t size = sizeOf(site.instruction.type);
    const DefinedMemory::Shadow* shadow = shadowOf(site, access.only);
    Origin unwritten{}; // in the only allocation, to spare each lane the look-up
    for (const std::uint32_t lane : Lanes{access.valid()}) {
        const std::uint64_t offset = access.offsetOf(lane) + std::uint64_t{element} * size;
        const sim::Allocation* allocation =
            hasLane(access.local, lane) ? nullptr : &access.allocation(lane);
        Origin origin{};
        if (hasLane(access.global, lane)) {
            if (!access.only) shadow = m_memory.shadowOf(allocation);
            if (holdsValue(shadow, *allocation, offset, size)) continue;
            if (const UndefinedUse* earlier = shadow->taintAmong(offset, size))
                origin = originAt(site.pc, allocation, offset, earlier);
        } else {
            BlockMemory& memory = blockMemoryOf(site, allocation != nullptr);
            if (ByteBits{memory.definedWords.data()}.any(offset, size)) continue;
            if (offset / bytesPerOrigin < memory.origins.size())
                origin = memory.origins[offset / bytesPerOrigin];
        }
        if (origin.source == 0) {
            if (!access.only || unwritten.source == 0) unwritten = originAt(site.pc, allocation, 0);
            origin = {unwritten.source, offset};
        }
        into.set(lane, origin);
    }
}

void Definedness::store(const sim::Site& site, const sim::Access& access, std::uint32_t element,
                        const Lanewise& value, LaneMask padding) {
    const std::uint32_t size = sizeOf(site.instruction.type);
    DefinedMemory::Shadow* shadow = shadowOf(site, access.only);
    for (const std::uint32_t lane : Lanes{access.valid()}) {
        const std::uint64_t offset = access.offsetOf(lane) + std::uint64_t{element} * size;
        const bool defined = !hasLane(value.undefined, lane);
        if (!hasLane(access.global, lane)) {
            BlockMemory& memory = blockMemoryOf(site, hasLane(access.shared, lane));
            ByteBits{memory.definedWords.data()}.set(offset, size, defined);
            if (defined) continue;
            m_blocks[site.block.slot].sharedIsFull = false;
            memory.origins.resize(memory.definedWords.size() * ByteBits::perWord / bytesPerOrigin);
            std::fill_n(&memory.origins[offset / bytesPerOrigin], divideUp(size, bytesPerOrigin),
                        value.origins[lane]);
            continue;
        }
        const sim::Allocation& allocation = access.allocation(lane);
        const auto use = [&] {
            return describe(site, lane, value.origins[lane], Use::Store, allocation.name);
        };
        if (!access.only) shadow = m_memory.shadowOf(&allocation);
        if (!shadow) {
            if (!defined && !hasLane(padding, lane)) use().reportTo(m_context.log);
        } else if (m_tentative) {
            if (!defined) m_tentative->doubts.request_stop();
        } else if (defined) {
            shadow->define(offset, size);
        } else if (hasLane(padding, lane)) {
            shadow->undefine(offset, size, allocation.bytes);
        } else if (UndefinedUse* example = shadow->taint(offset, size, allocation.bytes)) {
            *example = use();
        }
    }
}

void Definedness::storeDefined(const sim::Site& site, const sim::Access& access) {
    DefinedMemory::Shadow* shadow = access.global != 0 ? shadowOf(site, access.only) : nullptr;
    BlockShadow& block = m_blocks[site.block.slot];
    if (access.global != 0 ? !shadow || shadow->wholly || m_tentative : block.sharedIsFull) return;
    access.forEachStretch(site.lanes, site.instruction.accessBytes(),
                          [&](const sim::Allocation&, std::uint64_t first, std::uint64_t bytes) {
                              if (shadow) return shadow->define(first, bytes);
                              ByteBits{block.shared.definedWords.data()}.set(first, bytes, true);
                          });
}

void Definedness::update(const sim::Site& site, const sim::Access& access) {
    const ptx::Instruction& instruction = site.instruction;
    Lanewise old;
    const bool wasDefined = isAllDefined(site, access);
    if (!wasDefined) load(site, access, 0, old);
    Lanewise now;
    now.add(shadowOf(site, instruction.read().back()), site.lanes);
    LaneMask replaced = instruction.mode == ptx::Mode::Exch ? allLanes : 0;
    if (instruction.mode == ptx::Mode::Cas && instruction.resultCount > 0) {
        for (const std::uint32_t lane : Lanes{site.lanes})
            if (site.frame.result(instruction).bits(lane) ==
                extend(site.frame[instruction.sources[1]].bits(lane), instruction.type))
                replaced |= laneBit(lane);
        now.undefined &= replaced;
    }
    now.add(old, ~replaced);
    if (m_blocks[site.block.slot].following) now.add(shadowOf(site).steered, access.global);
    if (now.undefined != 0 || !wasDefined) store(site, access, 0, now, 0);
    // Lanes may share an address, and there a defined operand must not hide an undefined one.
    if (now.undefined != 0 && now.undefined != access.valid()) {
        sim::Access undefinedLanes = access;
        for (LaneMask* lanes :
             {&undefinedLanes.shared, &undefinedLanes.global, &undefinedLanes.local})
            *lanes &= now.undefined;
        store(site, undefinedLanes, 0, now, 0);
    }
    if (instruction.resultCount > 0) assign(site, instruction.results[0], old);
}

void Definedness::accessed(const sim::Site& site, const sim::Access& access) {
    const ptx::Instruction& instruction = site.instruction;
    const bool following = m_blocks[site.block.slot].following;
    if (!following && access.only) {
        if (instruction.opcode == ptx::Opcode::Store) return storeDefined(site, access);
        if (isAllDefined(site, access)) return;
    }
    if (following) report(site, shadowOf(site, instruction.sources[0]), site.lanes, Use::Address);
    if (instruction.opcode == ptx::Opcode::Load) {
        const bool allDefined = isAllDefined(site, access);
        for (std::uint32_t k = 0; k < instruction.resultCount && (following || !allDefined); ++k) {
            Lanewise loaded;
            if (!allDefined) load(site, access, k, loaded);
            assign(site, instruction.results[k], loaded);
        }
        return;
    }

    LaneMask anyUndefined = 0;
    LaneMask allUndefined = site.lanes;
    for (const ptx::Operand& source : instruction.read().subspan(1)) {
        anyUndefined |= shadowOf(site, source).undefined & site.lanes;
        allUndefined &= shadowOf(site, source).undefined;
    }
    LaneMask steered = 0;
    if (following) {
        steered = shadowOf(site).steered.undefined & access.global;
        shadowOf(site).storedSince |= steered;
    }
    if (instruction.opcode == ptx::Opcode::Atomic) return update(site, access);
    if (access.only && (anyUndefined | steered) == 0) return storeDefined(site, access);
    for (std::uint32_t k = 0; k < instruction.elements(); ++k) {
        Lanewise value;
        value.add(shadowOf(site, instruction.sources[k + 1]), site.lanes);
        value.add(shadowOf(site).steered, steered);
        store(site, access, k, value, ~(allUndefined | steered));
    }
}

void Definedness::sampled(const sim::Site& site, std::uint32_t lane,
                          const sim::Allocation& allocation, std::uint64_t offset,
                          std::uint32_t bytes) {
    const DefinedMemory::Shadow* shadow = shadowOf(site, &allocation);
    if (holdsValue(shadow, allocation, offset, bytes)) return;
    follow(site.block);
    const Origin origin = originAt(site.pc, &allocation, offset, shadow->taintAmong(offset, bytes));
    for (const ptx::Operand& result : site.instruction.written())
        shadowOf(site).registers[site.firstRegister + result.index].set(lane, origin);
}

void Definedness::printed(const sim::Site& site, std::uint32_t lane, std::uint64_t stackIndex) {
    BlockMemory& stack = blockMemoryOf(site, false);
    if (stackIndex / bytesPerOrigin >= stack.origins.size() ||
        ByteBits{stack.definedWords.data()}.any(stackIndex, 1))
        return;
    if (const Origin origin = stack.origins[stackIndex / bytesPerOrigin]; origin.source != 0)
        describe(site, lane, origin, Use::Print).reportTo(m_context.log);
}

} // namespace ww::checks
