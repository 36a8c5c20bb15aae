#pragma once

#include "cuda/sim/Device.h"
#include "cuda/trace/Costs.h"
#include "cuda/trace/MemoryCost.h"

namespace ww::trace {

/// Adds up wavefronts, conflicts, sectors and atomics over a launch.
class Counting : public sim::Observer {
public:
    explicit Counting(const sim::Context& context);

    void accessed(const sim::Site& site, const sim::Access& access) override;

    [[nodiscard]] Counters total(const sim::Outcome& outcome) const;
    [[nodiscard]] Costs costs(const sim::Outcome& outcome) const;

private:
    /// Where a request's lanes lie from each other, which is nearly always as it was last time.
    struct Pattern {
        std::uint64_t key = 0;
        sim::PerLane<std::uint64_t> offsets{};
        Cost cost;
    };

    /// Under the first array that the instruction used.
    struct Tally {
        AccessCost::Key key;
        AccessCost cost;
    };

    void tally(const sim::Site& site, const sim::Access& access, Cost cost);
    Cost costOf(const sim::Site& site, const sim::Access& access);
    [[nodiscard]] Cost workOut(const sim::Site& site, const sim::Access& access, bool shared) const;

    const sim::Context& m_context;
    std::vector<Counters> m_byInstruction;
    std::vector<Tally> m_tallies; ///< likewise
    std::vector<std::array<std::unique_ptr<Pattern>, sectorBytes / bankBytes>> m_patterns;
};

} // namespace ww::trace
