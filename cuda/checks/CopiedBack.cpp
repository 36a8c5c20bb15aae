#include "cuda/checks/CopiedBack.h"

#include <cstring>

namespace ww::checks {
namespace {

std::uint64_t addressOf(const std::byte* pointer) {
    return reinterpret_cast<std::uintptr_t>(pointer);
}

/// Calls `use` with each run of bytes in a range whose bits are clear.
void forEachGap(ByteBits bits, std::uint64_t first, std::uint64_t end, auto use) {
    for (std::uint64_t at = first; at < end;) {
        const auto passOver = [&](bool set) {
            const std::uint64_t whole = set ? ~std::uint64_t{0} : 0;
            while (at < end && bits.any(at, 1) == set)
                at += at % ByteBits::perWord == 0 && bits.words[at / ByteBits::perWord] == whole
                          ? ByteBits::perWord
                          : 1;
            return at = std::min(at, end);
        };
        const std::uint64_t start = passOver(true);
        if (passOver(false) > start) use(start, at - start);
    }
}

} // namespace

void CopiedBack::keep(Copy copy) {
    constexpr std::size_t maxCopies = 256;
    m_copies.push_back(std::move(copy));
    if (m_copies.size() > maxCopies) m_copies.pop_front();
}

void CopiedBack::copied(const sim::Allocation& from, const DefinedMemory::Shadow& shadow,
                        std::span<const Row> rows, std::uint64_t width,
                        evidence::UnwrittenOutput about) {
    if (shadow.wholly) return;
    const std::uint64_t unit = std::max(from.elementBytes, 1U);
    Copy unwritten{.evidence = std::move(about)};
    Copy tainted;
    evidence::UnwrittenOutput& counts = unwritten.evidence;
    const std::byte* lowest = nullptr;
    const std::byte* end = nullptr;
    for (const Row& row : rows)
        forEachGap(shadow.defined(), row.offset, row.offset + width,
                   [&](std::uint64_t at, std::uint64_t bytes) {
                       const std::byte* const first = row.onHost + (at - row.offset);
                       if (lowest == nullptr) lowest = first;
                       end = first + bytes;
                       if (const UndefinedUse* use = shadow.taintAmong(at, bytes)) {
                           if (!tainted.taint) tainted.taint = *use;
                           return tainted.undefined.add(addressOf(first), bytes);
                       }
                       unwritten.undefined.add(addressOf(first), bytes);
                       if (counts.runs++ == 0) {
                           counts.first = at / unit;
                           counts.last = (at + bytes - 1) / unit;
                       }
                       counts.count += bytes;
                   });
    counts.count = divideUp(counts.count, unit);
    counts.total = rows.size() * width / unit;
    counts.inBytes = from.elementBytes == 0;
    for (Copy* each : {&unwritten, &tainted}) {
        if (each->undefined.empty()) continue;
        each->first = addressOf(lowest);
        each->values.assign(lowest, end);
        keep(std::move(*each));
    }
}

void CopiedBack::hostWrites(std::uint64_t address, std::uint64_t bytes) {
    for (Copy& copy : m_copies)
        if (address < copy.first + copy.values.size() && copy.first < address + bytes)
            copy.undefined.remove(address, bytes);
    std::erase_if(m_copies, [](const Copy& copy) { return copy.undefined.empty(); });
}

bool CopiedBack::hostCopies(std::uint64_t to, std::uint64_t from, std::uint64_t bytes) {
    std::vector<Copy> moved;
    for (const Copy& copy : m_copies) {
        const std::uint64_t first = std::max(from, copy.first);
        const std::uint64_t end = std::min(from + bytes, copy.first + copy.values.size());
        if (first >= end || !copy.undefined.holdsAny(first, end - first)) continue;
        const std::span values = std::span(copy.values).subspan(first - copy.first, end - first);
        moved.push_back(
            {{}, first - from + to, {values.begin(), values.end()}, copy.taint, copy.evidence});
        for (std::uint64_t at = first; at < end; ++at)
            if (copy.undefined.holdsAny(at, 1)) moved.back().undefined.add(at - from + to, 1);
    }
    hostWrites(to, bytes);
    for (Copy& copy : moved) keep(std::move(copy));
    return !moved.empty();
}

bool CopiedBack::hostReads(std::uint64_t address, std::uint64_t bytes, bool asOneValue,
                           const std::function<Place()>& place, FindingLog& log) {
    constexpr std::uint64_t piece = 8; // wider than any padding between members
    const auto isRead = [&](const Copy& copy) {
        const auto isUndefined = [&](std::uint64_t at, std::uint64_t length) {
            return copy.undefined.holdsAll(at, length) &&
                   std::memcmp(reinterpret_cast<const void*>(at), &copy.values[at - copy.first],
                               length) == 0;
        };
        if (asOneValue || bytes < piece) return isUndefined(address, bytes);
        const std::uint64_t end = std::min(address + bytes, copy.first + copy.values.size());
        for (std::uint64_t at = std::max(address, copy.first); at + piece <= end; at += piece)
            if (isUndefined(at, piece)) return true;
        return false;
    };
    const auto copy = std::ranges::find_if(m_copies, isRead);
    if (copy == m_copies.end()) return false;
    if (copy->taint) {
        copy->taint->reportTo(log);
    } else {
        evidence::UnwrittenOutput& output = copy->evidence;
        output.read = place();
        if (Finding* finding = log.add(FindingKind::UnwrittenOutput,
                                       {output.writer.place, output.copy, output.read}))
            finding->evidence = output;
    }
    m_copies.erase(copy);
    return true;
}

} // namespace ww::checks
