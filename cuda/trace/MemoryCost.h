#pragma once

#include "cuda/sim/Observer.h"

namespace ww::trace {

struct Cost {
    std::uint32_t actual = 0;
    std::uint32_t ideal = 0;
};

/// The wavefronts that the shared lanes of an access take, and which one serves each lane.
Cost wavefrontsOf(const Launch& launch, const sim::Access& access,
                  const ptx::Instruction& instruction, sim::PerLane<std::uint8_t>& wavefronts);
/// The shared lanes whose bank serves another lane in another of those wavefronts.
LaneMask lanesInConflict(const Launch& launch, const sim::Access& access,
                         const ptx::Instruction& instruction,
                         const sim::PerLane<std::uint8_t>& wavefronts);

/// The distinct 32-byte sectors that some global lanes of an access touch.
Cost sectorsOf(const sim::Access& access, LaneMask lanes, std::uint32_t bytes);
/// Of an atomic: the most lanes that go to one address.
Cost collisionsOf(const sim::Access& access);

} // namespace ww::trace
