// Loads, stores and atomics.

#include "cuda/sim/Machine.h"

#include <cstring>

namespace ww::sim {
namespace {

using ptx::Instruction;
using ptx::Opcode;

constexpr std::uint32_t longestPause = 16; // turns

template <typename T> T readAs(const std::byte* from) {
    T value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

template <typename T> void load(const Site& site, const Access& access) {
    const Instruction& instruction = site.instruction;
    const bool signExtends = isSigned(instruction.type);
    for (std::uint32_t k = 0; k < instruction.resultCount; ++k) {
        // The run goes on past a bad address, reading zero, so that there is a picture to show.
        PerLane<T> values;
        if (!access.only) {
            values = {};
            for (const std::uint32_t lane : Lanes{access.valid()})
                values[lane] = readAs<T>(access.pointers[lane] + k * sizeof(T));
        } else {
            for (std::uint32_t lane = 0; lane < lanesPerWarp; ++lane)
                values[lane] =
                    readAs<T>(access.first + access.pattern->offsets[lane] + k * sizeof(T));
        }
        Register made;
        for (std::uint32_t lane = 0; lane < lanesPerWarp; ++lane) {
            if constexpr (sizeof(T) == 8) {
                made.set(lane, values[lane]);
            } else {
                const auto widened = std::int32_t{static_cast<std::make_signed_t<T>>(values[lane])};
                made.low[lane] = signExtends ? static_cast<std::uint32_t>(widened) : values[lane];
                made.high[lane] = signExtends && widened < 0 ? ~0U : 0U;
            }
        }
        Register& into = site.frame.result(instruction, k);
        blend(into.low, made.low, site.lanes);
        if (!instruction.narrowResults) blend(into.high, made.high, site.lanes);
    }
}

template <typename T> void store(const Site& site, Access& access) {
    const Instruction& instruction = site.instruction;
    LaneMask changed = 0;
    for (std::uint32_t k = 0; k < instruction.elements(); ++k) {
        const Register& from = site.frame[instruction.sources[k + 1]];
        for (const std::uint32_t lane : Lanes{access.valid()}) {
            std::byte* const to = access.pointer(lane) + k * sizeof(T);
            const T value = from.as<T>(lane);
            changed |= readAs<T>(to) != value ? laneBit(lane) : 0;
            std::memcpy(to, &value, sizeof value);
        }
    }
    access.changed = changed;
}

/// Returns the old value.
template <typename T>
T update(const Instruction& instruction, std::byte* target, std::uint64_t operand,
         std::uint64_t replacement) {
    const T old = readAs<T>(target);
    const auto now =
        static_cast<T>(instruction.mode == ptx::Mode::Add && isInteger(instruction.type)
                           ? old + operand
                           : evaluateAtomic(instruction, old, operand, replacement));
    std::memcpy(target, &now, sizeof now);
    return old;
}

template <typename T>
void update(const Site& site, Access& access, std::vector<DeferredAtomic>* deferred) {
    const Instruction& instruction = site.instruction;
    const Register& operands = site.frame[instruction.sources[1]];
    const Register& replacements = site.frame[instruction.sources[2]];
    const LaneMask later = deferred ? access.global : 0;
    for (const std::uint32_t lane : Lanes{later})
        deferred->push_back({access.pointer(lane), operands.bits(lane), &instruction});
    if (!instruction.observes) access.changed = access.valid();
    for (const std::uint32_t lane : Lanes{site.lanes & ~later}) {
        std::byte* const target = hasLane(access.valid(), lane) ? access.pointer(lane) : nullptr;
        const T old =
            target ? update<T>(instruction, target, operands.bits(lane), replacements.bits(lane))
                   : 0;
        if (target && readAs<T>(target) != old) access.changed |= laneBit(lane);
        if (instruction.resultCount > 0) site.frame.result(instruction).set(lane, old);
    }
}

/// Calls `use` with an unsigned integer as wide as the type.
void withWidthOf(ptx::Type type, auto use) {
    switch (sizeOf(type)) {
    case 1: return use(std::uint8_t{});
    case 2: return use(std::uint16_t{});
    case 4: return use(std::uint32_t{});
    default: return use(std::uint64_t{});
    }
}

} // namespace

void apply(std::span<const DeferredAtomic> atomics) {
    for (const DeferredAtomic& each : atomics)
        withWidthOf(each.instruction->type, [&]<typename T>(T) {
            update<T>(*each.instruction, each.target, each.operand, 0);
        });
}

const LanePattern* Machine::findPattern(const Site& site) {
    constexpr std::size_t maxOfInstruction = 32;
    constexpr std::size_t maxInAll = 1 << 14;
    const Instruction& instruction = site.instruction;
    LanePattern& found = m_passingPattern;
    found.lanes = site.lanes;
    if (!m_vectors.describe(found, site.frame[instruction.sources[0]], instruction.accessBytes(),
                            instruction.space == ptx::Space::Shared))
        return nullptr;
    Step& step = m_steps[site.pc];
    const std::uint64_t digest =
        (std::uint64_t{found.lanes ^ found.follows << 1} << 32) + found.span + found.offsets[1];
    for (const auto& [itsDigest, known] : step.patterns)
        if (itsDigest == digest && known->lanes == found.lanes && known->offsets == found.offsets)
            return step.lastPattern = known;
    if (step.patterns.size() == maxOfInstruction || m_patterns.size() == maxInAll) return &found;
    m_patterns.push_back(found);
    m_patterns.back().number = m_patterns.size() - 1;
    step.patterns.emplace_back(digest, &m_patterns.back());
    return step.lastPattern = &m_patterns.back();
}

[[gnu::always_inline]] inline bool
Machine::resolveInOneAllocation(ResidentBlock& block, const Site& site, Access& access) {
    const Instruction& instruction = site.instruction;
    Step& step = m_steps[site.pc];
    const Register& base = site.frame[instruction.sources[0]];
    const std::uint32_t leader = firstLane(site.lanes);
    const bool narrow = instruction.space == ptx::Space::Shared;
    const LanePattern* pattern = step.lastPattern;
    if (!pattern || pattern->lanes != site.lanes ||
        !m_vectors.matches(*pattern, base, base.low[leader] - pattern->offsets[leader], narrow))
        [[unlikely]] {
        if (instruction.space == ptx::Space::Local || !(pattern = findPattern(site))) return false;
    }
    std::uint64_t lowest = (narrow ? base.low[leader] : base.bits(leader)) + instruction.offset -
                           pattern->offsets[leader];
    const ptx::Space space =
        narrow ? ptx::Space::Shared : ptx::address::spaceOf(instruction, lowest);
    if (space == ptx::Space::Local) return false;
    const bool shared = space == ptx::Space::Shared;
    if (shared) lowest = static_cast<std::uint32_t>(lowest);
    Allocation* global = step.lastAllocation;
    if (!shared && (!global || lowest - global->address >= global->bytes)) [[unlikely]]
        global = allocationNear(site.pc, lowest);
    const Allocation* const allocation = shared ? sharedArrayAt(lowest) : global;
    const std::uint64_t extent = pattern->span + step.bytes;
    if (!allocation || !allocation->holds(lowest, extent) ||
        ((lowest | pattern->offsetBits) & (step.bytes - 1)) != 0)
        return false;

    access.only = allocation;
    access.pattern = pattern;
    access.lowest = lowest - allocation->address + allocation->sharedOffset;
    if (shared) {
        access.shared = site.lanes;
        access.first = block.shared.data() + access.lowest;
        return true;
    }
    access.global = site.lanes;
    access.first = global->data + access.lowest;
    const bool writes = instruction.opcode != Opcode::Load;
    if (pattern->span <= Allocation::pageBytes) {
        m_device.touch(*global, access.lowest, writes);
        m_device.touch(*global, access.lowest + pattern->span, writes);
        return true;
    }
    pattern->forEachRun(site.lanes, [&](std::uint32_t first, std::uint32_t last) {
        m_device.touch(*global, access.offsetOf(first), writes);
        m_device.touch(*global, access.offsetOf(last), writes);
    });
    return true;
}

void Machine::access(ResidentBlock& block, Warp& warp, const Path& path, const Site& site) {
    const Instruction& instruction = site.instruction;
    Access access;
    if (!resolveInOneAllocation(block, site, access))
        resolveEachLane(block, warp, path, site, access);
    m_extraWork += 1 + laneCount(site.lanes) / 3;
    const bool words = access.only && m_steps[site.pc].movesWords;
    if (words && instruction.opcode == Opcode::Load)
        m_vectors.loadWords(*access.pattern, access.first, site.frame.result(instruction).low);
    else if (words)
        access.changed = m_vectors.storeWords(*access.pattern, access.first,
                                              site.frame[instruction.sources[1]].low);
    else
        withWidthOf(instruction.type, [&]<typename T>(T) {
            if (instruction.opcode == Opcode::Load) return load<T>(site, access);
            instruction.opcode == Opcode::Store ? store<T>(site, access)
                                                : update<T>(site, access, deferred);
        });
    if (instruction.opcode == Opcode::Store || access.changed != 0) ++m_memoryVersion;

    // Lingering between the read of a shared result and the write that follows lets a race show.
    if (m_options.order && instruction.opcode == Opcode::Load && !instruction.polls &&
        access.global != 0 && mayBeWritten(access.allocation(firstLane(access.global))))
        block.pause = m_random() % longestPause;
    for (Observer* observer : block.ofAccesses[access.global != 0 ? 1 : 0])
        observer->accessed(site, access);
}

} // namespace ww::sim
