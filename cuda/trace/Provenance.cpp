#include "cuda/trace/Provenance.h"

#include "cuda/sim/FloatFormat.h"

#include <algorithm>
#include <utility>

namespace ww::trace {
namespace {

using ptx::Instruction;
using ptx::Mode;
using ptx::Opcode;
using sim::Access;
using sim::Site;

std::uint64_t capacityFor(const Launch& launch, bool oneBlock) {
    constexpr std::uint64_t base = 1 << 24;
    return oneBlock ? base : std::min(base + 12 * launch.n, 16 * base);
}

bool isZero(const Site& site, std::size_t source, std::uint32_t lane) {
    const ptx::Operand operand = site.instruction.sources[source];
    if (site.instruction.type == ptx::Type::Pred)
        return hasLane(site.frame.predicate(operand), lane) ==
               (site.instruction.opcode == Opcode::Or);
    return extend(site.frame[operand].bits(lane), site.instruction.type) == 0;
}

/// Whether one operand of a comparison wins outright against the other.
bool beats(const Site& site, std::size_t source, std::uint32_t lane, bool greatest) {
    const auto value = [&](std::size_t k) {
        return sim::numberOf(site.frame[site.instruction.sources[k]].bits(lane),
                             site.instruction.sourceType);
    };
    const Mode mode = site.instruction.mode;
    if (mode == Mode::Eq || mode == Mode::Ne || mode == Mode::Equ || mode == Mode::Neu)
        return false;
    return greatest ? value(source) > value(1 - source) : value(source) < value(1 - source);
}

} // namespace

Provenance::Provenance(const sim::Context& context, const Subject& subject)
    : m_context(context), m_subject(subject),
      m_graph(capacityFor(context.launch, subject.onlyBlock.has_value())),
      m_sharedGrain(context.grainOf(ptx::Space::Shared)),
      m_localGrain(context.grainOf(ptx::Space::Local)),
      m_globalGrain(context.grainOf(ptx::Space::Global)) {}

Provenance::AllocationShadow& Provenance::shadowOf(const sim::Allocation& allocation) {
    if (&allocation == m_lastAllocation) return *m_lastShadow;
    const auto [entry, added] = m_allocations.try_emplace(&allocation);
    AllocationShadow& shadow = entry->second;
    if (added) {
        shadow.isInput = std::ranges::count(m_subject.inputs, &allocation) > 0;
        shadow.grain = shadow.isInput ? allocation.elementBytes : m_globalGrain;
        shadow.cells = ZeroedArray<FlowId>(divideUp(allocation.bytes, shadow.grain));
    }
    m_lastAllocation = &allocation;
    return *(m_lastShadow = &shadow);
}

void Provenance::forget() {
    m_graph = FlowGraph(capacityFor(m_context.launch, m_subject.onlyBlock.has_value()));
    m_allocations.clear();
    m_lastAllocation = nullptr;
    m_firstReads.clear();
    m_decisive.clear();
    m_comparisons.clear();
    m_decided.clear();
}

unsigned Provenance::blockStarted(const sim::Block& block) {
    if (m_subject.onlyBlock && block.rank != *m_subject.onlyBlock) return Nothing;
    m_currentRegisters = nullptr;
    BlockShadow& shadow = stateOf(m_blocks, block);
    shadow.shared.assign(divideUp(block.shared.size(), m_sharedGrain), 0);
    shadow.warps.resize(block.warps.size());
    for (WarpShadow& warp : shadow.warps) {
        warp.stack.clear();
        for (ShadowRegister& each : warp.registers) each.carrying = 0;
    }
    return Events | BeforeEach;
}

Provenance::WarpShadow& Provenance::shadowOf(const Site& site) {
    return m_blocks[site.block.slot].warps[site.warp.index];
}

void Provenance::turnTo(const Site& site) {
    std::vector<ShadowRegister>& registers = shadowOf(site).registers;
    registers.resize(site.warp.registers.size());
    m_currentRegisters = site.warp.registers.data();
    m_currentShadows = registers.data();
}

LaneMask Provenance::followed(const Site& site, ptx::Operand operand) {
    if (operand.constant) return 0;
    return shadowOf(site, operand).carrying & site.lanes;
}

FlowId Provenance::inRegister(const Site& site, ptx::Operand operand, std::uint32_t lane) {
    if (operand.constant) return 0;
    const ShadowRegister& shadow = shadowOf(site, operand);
    return hasLane(shadow.carrying, lane) ? shadow.ids[lane] : 0;
}

void Provenance::before(const Site& site) {
    const Instruction& instruction = site.instruction;
    LaneMask lanes = 0;
    if (instruction.isArithmetic())
        for (const ptx::Operand& source : instruction.read()) lanes |= followed(site, source);
    for (const std::uint32_t lane : Lanes{lanes}) {
        std::array<FlowId, 4> ids{};
        for (std::uint32_t k = 0; k < instruction.resultCount; ++k) ids[k] = derive(site, lane, k);
        for (std::uint32_t k = 0; k < instruction.resultCount; ++k)
            shadowOf(site, instruction.results[k]).put(lane, ids[k]);
    }
    for (const ptx::Operand& result : instruction.written())
        shadowOf(site, result).carrying &= ~site.lanes | lanes;
}

/// A plain zero as the other operand, or a true one in an `or`, settles the result by itself.
FlowId Provenance::deriveProduct(const Site& site, std::uint32_t lane, Kind kind) {
    const FlowId a = inRegister(site, site.instruction.sources[0], lane);
    const FlowId b = inRegister(site, site.instruction.sources[1], lane);
    if ((a == 0 && isZero(site, 0, lane)) || (b == 0 && isZero(site, 1, lane))) return 0;
    return a == b ? a : m_graph.combine(kind, a, b);
}

FlowId Provenance::derive(const Site& site, std::uint32_t lane, std::uint32_t result) {
    const Instruction& instruction = site.instruction;
    const auto source = [&](std::size_t k) {
        return inRegister(site, instruction.sources[k], lane);
    };
    const bool wide = sizeOf(instruction.sourceType) == 8;
    switch (instruction.opcode) {
    case Opcode::Mov: return source(0);
    case Opcode::Add: return m_graph.combine(Kind::Sum, source(0), source(1));
    case Opcode::Sub: return m_graph.combine(Kind::Difference, source(0), source(1));
    case Opcode::Neg: return m_graph.combine(Kind::Difference, 0, source(0));
    case Opcode::Mul: return deriveProduct(site, lane, Kind::Sum);
    case Opcode::Mad:
        return m_graph.combine(Kind::Sum, deriveProduct(site, lane, Kind::Sum), source(2));
    case Opcode::And: return deriveProduct(site, lane, Kind::Opaque);
    case Opcode::Or:
        if (instruction.type == ptx::Type::Pred) return deriveProduct(site, lane, Kind::Opaque);
        break;
    case Opcode::Setp:
        // A value that beats a plain starting value has had no say yet: it must still get further.
        if (m_subject.seeks != Subject::Seeks::Neither && (source(0) == 0) != (source(1) == 0) &&
            beats(site, source(0) == 0 ? 1 : 0, lane, m_subject.seeks == Subject::Seeks::Greatest))
            return source(2);
        return m_graph.combine(Kind::Opaque,
                               m_graph.combine(Kind::Comparison, source(0), source(1)), source(2));
    case Opcode::Selp: {
        const bool first = hasLane(site.frame.predicate(instruction.sources[2]), lane);
        return m_graph.combine(Kind::Guarded, source(first ? 0 : 1), source(2));
    }
    case Opcode::Pack:
        if (wide && instruction.sourceCount == 2)
            return m_graph.combine(Kind::Pair, source(0), source(1));
        break;
    case Opcode::Unpack:
        return wide ? m_graph.half(source(0), 2 * result >= instruction.resultCount) : source(0);
    case Opcode::Cvt:
        if (wide && isInteger(instruction.sourceType) && sizeOf(instruction.type) < 8)
            return m_graph.half(source(0), false);
        break;
    case Opcode::Shr:
        if (wide && site.frame[instruction.sources[1]].low[lane] == 32)
            return m_graph.half(source(0), true);
        break;
    default: break;
    }
    FlowId all = 0;
    for (std::size_t k = 0; k < instruction.sourceCount; ++k)
        all = m_graph.combine(Kind::Opaque, all, source(k));
    return all;
}

std::pair<FlowId*, std::uint32_t> Provenance::cellsAt(const Site& site, const Access& access,
                                                      std::uint32_t lane) {
    const std::uint64_t offset = access.offsetOf(lane);
    const auto cell = [&](std::uint32_t grain) { return offset >> std::countr_zero(grain); };
    if (hasLane(access.shared, lane))
        return {&m_blocks[site.block.slot].shared[cell(m_sharedGrain)], m_sharedGrain};
    if (hasLane(access.global, lane)) {
        AllocationShadow& shadow = shadowOf(access.allocation(lane));
        return {&shadow.cells[cell(shadow.grain)], shadow.grain};
    }
    std::vector<FlowId>& stack = shadowOf(site).stack;
    stack.resize(site.warp.stack.size() / m_localGrain);
    return {&stack[cell(m_localGrain)], m_localGrain};
}

FlowId Provenance::inMemory(const Site& site, const Access& access, std::uint32_t lane,
                            std::uint32_t skip, std::uint32_t bytes) {
    const auto [cells, grain] = cellsAt(site, access, lane);
    const int shift = std::countr_zero(grain);
    const bool isInput = hasLane(access.global, lane) && m_lastShadow->isInput;
    std::array<FlowId, 2> halves{};
    for (std::uint32_t at = 0; at < bytes; at += grain) {
        FlowId& cell = cells[(skip + at) >> shift];
        if (isInput && cell == 0) {
            if (m_firstReads.empty() || m_firstReads.back().tick != site.block.tick ||
                m_firstReads.back().block != site.block.rank)
                m_firstReads.push_back({m_graph.size(), site.pc, site.block.rank, site.block.tick});
            cell = m_graph.input({(access.offsetOf(lane) + skip + at) >> shift,
                                  m_lastAllocation == m_subject.inputs[1]}) +
                   1;
        }
        const FlowId id = isInput ? cell - 1 : cell;
        halves[at / 4] = m_graph.combine(Kind::Opaque, halves[at / 4], id);
    }
    return bytes == 8 && grain < 8 ? m_graph.combine(Kind::Pair, halves[0], halves[1]) : halves[0];
}

void Provenance::store(const Site& site, const Access& access, std::uint32_t lane,
                       std::uint32_t skip, FlowId id) {
    const auto [cells, grain] = cellsAt(site, access, lane);
    const std::uint32_t bytes = sizeOf(site.instruction.type);
    const bool global = hasLane(access.global, lane);
    const FlowId bias = global && m_lastShadow->isInput ? 1 : 0;
    for (std::uint32_t at = 0; at < bytes; at += grain)
        cells[(skip + at) >> std::countr_zero(grain)] =
            (grain < 8 ? m_graph.half(id, at >= 4) : id) + bias;
    if (global && m_subject.onlyBlock) decide(id);
}

void Provenance::applyAtomic(const Site& site, const Access& access, std::uint32_t lane) {
    const Instruction& instruction = site.instruction;
    const std::uint32_t size = sizeOf(instruction.type);
    const FlowId old = inMemory(site, access, lane, 0, size);
    FlowId now = inRegister(site, instruction.read().back(), lane);
    if (instruction.mode == Mode::Cas) {
        const bool swapped =
            site.frame.result(instruction).bits(lane) ==
            extend(site.frame[instruction.sources[1]].bits(lane), instruction.type);
        now = swapped ? m_graph.combine(Kind::Guarded, now, old) : old;
    } else if (instruction.mode != Mode::Exch) {
        now = m_graph.combine(instruction.mode == Mode::Add ? Kind::Sum : Kind::Opaque, old, now);
    }
    store(site, access, lane, 0, now);
    if (instruction.resultCount > 0) shadowOf(site, instruction.results[0]).put(lane, old);
}

void Provenance::accessed(const Site& site, const Access& access) {
    const Instruction& instruction = site.instruction;
    for (const std::uint32_t lane : Lanes{followed(site, instruction.sources[0])})
        decide(inRegister(site, instruction.sources[0], lane));
    const std::uint32_t size = sizeOf(instruction.type);
    for (std::uint32_t k = 0; k < instruction.elements(); ++k) {
        for (const std::uint32_t lane : Lanes{access.valid()}) {
            if (instruction.opcode == Opcode::Load)
                shadowOf(site, instruction.results[k])
                    .put(lane, inMemory(site, access, lane, k * size, size));
            else if (instruction.opcode == Opcode::Store)
                store(site, access, lane, k * size,
                      inRegister(site, instruction.sources[k + 1], lane));
            else
                applyAtomic(site, access, lane);
        }
    }
    for (const std::uint32_t lane : Lanes{site.lanes & ~access.valid()})
        for (const ptx::Operand& result : instruction.written())
            shadowOf(site, result).put(lane, 0);
}

void Provenance::exchanged(const sim::Exchange& exchange) {
    const Instruction& first = exchange.parties[0].instruction;
    if (first.opcode == Opcode::WarpSync) return;
    for (const Site& site : exchange.parties)
        for (const std::uint32_t lane : Lanes{site.lanes})
            m_sent[lane] = inRegister(site, site.instruction.sources[0], lane);

    for (const Site& site : exchange.parties) {
        LaneMask members = 0;
        FlowId all = 0;
        for (const std::uint32_t lane : Lanes{site.lanes}) {
            FlowId id = 0;
            if (first.opcode == Opcode::Shuffle) {
                id = hasLane(exchange.undefined, lane) ? 0 : m_sent[exchange.source[lane]];
                if (id == 0) id = m_graph.padding();
            } else {
                const LaneMask mask =
                    site.frame[site.instruction.read().back()].low[lane] & exchange.lanes;
                if (std::exchange(members, mask) != mask) {
                    all = 0;
                    for (const std::uint32_t other : Lanes{members})
                        all = m_graph.combine(first.mode == Mode::Add ? Kind::Sum : Kind::Opaque,
                                              all, m_sent[other]);
                }
                id = all;
            }
            for (const ptx::Operand& result : site.instruction.written())
                shadowOf(site, result).put(lane, std::exchange(id, 0));
        }
    }
}

void Provenance::decide(FlowId id) {
    if (id == 0) return;
    if (m_decided.size() <= id) m_decided.resize(2 * std::size_t{id});
    if (m_decided[id]) return;
    m_decided[id] = true;
    (m_graph.kindOf(id) == Kind::Comparison ? m_comparisons : m_decisive).push_back(id);
}

void Provenance::branched(const Site& site, LaneMask) {
    for (const std::uint32_t lane : Lanes{followed(site, site.instruction.guard)})
        decide(inRegister(site, site.instruction.guard, lane));
}

std::vector<FlowId> Provenance::results() {
    std::vector<FlowId> ids;
    if (m_subject.onlyBlock) return ids;
    const sim::Allocation& output = *m_subject.output;
    const AllocationShadow& shadow = shadowOf(output);
    for (std::uint64_t offset = 0; offset < output.bytes; offset += output.elementBytes)
        ids.push_back(shadow.cells[offset / shadow.grain]);
    return ids;
}

std::vector<bool> Provenance::reached() {
    std::vector<FlowId> roots = results();
    roots.insert(roots.end(), m_decisive.begin(), m_decisive.end());
    return m_graph.reachedFrom(roots, m_comparisons);
}

const Provenance::FirstRead& Provenance::firstReadOf(FlowId input) const {
    return *std::prev(std::ranges::upper_bound(m_firstReads, input, {}, &FirstRead::firstNode));
}

} // namespace ww::trace
