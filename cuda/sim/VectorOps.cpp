// The commoner instructions, a whole warp at a time.

#include "cuda/sim/Arithmetic.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace ww::sim {
namespace {

using ptx::Instruction;
using ptx::Mode;
using ptx::Opcode;
using ptx::Rounding;
using ptx::Type;

/// Computes all 32 lanes, which vectorises, and keeps those that are active.
template <typename Result, typename Compute>
void forAllLanes(Register& into, LaneMask lanes, Compute compute) {
    Register made;
    for (std::uint32_t lane = 0; lane < lanesPerWarp; ++lane) {
        auto value = static_cast<Result>(compute(lane));
        if constexpr (sizeof(Result) == 8) {
            made.set(lane, std::bit_cast<std::uint64_t>(value));
        } else {
            made.low[lane] = std::bit_cast<std::uint32_t>(value);
            if constexpr (std::is_floating_point_v<Result>) // the hardware has one f32 NaN
                made.low[lane] = std::isnan(value) ? 0x7fffffff : made.low[lane];
        }
    }
    blend(into.low, made.low, lanes);
    if constexpr (sizeof(Result) == 8) blend(into.high, made.high, lanes);
}

template <typename Result, typename Source, typename Function>
void binary(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const Register& a = frame[instruction.sources[0]];
    const Register& b = frame[instruction.sources[1]];
    forAllLanes<Result>(frame.result(instruction), lanes, [&](std::uint32_t lane) {
        return Function()(static_cast<Result>(a.as<Source>(lane)),
                          static_cast<Result>(b.as<Source>(lane)));
    });
}

template <typename T>
void multiplyAdd(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const Register& a = frame[instruction.sources[0]];
    const Register& b = frame[instruction.sources[1]];
    const Register& c = frame[instruction.sources[2]];
    forAllLanes<T>(frame.result(instruction), lanes, [&](std::uint32_t lane) {
        if constexpr (std::is_floating_point_v<T>)
            return std::fma(a.as<T>(lane), b.as<T>(lane), c.as<T>(lane));
        else
            return a.as<T>(lane) * b.as<T>(lane) + c.as<T>(lane);
    });
}

/// By a constant amount. One past the width shifts everything out.
template <typename T, bool left>
void shift(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const Register& a = frame[instruction.sources[0]];
    const std::uint32_t wanted = frame[instruction.sources[1]].low[0];
    const std::uint32_t amount = std::min<std::uint32_t>(wanted, 8 * sizeof(T) - 1);
    const T kept = std::is_signed_v<T> || amount == wanted ? ~T{0} : T{0};
    forAllLanes<T>(frame.result(instruction), lanes, [&](std::uint32_t lane) {
        return (left ? a.as<T>(lane) << amount : a.as<T>(lane) >> amount) & kept;
    });
}

template <typename Result, typename Source>
void convert(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const Register& a = frame[instruction.sources[0]];
    forAllLanes<Result>(frame.result(instruction), lanes,
                        [&](std::uint32_t lane) { return a.as<Source>(lane); });
}

void choose(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const LaneMask first = frame.predicate(instruction.sources[2]);
    Register made = frame[instruction.sources[1]];
    blend(made.low, frame[instruction.sources[0]].low, first);
    blend(made.high, frame[instruction.sources[0]].high, first);
    blend(frame.result(instruction).low, made.low, lanes);
    blend(frame.result(instruction).high, made.high, lanes);
}

template <typename Result, typename Source, auto compute>
void unary(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const Register& a = frame[instruction.sources[0]];
    forAllLanes<Result>(frame.result(instruction), lanes,
                        [&](std::uint32_t lane) { return compute(a.as<Source>(lane)); });
}

/// Every expf has one, and a change of the processor's rounding mode costs more than all of this.
void multiplyAddRoundingDown(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const Register& a = frame[instruction.sources[0]];
    const Register& b = frame[instruction.sources[1]];
    const Register& c = frame[instruction.sources[2]];
    forAllLanes<float>(frame.result(instruction), lanes, [&](std::uint32_t lane) {
        const double product = double{a.as<float>(lane)} * b.as<float>(lane); // exact
        const double addend = c.as<float>(lane);
        const double sum = -(-product - addend); // terms that cancel give -0
        const double part = sum - product;
        const double error = (product - (sum - part)) + (addend - part); // Knuth's two-sum
        const auto nearest = static_cast<float>(sum);
        const auto bits = std::bit_cast<std::int32_t>(nearest);
        const std::int32_t below = bits - (bits >> 31 | 1);
        return std::bit_cast<float>(nearest - sum > error ? below : bits);
    });
}

/// A NaN loses to any number, and -0 is below +0.
template <bool least> struct Extreme {
    template <typename T> T operator()(T a, T b) const {
        if constexpr (std::is_integral_v<T>) {
            return least ? std::min(a, b) : std::max(a, b);
        } else {
            const bool aIsLess = a == b ? std::signbit(a) : a < b;
            return std::isnan(b) || (!std::isnan(a) && aIsLess == least) ? a : b;
        }
    }
};

float flushed(float x) {
    return std::abs(x) < std::numeric_limits<float>::min() ? std::copysign(0.0F, x) : x;
}
float powerOfTwo(float x) { return std::exp2(x); }
float flushedPowerOfTwo(float x) { return flushed(std::exp2(x)); }
float clampedToUnit(float x) { return x > 0 ? std::min(x, 1.0F) : 0; }
float wholeNearest(float x) { return std::rint(x); }
std::int64_t truncatedToInt(float x) {
    constexpr float past = 0x1p31F;
    if (x >= past) return std::numeric_limits<std::int32_t>::max();
    return static_cast<std::int32_t>(std::isnan(x) ? 0 : std::max(x, -past));
}
std::int64_t roundedToInt(float x) { return truncatedToInt(std::rint(x)); }
template <typename T> T negated(T x) { return -x; }
template <typename T> T magnitude(T x) { return std::abs(x); }
template <typename T> T root(T x) { return std::sqrt(x); }
template <typename T> T reciprocal(T x) { return 1 / x; }
template <typename T> T inverted(T x) { return ~x; }

template <typename T> Handler ringHandler(const Instruction& instruction) {
    const bool plain = instruction.mode == Mode::None || instruction.mode == Mode::Lo;
    switch (instruction.opcode) {
    case Opcode::Add: return widest<binary<T, T, std::plus<>>>();
    case Opcode::Sub: return widest<binary<T, T, std::minus<>>>();
    case Opcode::Mul: return plain ? widest<binary<T, T, std::multiplies<>>>() : nullptr;
    case Opcode::Mad: return plain ? widest<multiplyAdd<T>>() : nullptr;
    default: return nullptr;
    }
}

template <typename T> Handler extremeHandler(const Instruction& instruction) {
    if (instruction.propagatesNan || instruction.sourceCount != 2) return nullptr;
    return instruction.opcode == Opcode::Min ? widest<binary<T, T, Extreme<true>>>()
                                             : widest<binary<T, T, Extreme<false>>>();
}

template <typename Unsigned> Handler integerHandler(const Instruction& instruction) {
    using Signed = std::make_signed_t<Unsigned>;
    const bool constantAmount = instruction.sources[1].constant;
    const bool hasSign = isSigned(instruction.type);
    switch (instruction.opcode) {
    case Opcode::And: return widest<binary<Unsigned, Unsigned, std::bit_and<>>>();
    case Opcode::Or: return widest<binary<Unsigned, Unsigned, std::bit_or<>>>();
    case Opcode::Xor: return widest<binary<Unsigned, Unsigned, std::bit_xor<>>>();
    case Opcode::Not: return widest<unary<Unsigned, Unsigned, inverted<Unsigned>>>();
    case Opcode::Neg: return widest<unary<Unsigned, Unsigned, negated<Unsigned>>>();
    case Opcode::Min:
    case Opcode::Max:
        return hasSign ? extremeHandler<Signed>(instruction)
                       : extremeHandler<Unsigned>(instruction);
    case Opcode::Shl: return constantAmount ? widest<shift<Unsigned, true>>() : nullptr;
    case Opcode::Shr:
        if (!constantAmount) return nullptr;
        return hasSign ? widest<shift<Signed, false>>() : widest<shift<Unsigned, false>>();
    default: return ringHandler<Unsigned>(instruction);
    }
}

template <typename T> Handler floatHandler(const Instruction& instruction) {
    switch (instruction.opcode) {
    case Opcode::Div: return widest<binary<T, T, std::divides<>>>();
    case Opcode::Sqrt: return widest<unary<T, T, root<T>>>();
    case Opcode::Rcp: return widest<unary<T, T, reciprocal<T>>>();
    default: return ringHandler<T>(instruction);
    }
}

Handler singleHandler(const Instruction& instruction) {
    if (instruction.opcode == Opcode::Ex2)
        return instruction.flushesSubnormals ? unary<float, float, flushedPowerOfTwo>
                                             : unary<float, float, powerOfTwo>;
    if (instruction.flushesSubnormals) return nullptr;
    if (instruction.opcode == Opcode::Mad && instruction.rounding == Rounding::Down)
        return widest<multiplyAddRoundingDown>();
    if (instruction.rounding != Rounding::Nearest) return nullptr;
    switch (instruction.opcode) {
    case Opcode::Neg: return widest<unary<float, float, negated<float>>>();
    case Opcode::Abs: return widest<unary<float, float, magnitude<float>>>();
    case Opcode::Min:
    case Opcode::Max: return extremeHandler<float>(instruction);
    default: return floatHandler<float>(instruction);
    }
}

// PTX lets a narrow integer land in a wider register, so those fill both halves.
Handler conversionHandler(const Instruction& instruction) {
    const auto is = [&](Type to, Type from) {
        return instruction.type == to && instruction.sourceType == from;
    };
    const bool nearest = instruction.rounding == Rounding::Nearest;
    if (instruction.flushesSubnormals) return nullptr;
    if (is(Type::F32, Type::F32) && instruction.saturates != instruction.roundsToInteger && nearest)
        return instruction.saturates ? widest<unary<float, float, clampedToUnit>>()
                                     : widest<unary<float, float, wholeNearest>>();
    if (instruction.saturates) return nullptr;
    if (is(Type::S32, Type::F32) && instruction.rounding == Rounding::Zero)
        return widest<unary<std::int64_t, float, truncatedToInt>>();
    if (!nearest) return nullptr;
    if (is(Type::S32, Type::F32)) return widest<unary<std::int64_t, float, roundedToInt>>();
    if (is(Type::F32, Type::S32)) return widest<convert<float, std::int32_t>>();
    if (is(Type::F32, Type::U32)) return widest<convert<float, std::uint32_t>>();
    if (is(Type::F32, Type::F64)) return widest<convert<float, double>>();
    if (is(Type::F64, Type::F32)) return widest<convert<double, float>>();
    if (is(Type::F64, Type::S32)) return widest<convert<double, std::int32_t>>();
    if (is(Type::U64, Type::S32) || is(Type::S64, Type::S32))
        return widest<convert<std::int64_t, std::int32_t>>();
    const bool keepsLowerHalf = is(Type::U32, Type::U64) || is(Type::U32, Type::S64) ||
                                is(Type::U64, Type::U32) || is(Type::S64, Type::U32);
    return keepsLowerHalf ? widest<convert<std::uint64_t, std::uint32_t>>() : nullptr;
}

} // namespace

Handler vectorisedHandlerFor(const Instruction& instruction) {
    const Type type = instruction.type;
    if (instruction.opcode == Opcode::Selp) return widest<choose>();
    if (instruction.opcode == Opcode::Mov)
        return sizeOf(type) == 8 ? widest<convert<std::uint64_t, std::uint64_t>>()
                                 : widest<convert<std::uint32_t, std::uint32_t>>();
    if (instruction.relu) return nullptr;
    if (instruction.opcode == Opcode::Cvt) return conversionHandler(instruction);
    if (instruction.saturates) return nullptr;
    if (type == Type::F32) return singleHandler(instruction);
    if (instruction.flushesSubnormals || instruction.rounding != Rounding::Nearest) return nullptr;
    if (type == Type::F64) return floatHandler<double>(instruction);
    if (instruction.opcode == Opcode::Mul && instruction.mode == Mode::Wide) {
        if (type == Type::U32)
            return widest<binary<std::uint64_t, std::uint32_t, std::multiplies<>>>();
        return type == Type::S32 ? widest<binary<std::int64_t, std::int32_t, std::multiplies<>>>()
                                 : nullptr;
    }
    if (!isInteger(type) || sizeOf(type) < 4) return nullptr;
    return sizeOf(type) == 4 ? integerHandler<std::uint32_t>(instruction)
                             : integerHandler<std::uint64_t>(instruction);
}

} // namespace ww::sim
