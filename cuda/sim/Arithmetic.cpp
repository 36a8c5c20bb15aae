#include "cuda/sim/Arithmetic.h"

namespace ww::sim {
namespace {

using ptx::Instruction;
using ptx::Opcode;
using ptx::Type;

void predicateLogic(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const LaneMask a = frame.predicate(instruction.sources[0]);
    const LaneMask b = frame.predicate(instruction.sources[1]);
    LaneMask truth = a;
    if (instruction.opcode == Opcode::And) truth = a & b;
    if (instruction.opcode == Opcode::Or) truth = a | b;
    if (instruction.opcode == Opcode::Xor) truth = a ^ b;
    if (instruction.opcode == Opcode::Not) truth = ~a;
    frame.result(instruction).setPredicate(lanes, truth);
}

void pack(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const std::uint32_t width = 8 * sizeOf(instruction.type) / instruction.sourceCount;
    for (const std::uint32_t lane : Lanes{lanes}) {
        std::uint64_t whole = 0;
        for (std::uint32_t k = 0; k < instruction.sourceCount; ++k)
            whole |= (frame[instruction.sources[k]].low[lane] & ((1ULL << width) - 1)) << k * width;
        frame.result(instruction).set(lane, whole);
    }
}

void unpack(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const std::uint32_t width = 8 * sizeOf(instruction.type) / instruction.resultCount;
    for (const std::uint32_t lane : Lanes{lanes}) {
        const std::uint64_t whole = frame[instruction.sources[0]].bits(lane);
        for (std::uint32_t k = 0; k < instruction.resultCount; ++k)
            frame.result(instruction, k).set(lane, (whole >> k * width) & ((1ULL << width) - 1));
    }
}

Operands operandsOf(const Instruction& instruction, Frame frame, std::uint32_t lane) {
    Operands operands{};
    for (std::uint32_t k = 0; k < instruction.sourceCount; ++k)
        operands[k] = frame[instruction.sources[k]].bits(lane);
    return operands;
}

template <auto evaluate>
void laneByLane(const Instruction& instruction, Frame frame, LaneMask lanes) {
    for (const std::uint32_t lane : Lanes{lanes})
        frame.result(instruction)
            .set(lane, evaluate(instruction, operandsOf(instruction, frame, lane)));
}

void withCarry(const Instruction& instruction, Frame frame, LaneMask lanes) {
    for (const std::uint32_t lane : Lanes{lanes}) {
        const WithCarry made = evaluateWithCarry(instruction, operandsOf(instruction, frame, lane));
        frame.result(instruction).set(lane, made.value);
        if (instruction.resultCount > 1) frame.result(instruction, 1).set(lane, made.carry ? 1 : 0);
    }
}

} // namespace

Handler handlerFor(const Instruction& instruction) {
    if (const Handler vectorised = vectorisedHandlerFor(instruction)) return vectorised;
    if (const Handler comparison = comparisonHandlerFor(instruction)) return comparison;
    if (instruction.type == Type::Pred) return predicateLogic;
    switch (instruction.opcode) {
    case Opcode::Pack: return pack;
    case Opcode::Unpack: return unpack;
    case Opcode::AddCarry:
    case Opcode::SubCarry:
    case Opcode::MadCarry: return withCarry;
    default: break;
    }
    if (instruction.opcode == Opcode::Cvt) return laneByLane<evaluateConversion>;
    return isFloat(instruction.type) ? laneByLane<evaluateFloat> : laneByLane<evaluateInteger>;
}

} // namespace ww::sim
