#pragma once

#include "cuda/ptx/Instruction.h"
#include "cuda/support/Launch.h"

namespace ww::sim {

template <typename T> using PerLane = std::array<T, lanesPerWarp>;

/// One register for all 32 lanes. The halves lie apart so that 32-bit work touches one dense row.
/// A predicate is the lane mask in low[0].
struct alignas(64) Register {
    PerLane<std::uint32_t> low;
    PerLane<std::uint32_t> high;

    [[nodiscard]] std::uint64_t bits(std::uint32_t lane) const {
        return low[lane] | std::uint64_t{high[lane]} << 32;
    }
    template <typename T> [[nodiscard]] T as(std::uint32_t lane) const {
        if constexpr (sizeof(T) == 8)
            return std::bit_cast<T>(bits(lane));
        else if constexpr (sizeof(T) == 4)
            return std::bit_cast<T>(low[lane]);
        else
            return static_cast<T>(low[lane]);
    }
    void set(std::uint32_t lane, std::uint64_t value) {
        low[lane] = static_cast<std::uint32_t>(value);
        high[lane] = static_cast<std::uint32_t>(value >> 32);
    }
    void fill(std::uint64_t value) {
        low.fill(static_cast<std::uint32_t>(value));
        high.fill(static_cast<std::uint32_t>(value >> 32));
    }
    void setPredicate(LaneMask lanes, LaneMask truth) {
        low[0] = (low[0] & ~lanes) | (truth & lanes);
    }
};

/// What an instruction's operands refer to.
struct Frame {
    Register* registers;
    const Register* constants;

    const Register& operator[](ptx::Operand operand) const {
        return (operand.constant ? constants : registers)[operand.index];
    }
    [[nodiscard]] Register& result(const ptx::Instruction& instruction, std::size_t k = 0) const {
        return registers[instruction.results[k].index];
    }
    [[nodiscard]] LaneMask predicate(ptx::Operand operand) const {
        const LaneMask truth = (*this)[operand].low[0];
        return operand.negated ? ~truth : truth;
    }
};

/// A table, because a shift by the lane number would stop a loop from vectorising.
inline constexpr PerLane<LaneMask> laneBits = [] {
    PerLane<LaneMask> bits{};
    for (std::uint32_t lane = 0; lane < lanesPerWarp; ++lane) bits[lane] = laneBit(lane);
    return bits;
}();

/// Copies the lanes of `lanes` and keeps the rest.
inline void blend(PerLane<std::uint32_t>& into, const PerLane<std::uint32_t>& from,
                  LaneMask lanes) {
    if (lanes == allLanes) {
        into = from;
        return;
    }
    const PerLane<std::uint32_t> source = from; // cannot alias `into`
    for (std::uint32_t lane = 0; lane < lanesPerWarp; ++lane) {
        const std::uint32_t keep = (laneBits[lane] & lanes) == 0 ? ~0U : 0U;
        into[lane] = (into[lane] & keep) | (source[lane] & ~keep);
    }
}

} // namespace ww::sim
