#include "cuda/replay/BlockRecorder.h"

namespace ww::replay {
namespace {

constexpr std::size_t maxStops = 1 << 17;
constexpr std::size_t maxOffsets = 1 << 24;
constexpr std::uint64_t maxWrites = 1 << 22;
constexpr std::uint64_t maxValueBytes = 256 << 20;
constexpr std::uint64_t maxTicks = 1 << 26;

bool isCall(const sim::Reconvergence& reconvergence) {
    return reconvergence.pc != reconvergence.resume;
}

} // namespace

BlockRecorder::BlockRecorder(const sim::Context& context, sim::Device& device,
                             std::span<const std::byte> arguments, BlockTrace& trace)
    : m_context(context), m_device(device), m_trace(trace),
      m_variables(context, *trace.code, device, arguments) {
    const ptx::Kernel& kernel = context.kernel;
    m_nextOwnLine.assign(kernel.code.size(), ptx::nowhere);
    for (const ptx::Function& function : kernel.functions)
        for (std::uint32_t pc = function.last + 1, next = ptx::nowhere; pc-- > function.entry;)
            m_nextOwnLine[pc] = next = kernel.code[pc].ownLine ? pc : next;
}

void BlockRecorder::cutShort() {
    m_trace.truncated = true;
    throw Done();
}

unsigned BlockRecorder::blockStarted(const sim::Block& block) {
    if (block.rank != m_trace.block) return GlobalAccesses;
    m_block = &block;
    for (const auto& [address, allocation] : m_device.allocations())
        for (std::uint64_t page = 0; page * sim::Allocation::pageBytes < allocation.bytes; ++page) {
            if (allocation.touchedIn[page] % 2 == 0) continue;
            const std::uint64_t first = page * sim::Allocation::pageBytes;
            m_pagesAtStart[&allocation][page].assign(
                allocation.data + first,
                allocation.data + std::min(first + sim::Allocation::pageBytes, allocation.bytes));
        }
    return GlobalAccesses | OtherAccesses | OtherEvents | Steps;
}

void BlockRecorder::blockFinished(const sim::Block&) {
    m_trace.finished = true;
    throw Done();
}

void BlockRecorder::barrierReleased(const sim::Block&, const sim::BarrierRelease&) { ++m_interval; }

Line BlockRecorder::lineAt(const sim::Warp& warp, std::uint32_t pc, std::uint32_t lane) const {
    const std::vector<ptx::Instruction>& code = m_context.kernel.code;
    const sim::Reconvergence* innermost = nullptr;
    for (const sim::Reconvergence& each : warp.reconvergences)
        if (m_nextOwnLine[pc] == ptx::nowhere && isCall(each) && hasLane(each.expected, lane) &&
            code[each.resume - 1].ownLine &&
            (!innermost || each.frame.firstRegister > innermost->frame.firstRegister))
            innermost = &each;
    if (m_nextOwnLine[pc] != ptx::nowhere) pc = m_nextOwnLine[pc];
    const ptx::Instruction& shown = code[innermost ? innermost->resume - 1 : pc];
    return {shown.file, shown.line};
}

void BlockRecorder::stepping(const sim::Site& site, const sim::Path& path) {
    const ptx::Instruction& instruction = site.instruction;
    m_variables.arrive(site, path);
    std::uint32_t calls = 0;
    for (std::uint32_t at = path.reconvergence; at != ptx::nowhere;
         at = site.warp.reconvergences[at].parent)
        calls += isCall(site.warp.reconvergences[at]) ? 1 : 0;
    const bool enters = site.pc == m_context.kernel.functions[path.frame.function].entry;
    const Line line{instruction.file, instruction.line};
    // Each call has room for the functions that are inlined in it.
    constexpr std::uint32_t inlinedPerCall = 4;
    const std::uint32_t depth =
        calls * inlinedPerCall + std::min(m_variables.inlinedDepthAt(site.pc), inlinedPerCall - 1);
    LaneMask arriving = 0;
    for (const std::uint32_t lane : Lanes{instruction.ownLine || enters ? path.lanes : 0}) {
        std::vector<Position>& positions = m_positions[lane];
        if (enters) positions.resize(depth);
        if (!instruction.ownLine) continue;
        positions.resize(depth + 1);
        Position& position = positions.back();
        const bool comesRound =
            site.pc <= position.lastPc && site.pc >= position.firstPc; // a loop on one line
        if (position.line != line || comesRound) {
            position = {line, site.pc, site.pc, m_trace.stops.size()};
            arriving |= laneBit(lane);
        }
        position.firstPc = std::min(position.firstPc, site.pc);
        position.lastPc = site.pc;
    }
    if (arriving != 0) addStop(site, path, arriving, calls);
    if (instruction.opcode == ptx::Opcode::Barrier)
        for (const std::uint32_t lane : Lanes{path.lanes})
            for (const Position& position :
                 std::span(m_positions[lane]).last(m_positions[lane].empty() ? 0 : 1))
                if (position.line.number != 0) m_trace.stops[position.stop].hasBarrier = true;
    m_variables.execute(site);
}

void BlockRecorder::addStop(const sim::Site& site, const sim::Path& path, LaneMask arriving,
                            std::uint32_t calls) {
    if (m_trace.stops.size() == maxStops || m_variables.bytesKept() > maxValueBytes) cutShort();
    Variables::InSight sight = m_variables.look(site, path);
    std::map<Line, LaneMask> elsewhere;
    for (const sim::Path& other : site.warp.paths)
        elsewhere[lineAt(site.warp, other.pc, firstLane(other.lanes))] |= other.lanes;
    for (const sim::Reconvergence& each : site.warp.reconvergences)
        if (each.arrived != 0)
            elsewhere[lineAt(site.warp, each.resume, firstLane(each.arrived))] |= each.arrived;
    m_trace.stops.push_back({.tick = static_cast<Tick>(site.block.tick),
                             .line = {site.instruction.file, site.instruction.line},
                             .arriving = arriving,
                             .active = path.lanes,
                             .depth = calls + sight.inlinedDepth,
                             .interval = m_interval,
                             .function = sight.function,
                             .elsewhere = {elsewhere.begin(), elsewhere.end()},
                             .variables = std::move(sight.values)});
}

std::uint32_t BlockRecorder::numberOf(const sim::Allocation& allocation, ptx::Type accessed) {
    const auto [entry, added] = m_arrays.try_emplace(&allocation, m_trace.arrays.size());
    if (added)
        m_trace.arrays.push_back({.name = allocation.name,
                                  .allocation = allocation.name,
                                  .space = allocation.space,
                                  .address = allocation.address,
                                  .bytes = allocation.bytes,
                                  .element = &debuginfo::typeFor(accessed),
                                  .pagesAtStart = std::move(m_pagesAtStart[&allocation])});
    return entry->second;
}

void BlockRecorder::addTouch(const sim::Site& site, std::uint32_t array, LaneMask lanes,
                             std::uint32_t bytes) {
    Touch::Kind kind =
        site.instruction.opcode == ptx::Opcode::Store ? Touch::Kind::Store : Touch::Kind::Load;
    if (site.instruction.opcode == ptx::Opcode::Atomic) kind = Touch::Kind::Atomic;
    (kind == Touch::Kind::Load ? m_trace.arrays[array].isRead : m_trace.arrays[array].isWritten) =
        true;
    m_trace.touches.push_back({static_cast<Tick>(site.block.tick), m_interval, array, site.pc,
                               lineAt(site.warp, site.pc, firstLane(lanes)),
                               static_cast<std::uint8_t>(site.warp.index), kind,
                               static_cast<std::uint16_t>(bytes), lanes,
                               static_cast<std::uint32_t>(m_trace.offsets.size())});
}

void BlockRecorder::sampled(const sim::Site& site, std::uint32_t lane,
                            const sim::Allocation& allocation, std::uint64_t offset,
                            std::uint32_t bytes) {
    addTouch(site, numberOf(allocation, bytes < 4 ? ptx::Type::U8 : site.instruction.type),
             laneBit(lane), bytes);
    m_trace.offsets.push_back(offset);
}

void BlockRecorder::accessed(const sim::Site& site, const sim::Access& access) {
    const bool own = &site.block == m_block;
    const bool writes = site.instruction.opcode != ptx::Opcode::Load;
    if (!m_block || (!own && !writes)) return;
    if (m_trace.offsets.size() > maxOffsets || m_writes > maxWrites || m_block->tick > maxTicks)
        cutShort();
    if (own && writes) m_variables.stored(site, access, site.warp.index == m_trace.warp);
    const std::uint32_t bytes = site.instruction.accessBytes();
    for (LaneMask left = access.global | (own ? access.shared : 0); left != 0;) {
        const sim::Allocation& allocation = access.allocation(firstLane(left));
        LaneMask lanes = left;
        for (const std::uint32_t lane : Lanes{access.only ? 0 : left})
            if (&access.allocation(lane) != &allocation) lanes &= ~laneBit(lane);
        left &= ~lanes;
        if (allocation.kind == sim::Allocation::Kind::Internal) continue;
        const std::uint32_t array = numberOf(allocation, site.instruction.type);
        if (own) addTouch(site, array, lanes, bytes);
        if (writes) m_trace.arrays[array].writeTimes.push_back(static_cast<Tick>(m_block->tick));
        for (const std::uint32_t lane : Lanes{lanes}) {
            const std::uint64_t offset = access.offsetOf(lane) - allocation.sharedOffset;
            if (own) m_trace.offsets.push_back(offset);
            if (!writes) continue;
            Array::Write write{offset, static_cast<Tick>(m_block->tick),
                               static_cast<std::uint16_t>(bytes), own};
            std::copy_n(access.pointer(lane), bytes, write.value.begin());
            m_trace.arrays[array].writes.push_back(write);
            ++m_writes;
        }
    }
}

void BlockRecorder::finish() {
    for (Array& array : m_trace.arrays)
        std::ranges::stable_sort(array.writes, {}, &Array::Write::offset);
}

} // namespace ww::replay
