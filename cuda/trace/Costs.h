#pragma once

#include "cuda/support/Message.h"
#include "cuda/support/Place.h"
#include "cuda/trace/Counters.h"

#include <map>

namespace ww::trace {

/// One line's use of one array, by loads, by stores or by atomics.
struct AccessCost {
    enum class Kind : std::uint8_t { Load, Store, Atomic };
    struct Key {
        Place place;
        std::string array;
        bool shared = false;
        Kind kind = Kind::Load;
        std::string kernel; ///< since a template's instances share their lines

        auto operator<=>(const Key&) const = default;
    };

    std::uint64_t requests = 0;
    /// In sectors or wavefronts; for atomics, the turns that the busiest address takes.
    std::uint64_t actual = 0;
    std::uint64_t least = 0;
    std::int64_t stride = 0; ///< elements between the first two lanes of a wasteful request
};

/// What the lines of some launches cost.
struct Costs {
    std::map<AccessCost::Key, AccessCost> accesses;
    std::map<Place, Counters> lines;

    Costs& operator+=(const Costs& other);
};

struct CostNote {
    Place place;
    Message message;
};
/// The few lines that waste most, the worst first.
std::vector<CostNote> rankCosts(const Costs& costs);

} // namespace ww::trace
