#pragma once

#include "cuda/models/Readings.h"

namespace ww {

/// Where and when one block is resident.
struct BlockStay {
    std::uint32_t sm = 0;
    std::uint32_t slot = 0; ///< among the blocks that the SM holds at once
    double start = 0;
    double end = 0;

    [[nodiscard]] bool covers(double time) const { return start <= time && time < end; }
};

/// A grid's blocks on a device's SMs. A model counts in block times, a GPU in microseconds.
struct BlockSchedule {
    std::uint32_t sms = 0;
    std::uint32_t slotsPerSm = 0;
    std::vector<BlockStay> stays; ///< by block index
    double span = 0;

    /// Blocks go in index order, each to the slot that is free first, spread over the SMs. Block b
    /// stays for 1 + b % lengths block times.
    static BlockSchedule modelled(std::uint32_t sms, std::uint32_t slotsPerSm, std::uint32_t blocks,
                                  std::uint32_t lengths);
    /// From a PlacementTrial's table. It has as many slots as its fullest SM needed. Throws an
    /// Error.
    static BlockSchedule measured(const Readings& readings);

    [[nodiscard]] std::uint32_t slotCount() const { return sms * slotsPerSm; }
    [[nodiscard]] std::uint32_t blocks() const { return stays.size(); }
    [[nodiscard]] std::uint32_t waves() const { return divideUp(blocks(), slotCount()); }
    [[nodiscard]] std::uint32_t queuedAt(double time) const;
    [[nodiscard]] std::uint32_t residentAt(double time) const;
    [[nodiscard]] std::uint32_t retiredAt(double time) const;
    [[nodiscard]] std::uint32_t busySmsAt(double time) const;
    /// The share of all slots' time in which they hold a block.
    [[nodiscard]] double usedShare() const;
    /// From when on some slot stays empty for good. It equals the span where there is no tail.
    [[nodiscard]] double tailStart() const;
};

} // namespace ww
