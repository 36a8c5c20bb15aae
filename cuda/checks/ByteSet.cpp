#include "cuda/checks/ByteSet.h"

#include <bit>

namespace ww::checks {
namespace {

/// Calls `use` with each page's number and the part of it in a range.
void forEachPart(std::uint64_t first, std::uint64_t bytes, auto use) {
    while (bytes > 0) {
        const std::uint64_t offset = first % ByteSet::pageBytes;
        const std::uint64_t taken = std::min(bytes, ByteSet::pageBytes - offset);
        use(first / ByteSet::pageBytes, offset, taken);
        first += taken;
        bytes -= taken;
    }
}

ByteBits bitsOf(const ByteSet::Page& page) { return {const_cast<std::uint64_t*>(page.data())}; }

} // namespace

void ByteSet::add(std::uint64_t first, std::uint64_t bytes) {
    forEachPart(first, bytes, [&](std::uint64_t number, std::uint64_t offset, std::uint64_t taken) {
        bitsOf(m_pages[number]).set(offset, taken, true);
    });
}

void ByteSet::remove(std::uint64_t first, std::uint64_t bytes) {
    forEachPart(first, bytes, [&](std::uint64_t number, std::uint64_t offset, std::uint64_t taken) {
        const auto page = m_pages.find(number);
        if (page == m_pages.end()) return;
        bitsOf(page->second).set(offset, taken, false);
        if (page->second == Page{}) m_pages.erase(page);
    });
}

void ByteSet::add(ByteSet&& other) {
    if (other.m_pages.size() > m_pages.size()) m_pages.swap(other.m_pages);
    m_pages.merge(other.m_pages); // which leaves the pages that both have
    for (const auto& [number, page] : other.m_pages)
        std::ranges::transform(m_pages[number], page, m_pages[number].begin(), std::bit_or());
}

void ByteSet::remove(const ByteSet& other) {
    for (const auto& [number, theirs] : other.m_pages) {
        if (m_pages.empty()) return;
        const auto page = m_pages.find(number);
        if (page == m_pages.end()) continue;
        for (std::size_t k = 0; k < theirs.size(); ++k) page->second[k] &= ~theirs[k];
        if (page->second == Page{}) m_pages.erase(page);
    }
}

bool ByteSet::holdsAny(std::uint64_t first, std::uint64_t bytes) const {
    bool any = false;
    forEachPart(first, empty() ? 0 : bytes,
                [&](std::uint64_t number, std::uint64_t offset, std::uint64_t taken) {
                    const auto page = m_pages.find(number);
                    any = any || (page != m_pages.end() && bitsOf(page->second).any(offset, taken));
                });
    return any;
}

bool ByteSet::holdsAll(std::uint64_t first, std::uint64_t bytes) const {
    bool all = true;
    forEachPart(first, bytes, [&](std::uint64_t number, std::uint64_t offset, std::uint64_t taken) {
        const auto page = m_pages.find(number);
        all = all && page != m_pages.end() && bitsOf(page->second).all(offset, taken);
    });
    return all;
}

std::optional<std::uint64_t> ByteSet::firstIn(const ByteSet& other) const {
    if (other.m_pages.size() < m_pages.size()) return other.firstIn(*this);
    std::optional<std::uint64_t> first;
    for (const auto& [number, page] : m_pages) {
        const auto theirs = other.m_pages.find(number);
        for (std::size_t k = 0; theirs != other.m_pages.end() && k < page.size(); ++k)
            if (const std::uint64_t both = page[k] & theirs->second[k])
                first =
                    std::min(first.value_or(~std::uint64_t{0}),
                             number * pageBytes + k * ByteBits::perWord + std::countr_zero(both));
    }
    return first;
}

} // namespace ww::checks
