// The commoner instructions, a whole warp at a time. Highway builds this file for each instruction
// set, and picks one when the program runs.

#include "cuda/sim/Arithmetic.h"
#include "cuda/sim/Ordering.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cuda/sim/VectorOps.cpp"
#include <hwy/foreach_target.h>

#include "cuda/sim/VectorLanes.h"

HWY_BEFORE_NAMESPACE();
namespace ww::sim::HWY_NAMESPACE {
namespace {

using ptx::Instruction;
using ptx::Mode;
using ptx::Opcode;
using ptx::Rounding;
using ptx::Type;

/// Computes all 32 lanes, which vectorises, and keeps those that are active.
template <typename Result, typename Compute>
HWY_INLINE void forAllLanes(Register& into, LaneMask lanes, Compute compute) {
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
    put(into.low, made.low, lanes);
    if constexpr (sizeof(Result) == 8) put(into.high, made.high, lanes);
}

struct Halves {
    std::uint32_t low;
    std::uint32_t high;
};

/// The same for 64-bit integers that can be worked on as they lie, in two rows.
template <typename Compute>
HWY_INLINE void forAllHalves(Register& into, LaneMask lanes, Compute compute) {
    Register made;
    for (std::uint32_t lane = 0; lane < lanesPerWarp; ++lane) {
        const Halves value = compute(lane);
        made.low[lane] = value.low;
        made.high[lane] = value.high;
    }
    put(into.low, made.low, lanes);
    put(into.high, made.high, lanes);
}

void addWide(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const Register& a = frame[instruction.sources[0]];
    const Register& b = frame[instruction.sources[1]];
    forAllHalves(frame.result(instruction), lanes, [&](std::uint32_t lane) {
        const std::uint32_t low = a.low[lane] + b.low[lane];
        return Halves{low, a.high[lane] + b.high[lane] + (low < a.low[lane] ? 1 : 0)};
    });
}

/// The upper half of a Source that is widened to 64 bits.
template <typename Source>
HWY_INLINE std::uint32_t upperHalf(const Register& from, std::uint32_t lane) {
    if constexpr (sizeof(Source) == 8) return from.high[lane];
    return std::is_signed_v<Source> ? from.as<std::int32_t>(lane) >> 31 : 0;
}

template <typename Source> void widen(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const Register& a = frame[instruction.sources[0]];
    forAllHalves(frame.result(instruction), lanes, [&](std::uint32_t lane) {
        return Halves{a.low[lane], upperHalf<Source>(a, lane)};
    });
}

/// By 1 to 31 bits, as an index becomes an offset.
template <typename Source>
HWY_INLINE void scale(const Instruction& instruction, Frame frame, LaneMask lanes, int bits) {
    const Register& a = frame[instruction.sources[0]];
    forAllHalves(frame.result(instruction), lanes, [&](std::uint32_t lane) {
        return Halves{a.low[lane] << bits,
                      upperHalf<Source>(a, lane) << bits | a.low[lane] >> (32 - bits)};
    });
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

template <typename Wide, typename Narrow>
void multiplyWide(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const auto factor = frame[instruction.sources[1]].as<Narrow>(0);
    if (instruction.sources[1].constant && factor > 1 && (factor & (factor - 1)) == 0)
        return scale<Narrow>(instruction, frame, lanes, std::countr_zero<std::uint32_t>(factor));
    binary<Wide, Narrow, std::multiplies<>>(instruction, frame, lanes);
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

/// An amount past the width shifts everything out.
template <typename T, bool left>
void shift(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const Register& a = frame[instruction.sources[0]];
    const Row& amounts = frame[instruction.sources[1]].low;
    if (sizeof(T) == 8 && left && instruction.sources[1].constant && amounts[0] - 1 < 31)
        return scale<T>(instruction, frame, lanes, static_cast<int>(amounts[0]));
    using Result = std::conditional_t<sizeof(T) == 8, T, std::uint32_t>;
    forAllLanes<Result>(frame.result(instruction), lanes, [&](std::uint32_t lane) {
        const std::uint32_t amount = std::min<std::uint32_t>(amounts[lane], 8 * sizeof(T) - 1);
        const T kept = std::is_signed_v<T> || amount == amounts[lane] ? ~T{0} : T{0};
        return (left ? a.as<T>(lane) << amount : a.as<T>(lane) >> amount) & kept;
    });
}

/// A double's quotient of 32-bit integers is exact. By zero, GPUs give all ones.
template <typename T, bool quotient>
void divide(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const Register& a = frame[instruction.sources[0]];
    const Register& b = frame[instruction.sources[1]];
    forAllLanes<std::uint32_t>(frame.result(instruction), lanes, [&](std::uint32_t lane) {
        const double divisor = b.low[lane] == 0 ? 1 : b.as<T>(lane);
        const auto whole =
            static_cast<std::uint32_t>(static_cast<std::int64_t>(a.as<T>(lane) / divisor));
        return (quotient ? whole : a.low[lane] - whole * b.low[lane]) |
               (b.low[lane] == 0 ? ~0U : 0U);
    });
}

struct HighProduct {
    template <typename T> T operator()(T a, T b) const {
        using Wide = std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>;
        return static_cast<T>(Wide{a} * b >> 32);
    }
};

template <typename T> HWY_INLINE Ordering orderRows(const Row& a, const Row& b) {
    constexpr hn::Rebind<T, Words> tag;
    Ordering is;
    for (std::uint32_t first = 0; first < lanesPerWarp; first += lanesPerVector) {
        const auto x = hn::BitCast(tag, vectorOf(a, first));
        const auto y = hn::BitCast(tag, vectorOf(b, first));
        is.less |= lanesOf(tag, hn::Lt(x, y), first);
        is.equal |= lanesOf(tag, hn::Eq(x, y), first);
        is.greater |= lanesOf(tag, hn::Gt(x, y), first);
    }
    return is;
}

/// Of `wide` integers, T is the upper half.
template <typename T, bool wide = false>
void compare(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const Register& a = frame[instruction.sources[0]];
    const Register& b = frame[instruction.sources[1]];
    Ordering is = wide ? orderRows<T>(a.high, b.high) : orderRows<T>(a.low, b.low);
    if constexpr (wide) {
        const Ordering below = orderRows<std::uint32_t>(a.low, b.low);
        is = {is.less | (is.equal & below.less), is.equal & below.equal,
              is.greater | (is.equal & below.greater)};
    }
    frame.result(instruction).setPredicate(lanes, holds(instruction.mode, is));
}

template <typename Result, typename Source>
void convert(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const Register& a = frame[instruction.sources[0]];
    forAllLanes<Result>(frame.result(instruction), lanes,
                        [&](std::uint32_t lane) { return a.as<Source>(lane); });
}

void choose(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const LaneMask first = frame.predicate(instruction.sources[2]);
    const Register& a = frame[instruction.sources[0]];
    const Register& b = frame[instruction.sources[1]];
    for (const auto half : {&Register::low, &Register::high}) {
        for (std::uint32_t at = 0; at < lanesPerWarp; at += lanesPerVector)
            put(frame.result(instruction).*half,
                hn::IfThenElse(maskOf(first, at), vectorOf(a.*half, at), vectorOf(b.*half, at)),
                lanes, at);
        if (instruction.narrowResults) break;
    }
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
std::int32_t truncatedToInt(float x) {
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
    case Opcode::Add: return binary<T, T, std::plus<>>;
    case Opcode::Sub: return binary<T, T, std::minus<>>;
    case Opcode::Mul: return plain ? binary<T, T, std::multiplies<>> : nullptr;
    case Opcode::Mad: return plain ? multiplyAdd<T> : nullptr;
    default: return nullptr;
    }
}

template <typename T> Handler extremeHandler(const Instruction& instruction) {
    if (instruction.propagatesNan || instruction.sourceCount != 2) return nullptr;
    return instruction.opcode == Opcode::Min ? binary<T, T, Extreme<true>>
                                             : binary<T, T, Extreme<false>>;
}

template <typename Unsigned> Handler integerHandler(const Instruction& instruction) {
    using Signed = std::make_signed_t<Unsigned>;
    const bool hasSign = isSigned(instruction.type);
    switch (instruction.opcode) {
    case Opcode::And: return binary<Unsigned, Unsigned, std::bit_and<>>;
    case Opcode::Or: return binary<Unsigned, Unsigned, std::bit_or<>>;
    case Opcode::Xor: return binary<Unsigned, Unsigned, std::bit_xor<>>;
    case Opcode::Not: return unary<Unsigned, Unsigned, inverted<Unsigned>>;
    case Opcode::Neg: return unary<Unsigned, Unsigned, negated<Unsigned>>;
    case Opcode::Min:
    case Opcode::Max:
        return hasSign ? extremeHandler<Signed>(instruction)
                       : extremeHandler<Unsigned>(instruction);
    case Opcode::Shl: return shift<Unsigned, true>;
    case Opcode::Shr: return hasSign ? shift<Signed, false> : shift<Unsigned, false>;
    default: return ringHandler<Unsigned>(instruction);
    }
}

template <typename T, typename Wide> Handler wordHandler(const Instruction& instruction) {
    if (instruction.opcode == Opcode::Div) return divide<T, true>;
    if (instruction.opcode == Opcode::Rem) return divide<T, false>;
    if (instruction.opcode == Opcode::Mul && instruction.mode == Mode::Wide)
        return multiplyWide<Wide, T>;
    if (instruction.opcode == Opcode::Mul && instruction.mode == Mode::Hi)
        return binary<T, T, HighProduct>;
    return integerHandler<std::uint32_t>(instruction);
}

Handler comparisonHandler(const Instruction& instruction) {
    const Type type = instruction.sourceType;
    if (instruction.resultCount != 1 || instruction.secondMode != Mode::None ||
        instruction.flushesSubnormals)
        return nullptr;
    if (!isInteger(type) || sizeOf(type) < 4) return type == Type::F32 ? compare<float> : nullptr;
    if (sizeOf(type) == 4) return isSigned(type) ? compare<std::int32_t> : compare<std::uint32_t>;
    return isSigned(type) ? compare<std::int32_t, true> : compare<std::uint32_t, true>;
}

template <typename T> Handler floatHandler(const Instruction& instruction) {
    switch (instruction.opcode) {
    case Opcode::Div: return binary<T, T, std::divides<>>;
    case Opcode::Sqrt: return unary<T, T, root<T>>;
    case Opcode::Rcp: return unary<T, T, reciprocal<T>>;
    default: return ringHandler<T>(instruction);
    }
}

Handler singleHandler(const Instruction& instruction) {
    if (instruction.opcode == Opcode::Ex2)
        return instruction.flushesSubnormals ? unary<float, float, flushedPowerOfTwo>
                                             : unary<float, float, powerOfTwo>;
    if (instruction.flushesSubnormals) return nullptr;
    if (instruction.opcode == Opcode::Mad && instruction.rounding == Rounding::Down)
        return multiplyAddRoundingDown;
    if (instruction.rounding != Rounding::Nearest) return nullptr;
    switch (instruction.opcode) {
    case Opcode::Neg: return unary<float, float, negated<float>>;
    case Opcode::Abs: return unary<float, float, magnitude<float>>;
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
        return instruction.saturates ? unary<float, float, clampedToUnit>
                                     : unary<float, float, wholeNearest>;
    if (instruction.saturates) return nullptr;
    if (is(Type::S32, Type::F32) && instruction.rounding == Rounding::Zero &&
        instruction.narrowResults)
        return unary<std::int32_t, float, truncatedToInt>;
    if (is(Type::S32, Type::F32) && instruction.rounding == Rounding::Zero)
        return unary<std::int64_t, float, truncatedToInt>;
    if (!nearest) return nullptr;
    if (is(Type::S32, Type::F32)) return unary<std::int64_t, float, roundedToInt>;
    if (is(Type::F32, Type::S32)) return convert<float, std::int32_t>;
    if (is(Type::F32, Type::U32)) return convert<float, std::uint32_t>;
    if (is(Type::F32, Type::F64)) return convert<float, double>;
    if (is(Type::F64, Type::F32)) return convert<double, float>;
    if (is(Type::F64, Type::S32)) return convert<double, std::int32_t>;
    if (is(Type::U64, Type::S32) || is(Type::S64, Type::S32)) return widen<std::int32_t>;
    const bool keepsLowerHalf = is(Type::U32, Type::U64) || is(Type::U32, Type::S64) ||
                                is(Type::U64, Type::U32) || is(Type::S64, Type::U32);
    return keepsLowerHalf ? widen<std::uint32_t> : nullptr;
}

} // namespace

Handler pickHandler(const Instruction& instruction) {
    const Type type = instruction.type;
    if (type == Type::Pred || instruction.opcode == Opcode::Pack ||
        instruction.opcode == Opcode::Unpack)
        return nullptr;
    if (instruction.opcode == Opcode::Setp) return comparisonHandler(instruction);
    if (instruction.opcode == Opcode::Selp) return choose;
    if (instruction.opcode == Opcode::Mov)
        return sizeOf(type) == 8 ? widen<std::uint64_t> : convert<std::uint32_t, std::uint32_t>;
    if (instruction.relu) return nullptr;
    if (instruction.opcode == Opcode::Cvt) return conversionHandler(instruction);
    if (instruction.saturates) return nullptr;
    if (type == Type::F32) return singleHandler(instruction);
    if (instruction.flushesSubnormals || instruction.rounding != Rounding::Nearest) return nullptr;
    if (type == Type::F64) return floatHandler<double>(instruction);
    if (!isInteger(type) || sizeOf(type) < 4) return nullptr;
    if (sizeOf(type) == 8)
        return instruction.opcode == Opcode::Add ? addWide
                                                 : integerHandler<std::uint64_t>(instruction);
    return isSigned(type) ? wordHandler<std::int32_t, std::int64_t>(instruction)
                          : wordHandler<std::uint32_t, std::uint64_t>(instruction);
}

} // namespace ww::sim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ww::sim {

HWY_EXPORT(pickHandler);
Handler vectorisedHandlerFor(const ptx::Instruction& instruction) {
    return HWY_DYNAMIC_DISPATCH(pickHandler)(instruction);
}

} // namespace ww::sim
#endif
