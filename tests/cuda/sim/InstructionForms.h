#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ww::test {

/// A line of PTX to try on awkward operands, in a kernel of its own.
struct InstructionForm {
    std::string code;  ///< uses d, a, b, c: registers of the widths that `shape` gives
    std::string shape; ///< a letter for d, then for each operand; see InstructionForms.cpp

    [[nodiscard]] std::string ptx() const;
    /// Three for each thread; always whole warps.
    [[nodiscard]] std::vector<std::uint64_t> operands() const;
    [[nodiscard]] bool sameResult(std::uint64_t a, std::uint64_t b) const;
};

std::vector<InstructionForm> instructionForms();

} // namespace ww::test
