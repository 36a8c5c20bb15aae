#include "cuda/trace/Costs.h"

#include <algorithm>
#include <ranges>

namespace ww::trace {
namespace {

Message wasteOf(const AccessCost::Key& key, const AccessCost& cost) {
    const auto words = [&] {
        if (key.kind == AccessCost::Kind::Atomic)
            return Engine::tr("Line %1 sends %3 lanes of a warp to one element of %2[] with an "
                              "atomic, and they take "
                              "turns. Combine their values in the warp or the block first.");
        if (key.shared)
            return Engine::tr(
                "Line %1 has bank conflicts in %2[]: %3 wavefronts a request where %4 would do. "
                "Pad its rows by one element, or let neighbouring threads take neighbouring "
                "elements.");
        return key.kind == AccessCost::Kind::Load
                   ? Engine::tr("Line %1 reads %2[] with a stride of %5 elements: %3 sectors a "
                                "request where %4 would do.")
                   : Engine::tr("Line %1 writes %2[] with a stride of %5 elements: %3 sectors a "
                                "request where %4 would do.");
    };
    const auto mean = [&](std::uint64_t total) {
        return (total + cost.requests / 2) / cost.requests;
    };
    return words()
        .arg(key.place.line)
        .arg(key.array)
        .arg(mean(cost.actual))
        .arg(mean(cost.least))
        .arg(cost.stride);
}

} // namespace

Costs& Costs::operator+=(const Costs& other) {
    for (const auto& [place, counters] : other.lines) lines[place] += counters;
    for (const auto& [key, cost] : other.accesses) {
        AccessCost& total = accesses[key];
        total = {total.requests + cost.requests, total.actual + cost.actual,
                 total.least + cost.least, total.stride != 0 ? total.stride : cost.stride};
    }
    return *this;
}

std::vector<CostNote> rankCosts(const Costs& costs) {
    // A wasted sector, wavefront or instruction each count as one: this ranks, and predicts no
    // time.
    constexpr std::size_t maxNotes = 5;
    constexpr std::uint64_t leastWaste = 256;
    constexpr std::uint64_t leastShare = 10; // a tenth of all the work
    std::uint64_t work = 0;
    for (const auto& [place, counters] : costs.lines) work += counters.warpInstructions;
    std::multimap<std::uint64_t, CostNote, std::greater<>> byWaste;
    const auto consider = [&](const Place& place, std::uint64_t actual, std::uint64_t least,
                              const Message& message) {
        if (place.line != 0 && actual >= 2 * least &&
            actual - least >= std::max(leastWaste, work / leastShare))
            byWaste.insert({actual - least, {place, message}});
    };
    for (const auto& [key, cost] : costs.accesses)
        if (key.shared || key.kind == AccessCost::Kind::Atomic || cost.stride != 0)
            consider(key.place, cost.actual, cost.least, wasteOf(key, cost));
    for (const auto& [place, counters] : costs.lines)
        consider(
            place, counters.warpInstructions, counters.threadInstructions / lanesPerWarp,
            Engine::tr("Line %1 runs with %2 of a warp's 32 lanes on average. The others wait.")
                .arg(place.line)
                .arg(divideUp(counters.threadInstructions,
                              std::max<std::uint64_t>(counters.warpInstructions, 1))));
    std::vector<CostNote> notes;
    for (const auto& [waste, note] : byWaste | std::views::take(maxNotes)) notes.push_back(note);
    return notes;
}

} // namespace ww::trace
