#pragma once

#include "cuda/support/Names.h"

#include <bit>
#include <cstdint>
#include <string>

namespace ww {

/// Of every real GPU. A Launch has those of the machine that it runs on, which may be the toy.
inline constexpr std::uint32_t lanesPerWarp = 32;
inline constexpr std::uint32_t bankCount = 32;
inline constexpr std::uint32_t bankBytes = 4;
inline constexpr std::uint32_t sectorBytes = 32;

/// Bit k stands for lane k of a warp.
using LaneMask = std::uint32_t;
inline constexpr LaneMask allLanes = 0xffffffff;

constexpr LaneMask laneBit(std::uint32_t lane) { return LaneMask{1} << lane; }
/// Lanes 0 to count - 1, for a count from 1 to 32.
constexpr LaneMask firstLanes(std::uint32_t count) { return allLanes >> (lanesPerWarp - count); }
constexpr bool hasLane(LaneMask mask, std::uint32_t lane) { return ((mask >> lane) & 1) != 0; }
constexpr std::uint32_t laneCount(LaneMask mask) { return std::popcount(mask); }
constexpr std::uint32_t firstLane(LaneMask mask) { return std::countr_zero(mask); }

/// The lanes of a mask, lowest first, for a range-based loop.
struct Lanes {
    LaneMask mask;

    [[nodiscard]] Lanes begin() const { return *this; }
    [[nodiscard]] static Lanes end() { return {0}; }
    std::uint32_t operator*() const { return firstLane(mask); }
    void operator++() { mask &= mask - 1; }
    bool operator==(const Lanes&) const = default;
};

constexpr std::uint64_t divideUp(std::uint64_t a, std::uint64_t b) { return (a + b - 1) / b; }
constexpr std::uint64_t roundUp(std::uint64_t a, std::uint64_t b) { return divideUp(a, b) * b; }

struct Dim3 {
    std::uint32_t x = 1;
    std::uint32_t y = 1;
    std::uint32_t z = 1;

    [[nodiscard]] std::uint64_t count() const { return std::uint64_t{x} * y * z; }
    /// The coordinates of the `rank`-th thread or block, with x running fastest.
    [[nodiscard]] Dim3 coordinatesOf(std::uint64_t rank) const {
        return {static_cast<std::uint32_t>(rank % x), static_cast<std::uint32_t>(rank / x % y),
                static_cast<std::uint32_t>(rank / x / y)};
    }
    bool operator==(const Dim3&) const = default;
};

enum class Field : std::uint8_t;

/// Reads "256", "16,16", "8x8x4" or "8 × 8 × 4". Throws an Error about `field`.
Dim3 parseDim3(std::string_view text, Field field);
/// Reads "4096", "1,000,000" or "2^20". Throws an Error about `field`.
std::uint64_t parseCount(std::string_view text, Field field);

/// One kernel launch: what stands between <<< and >>>, and how many elements it is given.
struct Launch {
    Dim3 grid;
    Dim3 block;
    std::uint32_t sharedBytes = 0;
    std::uint64_t n = 0;
    std::uint32_t lanes = lanesPerWarp; ///< of a warp
    std::uint32_t banks = bankCount;

    [[nodiscard]] std::uint32_t threads() const { return block.x * block.y * block.z; }
    [[nodiscard]] std::uint32_t warps() const { return divideUp(threads(), lanes); }
    /// The lanes of a warp that hold a thread: not all, in a block's last warp.
    [[nodiscard]] LaneMask lanesOf(std::uint32_t warp) const {
        const std::uint32_t left = threads() - warp * lanes;
        return firstLanes(left < lanes ? left : lanes);
    }
    bool operator==(const Launch&) const = default;
};

enum class Schedule : std::uint8_t { Volta, Lockstep };
inline constexpr Names<Schedule, 2> scheduleNames{{"volta", "lockstep"}};

} // namespace ww
