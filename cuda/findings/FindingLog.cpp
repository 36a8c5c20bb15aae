#include "cuda/findings/FindingLog.h"

#include <algorithm>

namespace ww {
namespace {

void insertInOrder(std::vector<Place>& into, std::vector<Place>& places) {
    for (Place& place : places)
        if (const auto at = std::ranges::lower_bound(into, place); at == into.end() || *at != place)
            into.insert(at, std::move(place));
}

} // namespace

Finding* FindingLog::add(FindingKind kind, std::vector<Place> places) {
    std::erase_if(places, [](const Place& place) { return place.line == 0; });
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    const bool isRace = kind == FindingKind::SharedRace || kind == FindingKind::GlobalRace;
    for (Finding& known : m_findings) {
        if (known.kind != kind) continue;
        const bool overlaps =
            isRace && std::ranges::find_first_of(places, known.places) != places.end();
        if (!overlaps && known.places != places) continue;
        insertInOrder(known.places, places);
        ++known.occurrences;
        return nullptr;
    }
    return &m_findings.emplace_back(Finding{kind, std::move(places)});
}

} // namespace ww
