#pragma once

// What the Memory page's experiments and its scenes agree on.

#include "cuda/models/Readings.h"

#include <array>

namespace ww {

inline Experiment memoryExperiment(const std::string& scene) { return {"memory-" + scene}; }
inline std::string memoryFile(const std::string& scene) { return "memory/" + scene + ".cu"; }

// Recordings hold the numbers of these, so their order is fixed.
enum class HostMemory : std::uint8_t { Pageable, Pinned, Unified };
enum class CacheLevel : std::uint8_t { OnSm, L2, Dram };

/// An enumerator or a flag, as a cell of a table.
constexpr double codeOf(auto value) { return static_cast<int>(value); }

/// How many elements of an array a scene draws.
inline constexpr int shownCells = 16;

inline constexpr std::array lifeSizes{shownCells, 1 << 16, 1 << 20, 1 << 24};
constexpr int lifeInput(int index) { return (7 * (index % 10) + 3) % 10; }

/// Bytes. The largest bounds the unified allocation too, which must stay far below a GPU's memory.
inline constexpr std::array copySizes{1 << 12, 1 << 14, 1 << 16, 1 << 18,
                                      1 << 20, 1 << 22, 1 << 24, 1 << 26};

inline constexpr int overlapBytes = 1 << 26;
inline constexpr std::array overlapChunks{1, 2, 4, 8, 16};

inline constexpr std::array staleSizes{1 << 22, shownCells};
inline constexpr int staleRuns = 100;
inline constexpr int staleValue = 7;
inline constexpr int freshValue = 42;

inline constexpr int leastTripElements = 1 << 10;
inline constexpr int maxTripElements = 1 << 26;

} // namespace ww
