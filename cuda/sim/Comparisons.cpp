// setp, set, slct, testp and isspacep.

#include "cuda/ptx/Kernel.h"
#include "cuda/sim/Arithmetic.h"
#include "cuda/sim/FloatFormat.h"
#include "cuda/sim/Ordering.h"

#include <cmath>

namespace ww::sim {
namespace {

using ptx::Instruction;
using ptx::Mode;
using ptx::Opcode;
using ptx::Type;

template <typename Read> Ordering orderBy(const Register& a, const Register& b, Read read) {
    LaneMask less = 0;
    LaneMask equal = 0;
    LaneMask greater = 0;
    for (std::uint32_t lane = 0; lane < lanesPerWarp; ++lane) {
        const auto x = read(a, lane);
        const auto y = read(b, lane);
        less |= laneBits[lane] & (x < y ? ~0U : 0U);
        equal |= laneBits[lane] & (x == y ? ~0U : 0U);
        if constexpr (std::is_floating_point_v<decltype(x)>)
            greater |= laneBits[lane] & (x > y ? ~0U : 0U);
    }
    if constexpr (std::is_integral_v<decltype(read(a, 0))>) greater = ~(less | equal);
    return {less, equal, greater};
}

template <typename T> Ordering orderAs(const Register& a, const Register& b) {
    return orderBy(a, b, [](const Register& from, std::uint32_t lane) { return from.as<T>(lane); });
}

/// `shift` picks the upper one of a pair of halves.
Ordering order(const Instruction& instruction, const Register& a, const Register& b,
               std::uint32_t shift) {
    const Type type = instruction.sourceType;
    if (isHalf(type) || (isFloat(type) && instruction.flushesSubnormals)) {
        const FloatFormat format = FloatFormat::of(type);
        return orderBy(a, b, [&](const Register& from, std::uint32_t lane) {
            const std::uint64_t bits = (from.bits(lane) >> shift) & (format.signBit() * 2 - 1);
            return format.decode(instruction.flushesSubnormals ? format.flush(bits) : bits);
        });
    }
    switch (type) {
    case Type::F32: return orderAs<float>(a, b);
    case Type::F64: return orderAs<double>(a, b);
    case Type::S16: return orderAs<std::int16_t>(a, b);
    case Type::S32: return orderAs<std::int32_t>(a, b);
    case Type::S64: return orderAs<std::int64_t>(a, b);
    default: break;
    }
    if (sizeOf(type) == 4) return orderAs<std::uint32_t>(a, b);
    return sizeOf(type) == 8 ? orderAs<std::uint64_t>(a, b) : orderAs<std::uint16_t>(a, b);
}

/// The comparison, and what goes to a second result: its negation, or the upper halves' comparison.
std::pair<LaneMask, LaneMask> compare(const Instruction& instruction, Frame frame) {
    const Register& a = frame[instruction.sources[0]];
    const Register& b = frame[instruction.sources[1]];
    const LaneMask first = holds(instruction.mode, order(instruction, a, b, 0));
    const LaneMask second = isHalfPair(instruction.sourceType)
                                ? holds(instruction.mode, order(instruction, a, b, 16))
                                : ~first;
    const LaneMask extra = frame.predicate(instruction.sources[2]);
    switch (instruction.secondMode) {
    case Mode::And: return {first & extra, second & extra};
    case Mode::Or: return {first | extra, second | extra};
    case Mode::Xor: return {first ^ extra, second ^ extra};
    default: return {first, second};
    }
}

void setPredicate(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const auto [first, second] = compare(instruction, frame);
    frame.result(instruction).setPredicate(lanes, first);
    if (instruction.resultCount > 1) frame.result(instruction, 1).setPredicate(lanes, second);
}

void setValue(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const auto [first, second] = compare(instruction, frame);
    const bool pair = isHalfPair(instruction.sourceType);
    std::uint64_t yes = pair ? 0xffff : 0xffffffff;
    if (isFloat(instruction.type)) yes = FloatFormat::of(instruction.type).encode(1);
    for (const std::uint32_t lane : Lanes{lanes})
        frame.result(instruction)
            .set(lane, (hasLane(first, lane) ? yes : 0) |
                           (pair && hasLane(second, lane) ? yes << 16 : 0));
}

void selectBySign(const Instruction& instruction, Frame frame, LaneMask lanes) {
    const LaneMask first =
        holds(Mode::Ge, order(instruction, frame[instruction.sources[2]], frame[{}], 0));
    for (const std::uint32_t lane : Lanes{lanes})
        frame.result(instruction)
            .set(lane, frame[instruction.sources[hasLane(first, lane) ? 0 : 1]].bits(lane));
}

bool isOfClass(const Instruction& instruction, std::uint64_t bits) {
    const FloatFormat format = FloatFormat::of(instruction.type);
    const double value = format.decode(bits);
    switch (instruction.mode) {
    case Mode::Finite: return std::isfinite(value);
    case Mode::Infinite: return std::isinf(value);
    case Mode::Number: return !std::isnan(value);
    case Mode::NotANumber: return std::isnan(value);
    case Mode::Normal: return std::isfinite(value) && !format.isSubnormal(bits);
    default: return format.isSubnormal(bits);
    }
}

bool isInSpace(const Instruction& instruction, std::uint64_t pointer) {
    return pointer >= ptx::address::sharedWindow &&
           ptx::address::spaceOf(pointer) == instruction.space;
}

template <auto test> void testEach(const Instruction& instruction, Frame frame, LaneMask lanes) {
    LaneMask truth = 0;
    for (const std::uint32_t lane : Lanes{lanes})
        if (test(instruction, frame[instruction.sources[0]].bits(lane))) truth |= laneBit(lane);
    frame.result(instruction).setPredicate(lanes, truth);
}

} // namespace

Handler comparisonHandlerFor(const Instruction& instruction) {
    switch (instruction.opcode) {
    case Opcode::Setp: return setPredicate;
    case Opcode::Set: return setValue;
    case Opcode::Slct: return selectBySign;
    case Opcode::Testp: return testEach<isOfClass>;
    case Opcode::IsSpace: return testEach<isInSpace>;
    default: return nullptr;
    }
}

} // namespace ww::sim
