// Floating-point arithmetic and conversions, one lane at a time.

#include "cuda/sim/Arithmetic.h"
#include "cuda/sim/FloatFormat.h"

#include <algorithm>
#include <cfenv>
#include <cmath>
#include <limits>

namespace ww::sim {
namespace {

using ptx::Instruction;
using ptx::Opcode;
using ptx::Rounding;
using ptx::Type;

template <typename T> T extreme(const Instruction& instruction, T a, T b) {
    if (instruction.propagatesNan && (std::isnan(a) || std::isnan(b))) return a + b;
    if (std::isnan(a) || std::isnan(b)) return std::isnan(a) ? b : a;
    const bool aIsLess = a == b ? std::signbit(a) : a < b; // -0 is below +0
    return aIsLess == (instruction.opcode == Opcode::Min) ? a : b;
}

template <typename T> T apply(const Instruction& instruction, T a, T b, T c) {
    switch (instruction.opcode) {
    case Opcode::Add: return a + b;
    case Opcode::Sub: return a - b;
    case Opcode::Mul: return a * b;
    case Opcode::Mad: return std::fma(a, b, c);
    case Opcode::Div: return a / b;
    case Opcode::Abs: return std::isnan(a) ? a : std::abs(a);
    case Opcode::Neg: return std::isnan(a) ? a : -a;
    case Opcode::Min:
    case Opcode::Max: return extreme(instruction, a, b);
    case Opcode::Sqrt: return std::sqrt(a);
    case Opcode::Rcp: return 1 / a;
    case Opcode::Rsqrt: return static_cast<T>(1 / std::sqrt(static_cast<double>(a)));
    case Opcode::Sin: return std::sin(a);
    case Opcode::Cos: return std::cos(a);
    case Opcode::Ex2: return std::exp2(a);
    case Opcode::Lg2: return std::log2(a);
    case Opcode::Tanh: return std::tanh(a);
    default: return a;
    }
}

template <typename T>
double applyRounded(const Instruction& instruction, const std::array<double, 3>& values) {
    // Volatile keeps the compiler from moving the arithmetic out from between the mode changes.
    const volatile T a = static_cast<T>(values[0]);
    const volatile T b = static_cast<T>(values[1]);
    const volatile T c = static_cast<T>(values[2]);
    if (instruction.rounding == Rounding::Nearest) return apply<T>(instruction, a, b, c);
    constexpr std::array modes{FE_TONEAREST, FE_TOWARDZERO, FE_DOWNWARD, FE_UPWARD};
    std::fesetround(modes.at(static_cast<std::size_t>(instruction.rounding)));
    const volatile T result = apply<T>(instruction, a, b, c);
    std::fesetround(FE_TONEAREST);
    return result;
}

std::uint64_t finish(const Instruction& instruction, double value, Rounding rounding) {
    if (instruction.saturates) value = value > 0 ? std::min(value, 1.0) : 0;
    if (instruction.relu && value <= 0) value = 0;
    const FloatFormat format = FloatFormat::of(instruction.type);
    const std::uint64_t bits = format.encode(value, rounding);
    const bool flushes = instruction.flushesSubnormals &&
                         (instruction.opcode != Opcode::Cvt || instruction.type == Type::F32);
    return flushes ? format.flush(bits) : bits;
}

std::uint64_t evaluateOne(const Instruction& instruction, const Operands& operands,
                          std::uint32_t shift) {
    const FloatFormat format = FloatFormat::of(instruction.type);
    const std::uint64_t width = format.signBit() * 2 - 1;
    if (instruction.opcode == Opcode::Copysign)
        return (operands[0] & format.signBit()) | (operands[1] & (format.signBit() - 1));
    std::array<double, 3> values{};
    for (std::size_t k = 0; k < std::min<std::size_t>(instruction.sourceCount, values.size());
         ++k) {
        const std::uint64_t bits = (operands[k] >> shift) & width;
        values[k] = format.decode(instruction.flushesSubnormals ? format.flush(bits) : bits);
    }
    // Halves are worked in double, which is exact enough to round only once, at the end.
    return finish(instruction,
                  instruction.type == Type::F32 ? applyRounded<float>(instruction, values)
                                                : applyRounded<double>(instruction, values),
                  Rounding::Nearest);
}

std::uint64_t largestOf(Type type) {
    return ~std::uint64_t{0} >> (64 - 8 * sizeOf(type) + (isSigned(type) ? 1 : 0));
}

std::uint64_t saturateToInteger(double value, Type type) {
    const double past = 2 * static_cast<double>((largestOf(type) >> 1) + 1);
    if (value >= past) return largestOf(type);
    return isSigned(type)
               ? static_cast<std::uint64_t>(static_cast<std::int64_t>(std::max(value, -past)))
               : static_cast<std::uint64_t>(std::max(value, 0.0));
}

std::uint64_t convertInteger(const Instruction& instruction, std::uint64_t bits) {
    const Type to = instruction.type;
    const bool negative = isSigned(instruction.sourceType) && static_cast<std::int64_t>(bits) < 0;
    if (isInteger(to) && !instruction.saturates) return extend(bits, to);
    if (isInteger(to) && !negative) return std::min(bits, largestOf(to));
    if (isInteger(to)) return isSigned(to) ? std::max(bits, ~largestOf(to)) : 0;

    // Rounded as an integer, since a double would round it once before.
    const std::uint64_t magnitude = negative ? 0 - bits : bits;
    const int dropped = std::max(0, static_cast<int>(std::bit_width(magnitude)) -
                                        FloatFormat::of(to).fractionBits - 1);
    const std::uint64_t unit = std::uint64_t{1} << dropped;
    const std::uint64_t rest = magnitude % unit;
    const std::uint64_t units = magnitude / unit;
    const bool away =
        instruction.rounding == Rounding::Nearest
            ? 2 * rest + units % 2 > unit
            : rest != 0 && instruction.rounding == (negative ? Rounding::Down : Rounding::Up);
    const double value = static_cast<double>(units + (away ? 1 : 0)) * static_cast<double>(unit);
    return finish(instruction, negative ? -value : value, instruction.rounding);
}

double sourceValue(const Instruction& instruction, std::uint64_t bits) {
    const Type from = instruction.sourceType;
    const bool flushes = instruction.flushesSubnormals && from == Type::F32;
    const double value = numberOf(flushes ? FloatFormat::of(from).flush(bits) : bits, from);
    return instruction.roundsToInteger ? roundToInteger(value, instruction.rounding) : value;
}

} // namespace

std::uint64_t evaluateFloat(const Instruction& instruction, const Operands& operands) {
    const std::uint64_t low = evaluateOne(instruction, operands, 0);
    return isHalfPair(instruction.type) ? low | evaluateOne(instruction, operands, 16) << 16 : low;
}

std::uint64_t evaluateConversion(const Instruction& instruction, const Operands& operands) {
    const Type to = instruction.type;
    const Type from = instruction.sourceType;
    if (isInteger(from)) return convertInteger(instruction, extend(operands[0], from));

    const double value = sourceValue(instruction, operands[0]);
    if (isInteger(to)) {
        if (!std::isnan(value)) return saturateToInteger(value, to);
        const bool wide = from == Type::F64 || sizeOf(to) == 8;
        return wide ? extend(1ULL << (8 * sizeOf(to) - 1), to) : 0;
    }
    const std::uint64_t first = finish(instruction, value, instruction.rounding);
    if (!isHalfPair(to)) return first;
    return first << 16 |
           finish(instruction, sourceValue(instruction, operands[1]), instruction.rounding);
}

} // namespace ww::sim
