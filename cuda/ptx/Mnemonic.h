#pragma once

#include "cuda/ptx/Instruction.h"

namespace ww::ptx {

/// "ld.global.v4.f32", understood.
struct Mnemonic {
    std::string_view stem;
    Instruction instruction; ///< without operands
    bool hasResult = true;
    bool carryIn = false;
    bool carryOut = false;
    bool toSpecificSpace = false; ///< cvta.to

    [[nodiscard]] bool isOfSurface() const { return stem == "suld" || stem == "sust"; }
};

/// Empty if the stem or any one modifier is unknown: nothing is ignored by accident.
std::optional<Mnemonic> readMnemonic(std::string_view text);

} // namespace ww::ptx
