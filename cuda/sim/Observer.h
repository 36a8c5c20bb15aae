#pragma once

#include "cuda/sim/Context.h"
#include "cuda/sim/LanePattern.h"

namespace ww::sim {

/// Some lanes of a warp at one instruction.
struct Site {
    const Block& block;
    const Warp& warp;
    const ptx::Instruction& instruction;
    std::uint32_t pc;
    LaneMask lanes;
    Frame frame;
    std::uint32_t firstRegister; ///< of the frame, in the warp's registers
};

/// A load, store or atomic, resolved. Masks leave out lanes whose address was bad.
struct Access {
    LaneMask shared = 0;
    LaneMask global = 0; ///< constant memory too
    LaneMask local = 0;
    LaneMask changed = 0; ///< lanes whose store or atomic left a new value

    /// Set where every lane is inside this one, as is usual. Then the next three hold.
    const Allocation* only = nullptr;
    const LanePattern* pattern = nullptr;
    std::uint64_t lowest = 0;   ///< of the offsets
    std::byte* first = nullptr; ///< the byte there
    /// Otherwise these do.
    PerLane<std::uint64_t> offsets;
    PerLane<const Allocation*> allocations;
    PerLane<std::byte*> pointers;

    [[nodiscard]] LaneMask valid() const { return shared | global | local; }
    /// Of a shared or global lane.
    [[nodiscard]] const Allocation& allocation(std::uint32_t lane) const {
        return only ? *only : *allocations[lane];
    }
    /// Bytes into the allocation, the block's shared memory, or the warp's stack.
    [[nodiscard]] std::uint64_t offsetOf(std::uint32_t lane) const {
        return only ? lowest + pattern->offsets[lane] : offsets[lane];
    }
    [[nodiscard]] std::byte* pointer(std::uint32_t lane) const {
        return only ? first + pattern->offsets[lane] : pointers[lane];
    }
    /// Calls `use` with the allocation, offset and length of each stretch that some shared or
    /// global lanes cover, each of them `bytes` wide.
    void forEachStretch(LaneMask some, std::uint32_t bytes, auto use) const {
        if (only)
            return pattern->forEachRun(some, [&](std::uint32_t from, std::uint32_t to) {
                const PerLane<std::uint32_t>& at = pattern->offsets;
                use(*only, lowest + at[from], at[to] - at[from] + bytes);
            });
        for (const std::uint32_t lane : Lanes{some}) use(*allocations[lane], offsets[lane], bytes);
    }
};

/// A shuffle, vote, match, redux or warp barrier. Lanes may meet from different instructions.
struct Exchange {
    std::span<const Site> parties;
    LaneMask lanes = 0;
    PerLane<std::uint8_t> source{}; ///< the lane that each lane of a shuffle reads
    LaneMask undefined = 0;         ///< lanes that read one which does not take part
    PerLane<std::uint64_t> sent{};
};

struct BarrierRelease {
    WarpMask warps = 0;
    bool wholeBlock = false; ///< no live warp is left out
    bool regular = false;    ///< every thread of the block came, and to the same instruction
    std::span<const std::uint32_t> pcs;
};

/// Listens to a launch. It is told only about what it asks for.
class Observer {
public:
    enum Interest : std::uint8_t {
        Nothing = 0,
        GlobalAccesses = 1, ///< those with a global lane
        OtherAccesses = 2,
        Branches = 4,
        OtherEvents = 8,
        Events = 15,
        BeforeEach = 16,
        AfterEach = 32,
        Steps = 64,
    };

    Observer() = default;
    Observer(const Observer&) = delete;
    Observer& operator=(const Observer&) = delete;
    virtual ~Observer() = default;

    /// Returns the Interest bits for this block.
    virtual unsigned blockStarted(const Block&) { return Events; }
    virtual void blockFinished(const Block&) {}

    /// Before every instruction of Options::steppedWarp. The path is not among the warp's own then.
    virtual void stepping(const Site&, const Path&) {}
    /// Around each instruction that is none of the events below.
    virtual void before(const Site&) {}
    virtual void after(const Site&) {}

    virtual void accessed(const Site&, const Access&) {}
    /// A texel that goes into a lane's sample of a texture, after before().
    virtual void sampled(const Site&, std::uint32_t /*lane*/, const Allocation&,
                         std::uint64_t /*offset*/, std::uint32_t /*bytes*/) {}
    virtual void exchanged(const Exchange&) {}
    virtual void fenced(const Site&) {}
    /// For a branch with a condition.
    virtual void branched(const Site&, LaneMask /*taken*/) {}
    virtual void arrivedAtBarrier(const Site&) {} ///< among the Branches
    virtual void barrierReleased(const Block&, const BarrierRelease&) {}
    /// `frame` is the callee's.
    virtual void called(const Site&, const CallFrame& /*frame*/) {}
    /// A lane's printf takes a value from there in the warp's stack.
    virtual void printed(const Site&, std::uint32_t /*lane*/, std::uint64_t /*stackIndex*/) {}
    virtual void exited(const Site&) {}
};

} // namespace ww::sim
