#include "cuda/trace/Recorder.h"

#include "cuda/sim/FloatFormat.h"
#include "cuda/trace/MemoryCost.h"

#include <cstring>
#include <utility>

namespace ww::trace {
namespace {

using ptx::Instruction;
using ptx::Opcode;
using ptx::Type;
using sim::Access;
using sim::Site;

constexpr std::uint64_t maxInstructions = 1 << 21;
constexpr std::size_t maxKeptTransfers = 1 << 20;
constexpr std::size_t maxKeptHeld = 1 << 16;

Type ptxTypeOf(ElementType type) {
    if (type == ElementType::I32) return Type::S32;
    return type == ElementType::F32 ? Type::F32 : Type::F64;
}

/// Compilers call every integer unsigned when they only move it; most are not.
double decode(std::uint64_t bits, Type type) {
    if (isInteger(type) && sizeOf(type) >= 4) type = sizeOf(type) == 4 ? Type::S32 : Type::S64;
    return static_cast<double>(sim::numberOf(bits, type));
}

bool onlyCopies(Opcode opcode) {
    return opcode == Opcode::Mov || opcode == Opcode::Unpack || opcode == Opcode::Pack;
}

} // namespace

Recorder::Recorder(const sim::Context& context, Provenance& flow, std::uint64_t block,
                   ElementType registerType)
    : m_context(context), m_flow(flow), m_trace{context.launch, block, registerType},
      m_registers(context.launch.warps()), m_stretches(context.launch.warps()) {}

unsigned Recorder::blockStarted(const sim::Block& block) {
    return block.rank == m_trace.block ? Events | AfterEach : Nothing;
}

/// Compilers move floats as plain bits, so bits as wide as an element are read as one.
double Recorder::valueOf(std::uint64_t bits, Type type) const {
    const Type element = ptxTypeOf(m_trace.registerType);
    return decode(bits, !isFloat(type) && sizeOf(type) == sizeOf(element) ? element : type);
}

Recorder::RegisterFacts& Recorder::factsOf(const Site& site, ptx::Operand operand) {
    std::vector<RegisterFacts>& registers = m_registers[site.warp.index];
    registers.resize(site.warp.registers.size());
    return registers[site.firstRegister + operand.index];
}

Trace::Event& Recorder::log(const Site& site, Event::Kind kind) {
    m_trace.truncated = site.block.tick > maxInstructions;
    Event event{kind, static_cast<std::uint8_t>(site.warp.index), site.pc, site.lanes,
                static_cast<std::uint32_t>(site.block.tick)};
    if (!onlyCopies(site.instruction.opcode) && site.instruction.opcode != Opcode::Shuffle)
        for (const ptx::Operand& source : site.instruction.read())
            if (!source.constant && factsOf(site, source).isData)
                event.oldestData = std::min(event.oldestData, factsOf(site, source).tick);
    return m_trace.events.emplace_back(event);
}

Trace::Movement& Recorder::logMovement(const Site& site, Event::Kind kind) {
    log(site, kind).movement = m_trace.movements.size();
    return m_trace.movements.emplace_back(
        Trace::Movement{static_cast<std::uint32_t>(m_trace.transfers.size())});
}

bool Recorder::hasRoom() const {
    return m_trace.transfers.size() < maxKeptTransfers && m_trace.held.size() < maxKeptHeld;
}

Trace::Held& Recorder::hold(const Site& site) {
    std::uint32_t& held = m_stretches[site.warp.index].held;
    if (held == Event::none) {
        held = m_trace.events.back().held = m_trace.held.size();
        m_trace.held.emplace_back();
    }
    m_trace.held[held].lanes |= site.lanes;
    return m_trace.held[held];
}

void Recorder::holdResult(const Site& site, ptx::Operand result) {
    const Type type = site.instruction.type;
    if (sizeOf(type) != sizeOf(m_trace.registerType) || type == Type::Pred || !hasRoom()) return;
    Trace::Held& held = hold(site);
    for (const std::uint32_t lane : Lanes{site.lanes})
        held.values[lane] = {valueOf(site.frame[result].bits(lane), type),
                             m_flow.inRegister(site, result, lane)};
}

void Recorder::after(const Site& site) {
    if (m_trace.truncated) return;
    const Instruction& instruction = site.instruction;
    log(site, Event::Kind::Compute);
    RegisterFacts made;
    bool fromRegisters = false;
    for (const ptx::Operand& source : instruction.read()) {
        if (source.constant) continue;
        fromRegisters = true;
        made.tick = std::max(made.tick, factsOf(site, source).tick);
        made.isData = made.isData || factsOf(site, source).isData;
        if (instruction.opcode == Opcode::Mov) made = factsOf(site, source);
    }
    if (!onlyCopies(instruction.opcode) || !fromRegisters) made.tick = site.block.tick;
    if (instruction.opcode == Opcode::Unpack && sizeOf(instruction.type) == 8)
        made.whole = instruction.sources[0];
    for (const ptx::Operand& result : instruction.written()) {
        factsOf(site, result) = made;
        made.upper = true;
    }

    // Work on a value's bits, as opposed to the value, is not worth showing.
    const bool arithmetic =
        instruction.opcode >= Opcode::Add &&
        (instruction.opcode < Opcode::And || instruction.opcode >= Opcode::Sqrt) &&
        isFloat(instruction.type) == (m_trace.registerType != ElementType::I32);
    const bool chooses = instruction.opcode == Opcode::Selp || instruction.opcode == Opcode::Mov;
    if (made.isData && (arithmetic || chooses) && !made.whole)
        holdResult(site, instruction.results[0]);
}

std::uint16_t Recorder::arrayOf(const Site& site, const Access& access, std::uint32_t lane) {
    const sim::Allocation& allocation = access.allocation(lane);
    const auto [entry, added] = m_arrayNumbers.try_emplace(&allocation, m_trace.arrays.size());
    if (!added) return entry->second;
    const Type element = ptxTypeOf(m_trace.registerType);
    Type type = site.instruction.type;
    const bool holdsData = m_flow.inMemory(site, access, lane, 0, sizeOf(type)) != 0;
    const bool couldBeElement = !isFloat(type) && sizeOf(type) == sizeOf(element);
    // A lone cell with no data in it is a counter or a flag.
    const bool counter =
        (!allocation.isShared() && !allocation.isVariable) || allocation.bytes == sizeOf(type);
    if (allocation.elementBytes != 0 || (couldBeElement && (holdsData || !counter))) type = element;
    m_arrayTypes.push_back(type);
    const ElementType floating = type == Type::F64 ? ElementType::F64 : ElementType::F32;
    m_trace.arrays.push_back(
        {allocation.name, allocation.isShared(), isFloat(type) ? floating : ElementType::I32});
    return entry->second;
}

void Recorder::addTransfer(Trace::Movement& movement, const Transfer& transfer, FlowId id) {
    m_trace.transfers.push_back(transfer);
    m_trace.transferIds.push_back(id);
    ++movement.transfers;
}

void Recorder::recordLanes(const Site& site, const Access& access, LaneMask lanes,
                           LaneMask conflicting, Trace::Movement& movement) {
    const Instruction& instruction = site.instruction;
    Transfer transfer;
    transfer.line = instruction.line;
    if (instruction.opcode != Opcode::Load)
        transfer.kind =
            instruction.opcode == Opcode::Store ? Transfer::Kind::Store : Transfer::Kind::Atomic;
    std::size_t& loads = m_stretches[site.warp.index].loads;
    const bool kept = hasRoom() && (transfer.writes() || loads < m_trace.loadsPerStep());
    for (const std::uint32_t lane : Lanes{lanes}) {
        transfer.thread = static_cast<std::uint16_t>(site.warp.thread(lane));
        transfer.array = arrayOf(site, access, lane);
        transfer.conflicting = hasLane(conflicting, lane);
        const Type type = m_arrayTypes[transfer.array];
        const std::uint32_t size = std::min(sizeOf(type), instruction.accessBytes());
        if (!kept) movement.omitted += instruction.accessBytes() / size;
        for (std::uint32_t skip = 0; kept && skip < instruction.accessBytes(); skip += size) {
            std::uint64_t bits = 0;
            std::memcpy(&bits, access.pointer(lane) + skip, size);
            transfer.index = (access.offsetOf(lane) + skip - access.allocation(lane).sharedOffset) /
                             sizeOf(type);
            transfer.value = decode(bits, size == sizeOf(type) ? type : instruction.type);
            addTransfer(movement, transfer, m_flow.inMemory(site, access, lane, skip, size));
        }
    }
    loads += movement.transfers;
}

/// Returns the lanes that are in a bank conflict.
LaneMask Recorder::recordRequest(const Site& site, const Access& access, LaneMask lanes,
                                 Trace::Movement& movement) {
    const std::uint32_t bytes = site.instruction.accessBytes();
    const bool shared = access.shared != 0;
    if (shared) lanes = access.shared;
    sim::PerLane<std::uint8_t> wavefronts{};
    const Cost cost = shared ? wavefrontsOf(m_context.launch, access, site.instruction, wavefronts)
                             : sectorsOf(access, lanes, bytes);
    movement.conflicts = shared ? cost.actual - cost.ideal : 0;

    std::size_t& kept = m_stretches[site.warp.index].requests;
    if (hasRoom() && kept < Trace::requestsPerStep * (movement.conflicts > 0 ? 2 : 1)) {
        ++kept;
        MemoryRequest request{shared,
                              site.instruction.opcode == Opcode::Store,
                              static_cast<std::uint16_t>(site.warp.index),
                              arrayOf(site, access, firstLane(lanes)),
                              site.instruction.line,
                              cost.actual,
                              cost.ideal,
                              {},
                              bytes};
        for (const std::uint32_t lane : Lanes{lanes})
            request.parts.push_back(
                {static_cast<std::uint8_t>(lane), wavefronts[lane],
                 access.offsetOf(lane) / (shared ? bankBytes : sectorBytes),
                 (access.offsetOf(lane) - access.allocation(lane).sharedOffset) /
                     sizeOf(m_arrayTypes[request.array])});
        movement.request = m_trace.requests.size();
        m_trace.requests.push_back(std::move(request));
    }
    return movement.conflicts > 0
               ? lanesInConflict(m_context.launch, access, site.instruction, wavefronts)
               : 0;
}

void Recorder::accessed(const Site& site, const Access& access) {
    if (m_trace.truncated) return;
    const Instruction& instruction = site.instruction;
    for (const ptx::Operand& result : instruction.written())
        factsOf(site, result) = {static_cast<std::uint32_t>(site.block.tick), true};

    // The stack, the parameters and the runtime's own barrier are not part of the algorithm.
    LaneMask lanes = access.shared;
    for (const std::uint32_t lane : Lanes{access.global})
        if (access.allocation(lane).kind != sim::Allocation::Kind::Internal) lanes |= laneBit(lane);
    if (lanes == 0 && access.valid() != 0) {
        log(site, Event::Kind::Compute);
        return;
    }

    Trace::Movement& movement = logMovement(site, Event::Kind::Access);
    const ptx::Operand stored = instruction.read().back();
    movement.setsFlag = instruction.isOrdered && (stored.constant || !factsOf(site, stored).isData);
    const bool isRequest = lanes != 0 && instruction.opcode != Opcode::Atomic;
    recordLanes(site, access, lanes, isRequest ? recordRequest(site, access, lanes, movement) : 0,
                movement);
    if (instruction.opcode != Opcode::Load)
        m_stretches[site.warp.index] = {};
    else if (!instruction.polls)
        holdResult(site, instruction.written().back());
}

void Recorder::exchanged(const sim::Exchange& exchange) {
    if (m_trace.truncated) return;
    const Opcode opcode = exchange.parties[0].instruction.opcode;
    if (opcode != Opcode::Shuffle && opcode != Opcode::Redux) {
        for (const Site& site : exchange.parties) after(site);
        return;
    }
    m_trace.truncated = !hasRoom();
    if (m_trace.truncated) return;

    Trace::Held sent{exchange.lanes};
    std::uint32_t sentTick = 0;
    bool upperHalf = false; // a 64-bit value moves as two shuffles, and is drawn once
    for (const Site& site : exchange.parties) {
        const ptx::Operand operand = site.instruction.sources[0];
        const RegisterFacts facts = operand.constant ? RegisterFacts{} : factsOf(site, operand);
        sentTick = std::max(sentTick, facts.tick);
        upperHalf = facts.whole && facts.upper;
        for (const std::uint32_t lane : Lanes{site.lanes})
            sent.values[lane] = {facts.whole
                                     ? valueOf(site.frame[*facts.whole].bits(lane), Type::B64)
                                     : valueOf(exchange.sent[lane], Type::B32),
                                 m_flow.sentBy(lane)};
    }

    for (const Site& site : exchange.parties) {
        m_stretches[site.warp.index] = {};
        Trace::Movement& movement = logMovement(site, Event::Kind::Exchange);
        if (&site == exchange.parties.data()) {
            movement.sent = m_trace.held.size();
            movement.sentTick = sentTick;
            m_trace.held.push_back(sent);
        }
        factsOf(site, site.instruction.results[0]) = {m_trace.events.back().tick, true};
        for (const std::uint32_t lane : Lanes{upperHalf ? 0 : site.lanes}) {
            const std::uint32_t from = opcode == Opcode::Shuffle ? exchange.source[lane] : lane;
            Transfer transfer;
            transfer.kind = Transfer::Kind::Shuffle;
            transfer.thread = static_cast<std::uint16_t>(site.warp.thread(lane));
            transfer.line = site.instruction.line;
            transfer.index = site.warp.thread(from);
            transfer.value = sent.values[from].number;
            addTransfer(movement, transfer, sent.values[from].id);
            hold(site).values[lane] = sent.values[from];
        }
        if (opcode == Opcode::Redux) holdResult(site, site.instruction.results[0]);
        m_stretches[site.warp.index] = {};
    }
}

void Recorder::arrivedAtBarrier(const Site& site) {
    if (!m_trace.truncated) log(site, Event::Kind::Arrival);
}

void Recorder::exited(const Site& site) {
    if (!m_trace.truncated) log(site, Event::Kind::Exit);
}

void Recorder::barrierReleased(const sim::Block& block, const sim::BarrierRelease& release) {
    if (m_trace.truncated) return;
    m_trace.events.push_back({.kind = Event::Kind::Release,
                              .pc = release.pcs.empty() ? ptx::nowhere : release.pcs[0],
                              .tick = static_cast<std::uint32_t>(block.tick)});
    std::ranges::fill(m_stretches, Stretch{});
}

} // namespace ww::trace
