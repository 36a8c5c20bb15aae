#include "cuda/checks/DefinedMemory.h"

namespace ww::checks {

void UndefinedUse::reportTo(FindingLog& log) const {
    if (Finding* finding = log.add(evidence.fromLane ? FindingKind::BadShuffleMask
                                                     : FindingKind::UninitialisedRead,
                                   {evidence.origin, evidence.user.place})) {
        finding->evidence = evidence;
        finding->moment = moment;
    }
}

void DefinedMemory::Shadow::define(std::uint64_t first, std::uint64_t bytes) {
    if (wholly) return;
    defined().set(first, bytes, true);
    if (!examples.empty()) tainted().set(first, bytes, false);
}

void DefinedMemory::Shadow::undefine(std::uint64_t first, std::uint64_t bytes,
                                     std::uint64_t wholeBytes) {
    if (wholly) {
        defined().set(0, wholeBytes, true);
        tainted().set(0, wholeBytes, false);
        wholly = false;
    }
    defined().set(first, bytes, false);
    tainted().set(first, bytes, false);
}

UndefinedUse* DefinedMemory::Shadow::taint(std::uint64_t first, std::uint64_t bytes,
                                           std::uint64_t wholeBytes) {
    undefine(first, bytes, wholeBytes);
    const std::uint64_t stretch = first / bytesPerExample;
    const std::uint64_t start = stretch * bytesPerExample;
    const bool known = (first > start && tainted().any(first - 1, 1)) ||
                       tainted().any(start, std::min(bytesPerExample, wholeBytes - start));
    tainted().set(first, bytes, true);
    return known ? nullptr : &examples[stretch];
}

const UndefinedUse* DefinedMemory::Shadow::taintAmong(std::uint64_t first,
                                                      std::uint64_t bytes) const {
    if (wholly || examples.empty()) return nullptr;
    for (std::uint64_t at = first; at < first + bytes; at = roundUp(at + 1, bytesPerExample))
        if (tainted().any(at, std::min(first + bytes, roundUp(at + 1, bytesPerExample)) - at))
            return &examples.at(at / bytesPerExample);
    return nullptr;
}

void DefinedMemory::allocated(const sim::Allocation& allocation) {
    const std::uint64_t words = ByteBits::wordsFor(allocation.bytes);
    m_shadows[&allocation] = {false, ZeroedArray<std::uint64_t>(words),
                              ZeroedArray<std::uint64_t>(words)};
}

DefinedMemory::Shadow* DefinedMemory::shadowOf(const sim::Allocation* allocation) {
    const auto found = m_shadows.find(allocation);
    return found == m_shadows.end() ? nullptr : &found->second;
}

void DefinedMemory::copied(Span to, Span from, std::uint64_t bytes) {
    const Shadow* source = shadowOf(from.allocation);
    Shadow* target = shadowOf(to.allocation);
    if (!target) return;
    if (!source || source->wholly || source->defined().all(from.first, bytes)) {
        if (bytes == to.allocation->bytes) {
            target->wholly = true;
            target->examples.clear();
        }
        return target->define(to.first, bytes);
    }
    for (std::uint64_t k = 0; k < bytes; ++k) {
        if (source->defined().any(from.first + k, 1)) {
            target->define(to.first + k, 1);
        } else if (const UndefinedUse* use = source->taintAmong(from.first + k, 1)) {
            if (UndefinedUse* example = target->taint(to.first + k, 1, to.allocation->bytes))
                *example = *use;
        } else {
            target->undefine(to.first + k, 1, to.allocation->bytes);
        }
    }
}

void DefinedMemory::stored(const sim::Allocation& allocation, const ByteSet& addresses) {
    Shadow* shadow = shadowOf(&allocation);
    if (!shadow || shadow->wholly) return;
    std::uint64_t bytes = 0;
    for (const auto& [number, page] : addresses.pages()) {
        const std::uint64_t first = number * ByteSet::pageBytes - allocation.address;
        if (first >= allocation.bytes) continue;
        bytes += ByteSet::pageBytes;
        for (std::size_t k = 0; k < page.size(); ++k) {
            if (page[k] == 0) continue;
            shadow->definedWords[first / ByteBits::perWord + k] |= page[k];
            if (!shadow->examples.empty())
                shadow->taintedWords[first / ByteBits::perWord + k] &= ~page[k];
        }
    }
    shadow->wholly = bytes >= allocation.bytes && shadow->defined().all(0, allocation.bytes);
}

} // namespace ww::checks
