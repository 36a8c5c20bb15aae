#pragma once

#include "cuda/sim/Register.h"
#include "cuda/trace/BlockSteps.h"
#include "cuda/trace/FlowGraph.h"

namespace ww::trace {

/// What one block did, instruction by instruction. Steps and arrows are views of it.
struct Trace {
    struct Event {
        enum class Kind : std::uint8_t {
            Compute, ///< also a branch, a fence, a vote or the use of the stack
            Access,
            Exchange, ///< a shuffle or a redux
            Arrival,  ///< at a block barrier
            Release,  ///< from one; `pc` is nowhere if no lane waited
            Exit,
        };
        static constexpr std::uint32_t none = 0xffffffff;

        Kind kind = Kind::Compute;
        std::uint8_t warp = 0;
        std::uint32_t pc = 0;
        LaneMask lanes = 0;
        std::uint32_t tick = 0;
        std::uint32_t oldestData = none; ///< when the oldest of the data that it uses was computed
        std::uint32_t movement = none;
        std::uint32_t held = none;
    };

    /// The values that an Access or an Exchange moved.
    struct Movement {
        std::uint32_t firstTransfer = 0;
        std::uint32_t transfers = 0;
        std::uint32_t omitted = 0; ///< those that there was no room for
        std::uint32_t request = Event::none;
        std::uint32_t conflicts = 0;
        bool setsFlag = false; ///< an ordered store of something that is no data
        /// Of an exchange: what the lanes gave, and when that was computed. Where lanes meet from
        /// several instructions, the first event has this for them all.
        std::uint32_t sent = Event::none;
        std::uint32_t sentTick = 0;
    };

    /// Values in registers.
    struct Held {
        struct Value {
            double number = 0;
            FlowId id = 0;
        };
        LaneMask lanes = 0;
        sim::PerLane<Value> values;
    };

    Launch launch;
    std::uint64_t block = 0;
    ElementType registerType = ElementType::I32;
    std::vector<TracedArray> arrays;
    bool truncated = false; ///< the block went on after the last event

    std::vector<Event> events;
    // Events refer to these by number.
    std::vector<Movement> movements;
    std::vector<Transfer> transfers;
    std::vector<FlowId> transferIds;
    std::vector<MemoryRequest> requests;
    std::vector<Held> held;

    /// How much of one warp's step a picture can hold.
    static constexpr std::size_t requestsPerStep = 16;
    [[nodiscard]] std::size_t loadsPerStep() const {
        return std::max<std::size_t>((1 << 13) / launch.warps(), 256);
    }
};

} // namespace ww::trace
