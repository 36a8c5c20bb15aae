#pragma once

#include "cuda/ptx/Instruction.h"

namespace ww::sim {

/// An IEEE 754 binary format. A double holds any of them exactly.
struct FloatFormat {
    int exponentBits;
    int fractionBits;

    /// For a pair of halves, the format of each.
    static FloatFormat of(ptx::Type type);

    [[nodiscard]] std::uint64_t signBit() const { return 1ULL << (exponentBits + fractionBits); }
    [[nodiscard]] std::uint64_t infinity() const { return signBit() - (1ULL << fractionBits); }
    [[nodiscard]] bool isSubnormal(std::uint64_t bits) const {
        return (bits & infinity()) == 0 && (bits & (signBit() - 1)) != 0;
    }
    /// Subnormals become zero of the same sign.
    [[nodiscard]] std::uint64_t flush(std::uint64_t bits) const {
        return (bits & infinity()) == 0 ? bits & signBit() : bits;
    }

    [[nodiscard]] double decode(std::uint64_t bits) const;
    [[nodiscard]] std::uint64_t encode(double value,
                                       ptx::Rounding rounding = ptx::Rounding::Nearest) const;
};

/// What a register's bits mean in a type; for a pair of halves, the lower one. An integer of more
/// than 53 bits is rounded.
double numberOf(std::uint64_t bits, ptx::Type type);
double roundToInteger(double value, ptx::Rounding rounding);

} // namespace ww::sim
