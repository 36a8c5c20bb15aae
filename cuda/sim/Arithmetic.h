#pragma once

#include "cuda/sim/Register.h"

namespace ww::sim {

/// Runs a registers-only instruction for the given lanes.
using Handler = void (*)(const ptx::Instruction&, Frame, LaneMask);

Handler handlerFor(const ptx::Instruction& instruction);
Handler comparisonHandlerFor(const ptx::Instruction& instruction);
/// Null for a form that has none.
Handler vectorisedHandlerFor(const ptx::Instruction& instruction);

// One lane's worth of each instruction, for every form that has no vectorised handler.

using Operands = std::array<std::uint64_t, 5>;
struct WithCarry {
    std::uint64_t value;
    bool carry;
};

std::uint64_t evaluateInteger(const ptx::Instruction& instruction, const Operands& operands);
WithCarry evaluateWithCarry(const ptx::Instruction& instruction, const Operands& operands);
std::uint64_t evaluateFloat(const ptx::Instruction& instruction, const Operands& operands);
std::uint64_t evaluateConversion(const ptx::Instruction& instruction, const Operands& operands);
/// The value that an atomic leaves in memory.
std::uint64_t evaluateAtomic(const ptx::Instruction& instruction, std::uint64_t old,
                             std::uint64_t operand, std::uint64_t replacement);

} // namespace ww::sim
