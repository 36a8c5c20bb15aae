#pragma once

#include "cuda/support/Names.h"

#include <cstdint>

namespace ww::ptx {

// clang-format off
enum class Type : std::uint8_t {
    B8, B16, B32, B64, U8, U16, U32, U64, S8, S16, S32, S64,
    F16, BF16, F16x2, BF16x2, F32, F64, Pred
};
inline constexpr Names<Type, 19> typeNames{{
    "b8", "b16", "b32", "b64", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64",
    "f16", "bf16", "f16x2", "bf16x2", "f32", "f64", "pred"}};
// clang-format on

constexpr bool isInteger(Type type) { return type <= Type::S64; }
constexpr bool isSigned(Type type) { return type >= Type::S8 && type <= Type::S64; }
constexpr bool isFloat(Type type) { return type >= Type::F16 && type <= Type::F64; }
constexpr bool isHalf(Type type) { return type >= Type::F16 && type <= Type::BF16x2; }
constexpr bool isHalfPair(Type type) { return type == Type::F16x2 || type == Type::BF16x2; }

constexpr std::uint32_t sizeOf(Type type) {
    if (isInteger(type)) return 1U << (static_cast<std::uint32_t>(type) % 4);
    if (type == Type::F16 || type == Type::BF16) return 2;
    return type == Type::F64 ? 8 : 4;
}

/// Cuts `bits` to the type's width, then widens them again by sign or by zeros.
constexpr std::uint64_t extend(std::uint64_t bits, Type type) {
    const std::uint32_t spare = 64 - 8 * sizeOf(type);
    return isSigned(type)
               ? static_cast<std::uint64_t>(static_cast<std::int64_t>(bits << spare) >> spare)
               : bits << spare >> spare;
}

} // namespace ww::ptx
