// Integer and bit arithmetic, one lane at a time. Operands are first widened to 64 bits.

#include "cuda/sim/Arithmetic.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ww::sim {
namespace {

using ptx::Instruction;
using ptx::Mode;
using ptx::Opcode;
using ptx::Type;
using Bits = std::uint64_t;

std::int64_t asSigned(Bits bits) { return static_cast<std::int64_t>(bits); }
Bits lowBits(std::uint32_t count) { return count >= 64 ? ~Bits{0} : (Bits{1} << count) - 1; }
std::uint32_t widthOf(Type type) { return 8 * sizeOf(type); }
bool isLess(Bits a, Bits b, Type type) {
    return isSigned(type) ? asSigned(a) < asSigned(b) : a < b;
}

Bits highProduct(Bits a, Bits b, Type type) {
    if (sizeOf(type) < 8) return a * b >> widthOf(type);
    const Bits middle =
        (a >> 32) * (b & lowBits(32)) + ((a & lowBits(32)) * (b & lowBits(32)) >> 32);
    const Bits other = (a & lowBits(32)) * (b >> 32) + (middle & lowBits(32));
    Bits high = (a >> 32) * (b >> 32) + (middle >> 32) + (other >> 32);
    if (isSigned(type)) high -= (asSigned(a) < 0 ? b : 0) + (asSigned(b) < 0 ? a : 0);
    return high;
}

Bits product(const Instruction& instruction, Bits a, Bits b) {
    return instruction.mode == Mode::Hi ? highProduct(a, b, instruction.type) : a * b;
}

Bits product24(const Instruction& instruction, Bits a, Bits b) {
    const auto narrow = [&](Bits bits) {
        return isSigned(instruction.type) ? static_cast<Bits>(asSigned(bits << 40) >> 40)
                                          : bits & lowBits(24);
    };
    return narrow(a) * narrow(b) >> (instruction.mode == Mode::Hi ? 16 : 0);
}

Bits saturated(const Instruction& instruction, Bits exact) {
    using Limits = std::numeric_limits<std::int32_t>;
    if (!instruction.saturates) return exact;
    return static_cast<Bits>(
        std::clamp<std::int64_t>(asSigned(exact), Limits::min(), Limits::max()));
}

// PTX leaves division by zero open; all ones is what GPUs give.
Bits divide(const Instruction& instruction, Bits a, Bits b) {
    const bool quotient = instruction.opcode == Opcode::Div;
    if (b == 0) return ~Bits{0};
    if (!isSigned(instruction.type)) return quotient ? a / b : a % b;
    if (asSigned(b) == -1) return quotient ? 0 - a : 0;
    return static_cast<Bits>(quotient ? asSigned(a) / asSigned(b) : asSigned(a) % asSigned(b));
}

Bits shiftRight(Bits a, std::uint32_t amount, Type type) {
    if (isSigned(type)) return static_cast<Bits>(asSigned(a) >> std::min(amount, 63U));
    return amount >= 64 ? 0 : a >> amount;
}

Bits funnelShift(const Instruction& instruction, Bits low, Bits high, std::uint32_t amount) {
    amount = instruction.clamps ? std::min(amount, 32U) : amount % 32;
    const Bits both = high << 32 | low;
    return instruction.mode == Mode::Left ? both << amount >> 32 : both >> amount;
}

Bits reversed(Bits a, std::uint32_t width) {
    Bits result = 0;
    for (std::uint32_t bit = 0; bit < width; ++bit) result |= ((a >> bit) & 1) << (width - 1 - bit);
    return result;
}

Bits findTopBit(const Instruction& instruction, Bits a) {
    if (isSigned(instruction.type) && asSigned(a) < 0) a = ~a;
    if (a == 0) return lowBits(32);
    const Bits position = std::bit_width(a) - 1;
    return instruction.shiftAmount ? widthOf(instruction.type) - 1 - position : position;
}

Bits extractField(Type type, Bits a, std::uint32_t start, std::uint32_t length) {
    if (length == 0) return 0;
    const Bits field = shiftRight(a, start, type) & lowBits(length);
    const bool negative = isSigned(type) && ((a >> std::min(start + length - 1, 63U)) & 1) != 0;
    return negative ? field | ~lowBits(length) : field;
}

Bits insertField(Bits field, Bits into, std::uint32_t start, std::uint32_t length) {
    if (start >= 64) return into;
    const Bits mask = lowBits(length) << start;
    return (into & ~mask) | (field << start & mask);
}

Bits permuteBytes(Bits low, Bits high, Bits selectors) {
    const Bits bytes = high << 32 | low;
    Bits result = 0;
    for (std::uint32_t k = 0; k < 4; ++k) {
        const Bits selector = (selectors >> 4 * k) & 15;
        Bits byte = (bytes >> 8 * (selector & 7)) & 0xff;
        if (selector & 8) byte = (byte & 0x80) ? 0xff : 0;
        result |= byte << 8 * k;
    }
    return result;
}

Bits lookUpLogic(Bits a, Bits b, Bits c, Bits table) {
    Bits result = 0;
    for (std::uint32_t row = 0; row < 8; ++row)
        if ((table >> row) & 1)
            result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
    return result;
}

Bits dotProduct(const Instruction& instruction, Bits a, Bits b) {
    const bool four = instruction.opcode == Opcode::Dp4a;
    const Type wide = isSigned(instruction.type) ? Type::S16 : Type::U16;
    const Type narrow = isSigned(instruction.type) ? Type::S8 : Type::U8;
    const Type second = isSigned(instruction.sourceType) ? Type::S8 : Type::U8;
    if (instruction.mode == Mode::Hi) b >>= 16;
    Bits sum = 0;
    for (std::uint32_t k = 0; k < (four ? 4 : 2); ++k)
        sum += (four ? extend(a >> 8 * k, narrow) : extend(a >> 16 * k, wide)) *
               extend(b >> 8 * k, second);
    return sum;
}

Bits findNthSet(Bits mask, Bits base, std::int32_t offset) {
    if (offset == 0) return base < 32 && ((mask >> base) & 1) ? base : lowBits(32);
    std::int64_t left = std::abs(std::int64_t{offset});
    for (Bits bit = base; bit < 32; bit += static_cast<Bits>(offset > 0 ? 1 : -1))
        if (((mask >> bit) & 1) && --left == 0) return bit;
    return lowBits(32);
}

Bits evaluateBitwise(const Instruction& instruction, const Operands& raw, Bits a, Bits b) {
    const Type type = instruction.type;
    const auto word = [&](std::size_t k) { return static_cast<std::uint32_t>(raw[k]); };
    // The 32-bit forms take a byte of each position; the 64-bit ones, on a GPU, all of it.
    const auto position = [&](std::size_t k) {
        return sizeOf(type) == 8 ? std::min(word(k), 64U) : word(k) & 0xff;
    };
    const auto bounded = [&](std::size_t k) {
        return instruction.clamps ? std::min(word(k), 32U) : word(k) % 32;
    };
    switch (instruction.opcode) {
    case Opcode::And: return a & b;
    case Opcode::Or: return a | b;
    case Opcode::Xor: return a ^ b;
    case Opcode::Not: return ~a;
    case Opcode::Cnot: return a == 0 ? 1 : 0;
    case Opcode::Lop3: return lookUpLogic(a, b, raw[2], raw[3]);
    case Opcode::Shl: return word(1) >= 64 ? 0 : a << word(1);
    case Opcode::Shr: return shiftRight(a, word(1), type);
    case Opcode::Shf: return funnelShift(instruction, a, b, word(2));
    case Opcode::Popc: return std::popcount(a);
    case Opcode::Clz: return widthOf(type) - std::bit_width(a);
    case Opcode::Brev: return reversed(a, widthOf(type));
    case Opcode::Bfind: return findTopBit(instruction, a);
    case Opcode::Bfe: return extractField(type, a, position(1), position(2));
    case Opcode::Bfi: return insertField(a, b, position(2), position(3));
    case Opcode::Bmsk: return lowBits(bounded(1)) << bounded(0);
    case Opcode::Prmt: return permuteBytes(a, b, raw[2]);
    case Opcode::Fns: return findNthSet(a, b, static_cast<std::int32_t>(word(2)));
    default: return a;
    }
}

} // namespace

Bits evaluateInteger(const Instruction& instruction, const Operands& operands) {
    const Type type = instruction.type;
    const Bits a = extend(operands[0], type);
    const Bits b = extend(operands[1], type);
    const Bits c = instruction.mode == Mode::Wide ? operands[2] : extend(operands[2], type);
    switch (instruction.opcode) {
    case Opcode::Add: return saturated(instruction, a + b);
    case Opcode::Sub: return saturated(instruction, a - b);
    case Opcode::Mul: return product(instruction, a, b);
    case Opcode::Mad:
        if (!instruction.saturates) return product(instruction, a, b) + c;
        return saturated(instruction, extend(product(instruction, a, b), type) + c);
    case Opcode::Mul24: return product24(instruction, a, b);
    case Opcode::Mad24:
        return saturated(instruction, extend(product24(instruction, a, b), type) + c);
    case Opcode::Div:
    case Opcode::Rem: return divide(instruction, a, b);
    case Opcode::Abs: return asSigned(a) < 0 ? 0 - a : a;
    case Opcode::Neg: return 0 - a;
    case Opcode::Min: return isLess(a, b, type) ? a : b;
    case Opcode::Max: return isLess(a, b, type) ? b : a;
    case Opcode::Sad: return c + (isLess(a, b, type) ? b - a : a - b);
    case Opcode::Dp4a:
    case Opcode::Dp2a: return c + dotProduct(instruction, a, b);
    default: return evaluateBitwise(instruction, operands, a, b);
    }
}

WithCarry evaluateWithCarry(const Instruction& instruction, const Operands& operands) {
    const Type type = instruction.type;
    const Bits width = lowBits(widthOf(type));
    const bool multiplies = instruction.opcode == Opcode::MadCarry;
    const Bits a = width & (multiplies ? product(instruction, extend(operands[0], type),
                                                 extend(operands[1], type))
                                       : operands[0]);
    // The hardware subtracts by adding the complement, so its flag then means "no borrow".
    const bool subtracts = instruction.opcode == Opcode::SubCarry;
    const std::size_t last = multiplies ? 2 : 1;
    const Bits b = width & (subtracts ? ~operands[last] : operands[last]);
    const Bits carry =
        instruction.sourceCount > last + 1 ? operands[last + 1] & 1 : Bits{subtracts};
    const Bits sum = (a + b + carry) & width;
    return {sum, sum < a || (sum == a && carry)};
}

Bits evaluateAtomic(const Instruction& instruction, Bits old, Bits operand, Bits replacement) {
    const Type type = instruction.type;
    old = extend(old, type);
    operand = extend(operand, type);
    switch (instruction.mode) {
    case Mode::And: return old & operand;
    case Mode::Or: return old | operand;
    case Mode::Xor: return old ^ operand;
    case Mode::Exch: return operand;
    case Mode::Cas: return old == operand ? replacement : old;
    case Mode::Inc: return old >= operand ? 0 : old + 1;
    case Mode::Dec: return old == 0 || old > operand ? operand : old - 1;
    case Mode::Min: return isLess(old, operand, type) ? old : operand;
    case Mode::Max: return isLess(old, operand, type) ? operand : old;
    default: break;
    }
    if (!isFloat(type)) return old + operand;
    if (const float sum = std::bit_cast<float>(static_cast<std::uint32_t>(old)) +
                          std::bit_cast<float>(static_cast<std::uint32_t>(operand));
        type == Type::F32 && std::abs(sum) >= 0x1p-96F) // too large for a subnormal term to matter
        return std::bit_cast<std::uint32_t>(sum);
    Instruction add;
    add.opcode = Opcode::Add;
    add.type = type;
    add.sourceCount = 2;
    add.flushesSubnormals = type == Type::F32 && instruction.space != ptx::Space::Shared;
    return evaluateFloat(add, {old, operand});
}

} // namespace ww::sim
