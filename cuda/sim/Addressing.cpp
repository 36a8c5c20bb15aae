// From the addresses in a warp's registers to bytes, with every one checked.

#include "cuda/sim/Machine.h"

#include <algorithm>
#include <utility>

namespace ww::sim {
namespace {

using ptx::Instruction;
using ptx::Space;
namespace address = ptx::address;

/// A GPU maps memory in pieces of this size, so it lets a shorter overrun pass.
constexpr std::uint64_t gpuPageBytes = 2 << 20;
/// A GPU gives a block shared memory in these units, and faults past the last.
constexpr std::uint64_t sharedUnitBytes = 128;
constexpr std::uint64_t nullPageBytes = 1 << 16;

} // namespace

Allocation* Machine::allocationNear(std::uint32_t pc, std::uint64_t pointer) {
    Allocation*& last = m_steps[pc].lastAllocation;
    if (!last || pointer - last->address >= last->bytes) last = m_device.near(pointer);
    return last;
}

void Machine::resolveEachLane(ResidentBlock& block, Warp& warp, const Path& path, const Site& site,
                              Access& access) {
    const Instruction& instruction = site.instruction;
    const Register& base = site.frame[instruction.sources[0]];
    const std::uint32_t size = instruction.accessBytes();
    const std::uint64_t displacement =
        instruction.offset +
        (instruction.frameRelative ? address::stackStart + path.frame.stackBase : 0);
    const ptx::Function& function = m_kernel.functions[path.frame.function];
    const std::uint32_t stackTop = path.frame.stackBase + function.frameBytes +
                                   (instruction.frameRelative ? function.argumentBytes : 0);

    for (const std::uint32_t lane : Lanes{site.lanes}) {
        const std::uint64_t pointer = base.bits(lane) + displacement;
        const std::uint64_t narrow = static_cast<std::uint32_t>(pointer);
        const auto fits = [&](std::uint64_t offset, std::uint64_t length) {
            return offset < length && offset + size <= length && (pointer & (size - 1)) == 0;
        };
        const Space space = address::spaceOf(instruction, pointer);
        if (space == Space::Local) {
            const std::uint64_t offset = narrow - address::stackStart;
            const auto inArray =
                static_cast<std::int64_t>(offset - path.frame.stackBase - instruction.localFirst);
            const std::int64_t room = instruction.localEnd - instruction.localFirst;
            if (room > 0 && (inArray < 0 || inArray >= room)) {
                const std::int64_t unit = sizeOf(instruction.type);
                if (Finding* finding = report(FindingKind::OutOfBounds, site, laneBit(lane)))
                    finding->evidence =
                        evidence::Overrun{actorAt(site, lane),
                                          {"", static_cast<std::int32_t>(inArray) / unit},
                                          room / unit};
                continue;
            }
            if (!fits(offset, stackTop)) {
                reportStrayAddress(site, lane, std::nullopt);
                continue;
            }
            access.local |= laneBit(lane);
            access.offsets[lane] = Warp::stackIndex(lane, offset);
            access.pointers[lane] = &warp.stack[access.offsets[lane]];
            continue;
        }

        const bool shared = space == Space::Shared;
        Allocation* const global = shared ? nullptr : allocationNear(site.pc, pointer);
        const Allocation* const allocation = shared ? sharedArrayAt(pointer) : global;
        if (!allocation) {
            reportStrayAddress(site, lane, shared ? std::nullopt : std::optional(pointer));
            continue;
        }
        const std::uint64_t offset = (shared ? narrow : pointer) - allocation->address;
        if (!fits(offset, allocation->bytes)) {
            reportBadIndex(site, lane, *allocation, static_cast<std::int64_t>(offset));
            continue;
        }
        if (global) m_device.touch(*global, offset, instruction.opcode != ptx::Opcode::Load);
        (shared ? access.shared : access.global) |= laneBit(lane);
        access.allocations[lane] = allocation;
        access.offsets[lane] = allocation->sharedOffset + offset;
        access.pointers[lane] =
            (shared ? block.shared.data() : global->data) + access.offsets[lane];
    }
}

void Machine::fault(Fault kind) {
    if (m_outcome.fault == Fault::None) m_outcome.fault = kind;
    m_aborted = m_aborted || m_options.ofProgram;
}

void Machine::reportStrayAddress(const Site& site, std::uint32_t lane,
                                 std::optional<std::uint64_t> global) {
    using Target = evidence::StrayAddress::Target;
    m_extraWork += 2;
    evidence::StrayAddress stray;
    FindingKind kind = FindingKind::OutOfBounds;
    if (global) {
        if (m_aborted) return;
        fault(Fault::IllegalAddress);
        if (*global < nullPageBytes) {
            stray.target = Target::Null;
        } else if (const auto freed = m_device.freedAt(*global)) {
            stray.target = Target::Freed;
            stray.allocation = *freed;
            kind = FindingKind::UseAfterFree;
        } else if (m_options.ofProgram && !Device::isDeviceAddress(*global)) {
            stray.target = Target::Host;
            kind = FindingKind::HostPointerOnDevice;
        }
    }
    if (Finding* finding = report(kind, site, laneBit(lane))) {
        stray.actor = actorAt(site, lane);
        finding->evidence = std::move(stray);
    }
}

void Machine::reportBadIndex(const Site& site, std::uint32_t lane, const Allocation& allocation,
                             std::int64_t offset) {
    const std::uint32_t size = site.instruction.accessBytes();
    const auto bytes = static_cast<std::int64_t>(allocation.bytes);
    const bool inside = offset >= 0 && offset + size <= bytes;
    m_extraWork += 2;
    const bool trapped =
        allocation.isShared()
            ? std::cmp_greater_equal(allocation.sharedOffset + offset,
                                     roundUp(m_context.sharedBytes, sharedUnitBytes))
            : std::cmp_greater(offset < 0 ? -offset : offset - bytes, gpuPageBytes);
    if (inside)
        fault(Fault::MisalignedAddress);
    else if (trapped)
        fault(Fault::IllegalAddress);
    Finding* finding =
        report(inside ? FindingKind::Misaligned : FindingKind::OutOfBounds, site, laneBit(lane));
    if (!finding) return;

    finding->moment->array = allocation.name;
    if (inside) {
        finding->evidence = evidence::Misalignment{actorAt(site, lane), allocation.name, offset,
                                                   size, offset % size == 0};
        return;
    }
    const std::int64_t unit = allocation.unitFor(site.instruction);
    const std::int64_t length = bytes / unit;
    const std::int64_t element =
        offset < 0 ? (offset - unit + 1) / unit : std::max(offset / unit, length);
    finding->evidence = evidence::Overrun{
        actorAt(site, lane), {allocation.name, element}, length, allocation.sizedByLaunch};
}

} // namespace ww::sim
