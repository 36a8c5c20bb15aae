#pragma once

#include "cuda/sim/Register.h"

namespace ww::sim {

/// Where the lanes of an access lie from each other. An instruction has few such patterns however
/// often it runs, so what follows from one is worked out once.
struct alignas(64) LanePattern {
    PerLane<std::uint32_t> offsets; ///< bytes past the lowest; idle lanes have the first lane's
    LaneMask lanes = 0;
    LaneMask follows = 0;         ///< lanes that begin where the lane before ends
    LaneMask repeats = 0;         ///< lanes that have the address of the lane before
    std::uint32_t span = 0;       ///< the greatest offset
    std::uint32_t offsetBits = 0; ///< of all the offsets, for their alignment
    /// Counts one core's patterns in a launch. Nowhere for one that lasts only for its access.
    std::uint32_t number = ptx::nowhere;

    /// Calls `use` with the first and last lane of each stretch of `some` lanes that covers
    /// unbroken bytes.
    void forEachRun(LaneMask some, auto use) const {
        const LaneMask joined = (follows | repeats) & some & some << 1;
        LaneMask lasts = some & ~(joined >> 1);
        for (const std::uint32_t first : Lanes{some & ~joined}) {
            use(first, firstLane(lasts));
            lasts &= lasts - 1;
        }
    }
};

/// The loops over a warp's addresses, in the widest vectors that this processor has.
struct VectorAccess {
    /// Whether the pattern's lanes have its offsets from `lowest`. Only the lower halves of
    /// `narrow` addresses count.
    bool (*matches)(const LanePattern&, const Register& addresses, std::uint32_t lowest,
                    bool narrow);
    /// Fills in a pattern whose lanes are set. False if they are too far apart for one.
    bool (*describe)(LanePattern&, const Register& addresses, std::uint32_t bytes, bool narrow);
    void (*loadWords)(const LanePattern&, const std::byte* lowest, PerLane<std::uint32_t>& into);
    /// Returns the lanes that left a new value.
    LaneMask (*storeWords)(const LanePattern&, std::byte* lowest,
                           const PerLane<std::uint32_t>& from);
};
VectorAccess vectorAccess();

} // namespace ww::sim
