#pragma once

#include "cuda/support/Launch.h"

namespace ww {

/// Exact counts over a launch, or over one of its lines.
struct Counters {
    std::uint64_t sharedLoadWavefronts = 0;
    std::uint64_t sharedStoreWavefronts = 0;
    std::uint64_t sharedBankConflicts = 0;
    std::uint64_t globalLoadSectors = 0;
    std::uint64_t globalStoreSectors = 0;
    std::uint64_t atomics = 0;  ///< one a thread
    std::uint64_t barriers = 0; ///< one a block
    std::uint64_t warpInstructions = 0;
    std::uint64_t threadInstructions = 0;

    [[nodiscard]] double laneUtilisation(std::uint32_t lanes = lanesPerWarp) const {
        return warpInstructions == 0 ? 0
                                     : static_cast<double>(threadInstructions) /
                                           static_cast<double>(warpInstructions * lanes);
    }
    bool operator==(const Counters&) const = default;
    Counters& operator+=(const Counters& other);
};

/// The counts of memory's use, under their names in JSON.
inline constexpr std::array<std::pair<const char*, std::uint64_t Counters::*>, 6> memoryCounters{
    {{"shared_load_wavefronts", &Counters::sharedLoadWavefronts},
     {"shared_store_wavefronts", &Counters::sharedStoreWavefronts},
     {"shared_bank_conflicts", &Counters::sharedBankConflicts},
     {"global_load_sectors", &Counters::globalLoadSectors},
     {"global_store_sectors", &Counters::globalStoreSectors},
     {"atomics", &Counters::atomics}}};

inline Counters& Counters::operator+=(const Counters& other) {
    for (const auto& [name, count] : memoryCounters) this->*count += other.*count;
    barriers += other.barriers;
    warpInstructions += other.warpInstructions;
    threadInstructions += other.threadInstructions;
    return *this;
}

} // namespace ww
