#include "cuda/sim/FloatFormat.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace ww::sim {

using ptx::Rounding;
using ptx::Type;

FloatFormat FloatFormat::of(Type type) {
    if (type == Type::F16 || type == Type::F16x2) return {5, 10};
    if (type == Type::BF16 || type == Type::BF16x2) return {8, 7};
    return type == Type::F64 ? FloatFormat{11, 52} : FloatFormat{8, 23};
}

double FloatFormat::decode(std::uint64_t bits) const {
    if (fractionBits == 52) return std::bit_cast<double>(bits);
    if (exponentBits == 8)
        return std::bit_cast<float>(static_cast<std::uint32_t>(bits << (23 - fractionBits)));
    const std::uint64_t hidden = 1ULL << fractionBits;
    const std::uint64_t fraction = bits & (hidden - 1);
    const auto exponent = static_cast<int>((bits & infinity()) >> fractionBits);
    const int bias = (1 << (exponentBits - 1)) - 1;
    double magnitude = std::ldexp(static_cast<double>(exponent ? hidden + fraction : fraction),
                                  std::max(exponent, 1) - bias - fractionBits);
    if ((bits & infinity()) == infinity())
        magnitude = fraction ? std::numeric_limits<double>::quiet_NaN() : HUGE_VAL;
    return (bits & signBit()) ? -magnitude : magnitude;
}

std::uint64_t FloatFormat::encode(double value, Rounding rounding) const {
    if (fractionBits == 52) return std::bit_cast<std::uint64_t>(value);
    if (std::isnan(value)) return signBit() - 1;
    if (fractionBits == 23 && rounding == Rounding::Nearest)
        return std::bit_cast<std::uint32_t>(static_cast<float>(value));

    const std::uint64_t sign = std::signbit(value) ? signBit() : 0;
    if (value == 0) return sign;
    if (std::isinf(value)) return sign | infinity();
    const int bias = (1 << (exponentBits - 1)) - 1;
    const int exponent = std::max(std::ilogb(value), 1 - bias);
    std::uint64_t magnitude = infinity();
    if (exponent <= bias) {
        // A fraction that rounds up to the next power of two carries into the exponent by itself.
        const double units = roundToInteger(std::ldexp(value, fractionBits - exponent), rounding);
        magnitude = (static_cast<std::uint64_t>(exponent + bias - 1) << fractionBits) +
                    static_cast<std::uint64_t>(std::abs(units));
    }
    const bool towardsZero =
        rounding == Rounding::Zero || rounding == (sign ? Rounding::Up : Rounding::Down);
    return sign | (magnitude >= infinity() && towardsZero ? infinity() - 1 : magnitude);
}

double numberOf(std::uint64_t bits, Type type) {
    bits = extend(bits, type);
    if (isFloat(type)) return FloatFormat::of(type).decode(isHalf(type) ? bits & 0xffff : bits);
    return isSigned(type) ? static_cast<double>(static_cast<std::int64_t>(bits))
                          : static_cast<double>(bits);
}

double roundToInteger(double value, Rounding rounding) {
    switch (rounding) {
    case Rounding::Zero: return std::trunc(value);
    case Rounding::Down: return std::floor(value);
    case Rounding::Up: return std::ceil(value);
    default: return std::rint(value);
    }
}

} // namespace ww::sim
