#pragma once

// Compiled for the CPU and for the GPU, so that both make the same input without a copy.

#include <cstdint>

#ifdef __CUDACC__
#define WARPWALK_ANYWHERE __host__ __device__
#else
#define WARPWALK_ANYWHERE
#endif

namespace ww {

enum class InputKind : std::uint8_t { Digits, Ones, Iota, NegIota, Random, Listed };

/// Any element follows from its index alone, so one block of a huge input can be traced at once.
struct InputFormula {
    InputKind kind = InputKind::Digits;
    std::uint64_t seed = 0;

    [[nodiscard]] WARPWALK_ANYWHERE std::uint64_t scrambled(std::uint64_t index) const {
        // The SplitMix64 generator's output function.
        std::uint64_t bits = (index + 1) * 0x9e3779b97f4a7c15ULL + seed * 0xd1342543de82ef95ULL;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
        return bits ^ (bits >> 31);
    }

    template <typename T> [[nodiscard]] WARPWALK_ANYWHERE T at(std::uint64_t index) const {
        constexpr bool whole = static_cast<T>(0.5) == 0;
        const auto position = static_cast<std::int64_t>(index) + 1;
        const std::uint64_t noise = scrambled(index) >> 40; // 24 bits: exact in a float
        switch (kind) {
        case InputKind::Digits: return static_cast<T>((noise * 10) >> 24);
        case InputKind::Iota: return static_cast<T>(position);
        case InputKind::NegIota: return static_cast<T>(-position);
        case InputKind::Random:
            if (whole)
                return static_cast<T>(static_cast<std::int64_t>((noise * 2001) >> 24) - 1000);
            return static_cast<T>(static_cast<double>(noise) / (1 << 24));
        default: return 1;
        }
    }

#ifndef __CUDACC__ // nvcc builds as C++17
    bool operator==(const InputFormula&) const = default;
#endif
};

} // namespace ww
