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
        } else if (access.lowest == access.highest) {
            values.fill(readAs<T>(access.base + access.lowest + k * sizeof(T)));
        } else if (access.consecutive && site.lanes == allLanes && instruction.resultCount == 1) {
            std::memcpy(values.data(), access.base + access.lowest, sizeof values);
        } else {
            for (std::uint32_t lane = 0; lane < lanesPerWarp; ++lane)
                values[lane] = readAs<T>(access.base + access.offset[lane] + k * sizeof(T));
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
        blend(into.high, made.high, site.lanes);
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

template <typename T> void update(const Site& site, Access& access) {
    const Instruction& instruction = site.instruction;
    for (const std::uint32_t lane : Lanes{site.lanes}) {
        T old = 0;
        if (hasLane(access.valid(), lane)) {
            old = readAs<T>(access.pointer(lane));
            const auto now = static_cast<T>(
                evaluateAtomic(instruction, old, site.frame[instruction.sources[1]].bits(lane),
                               site.frame[instruction.sources[2]].bits(lane)));
            std::memcpy(access.pointer(lane), &now, sizeof now);
            if (now != old) access.changed |= laneBit(lane);
        }
        if (instruction.resultCount > 0) site.frame.result(instruction).set(lane, old);
    }
}

template <typename T> void transfer(const Site& site, Access& access) {
    if (site.instruction.opcode == Opcode::Load) return load<T>(site, access);
    site.instruction.opcode == Opcode::Store ? store<T>(site, access) : update<T>(site, access);
}

} // namespace

void Machine::access(ResidentBlock& block, Warp& warp, const Path& path, const Site& site) {
    const Instruction& instruction = site.instruction;
    Access access;
    resolve(block, warp, path, site, access);
    m_extraWork += 1 + laneCount(site.lanes) / 3;
    switch (sizeOf(instruction.type)) {
    case 1: transfer<std::uint8_t>(site, access); break;
    case 2: transfer<std::uint16_t>(site, access); break;
    case 4: transfer<std::uint32_t>(site, access); break;
    default: transfer<std::uint64_t>(site, access); break;
    }
    if (instruction.opcode == Opcode::Store || access.changed != 0) ++m_memoryVersion;

    // Lingering between the read of a shared result and the write that follows lets a race show.
    if (m_options.order && instruction.opcode == Opcode::Load && !instruction.polls &&
        access.global != 0 && mayBeWritten(access.allocation(firstLane(access.global))))
        block.pause = m_random() % longestPause;
    for (Observer* observer : block.listeners) observer->accessed(site, access);
}

} // namespace ww::sim
