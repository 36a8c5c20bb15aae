#pragma once

#include "cuda/sim/Device.h"
#include "cuda/trace/Costs.h"
#include "cuda/trace/MemoryCost.h"

namespace ww::trace {

/// Adds up wavefronts, conflicts, sectors and atomics over a launch.
class Counting : public sim::Observer {
public:
    explicit Counting(const sim::Context& context);

    unsigned blockStarted(const sim::Block&) override { return GlobalAccesses | OtherAccesses; }
    void accessed(const sim::Site& site, const sim::Access& access) override;

    /// Takes over what another core has counted.
    void absorb(Counting& other);

    [[nodiscard]] Counters total(const sim::Outcome& outcome);
    [[nodiscard]] Costs costs(const sim::Outcome& outcome);

private:
    /// Requests of one pattern that begin alike in their word or sector, and so cost the same.
    struct Repeats {
        const sim::Allocation* allocation = nullptr;
        std::uint64_t times = 0; ///< not yet added up
        Cost cost;
        std::uint32_t pc = 0;
        bool shared = false;
    };

    struct Tally {
        Counters counters;
        AccessCost::Key key; ///< of the first array that the instruction used
        AccessCost cost;
        /// The blocks that gave the key and the stride.
        std::uint64_t keyBlock = ~std::uint64_t{0};
        std::uint64_t strideBlock = ~std::uint64_t{0};
    };

    Cost workOut(const sim::Site& site, const sim::Access& access, bool shared);
    void add(std::uint32_t pc, bool shared, Cost cost, std::uint64_t times);
    void addRepeats();

    const sim::Context& m_context;
    std::vector<Tally> m_tallies;                            ///< by instruction
    std::vector<std::array<Repeats, sectorBytes>> m_repeats; ///< by pattern and first byte
};

} // namespace ww::trace
