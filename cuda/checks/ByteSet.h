#pragma once

#include "cuda/checks/ByteBits.h"
#include "cuda/support/PageCache.h"

#include <array>
#include <optional>
#include <unordered_map>

namespace ww::checks {

/// A set of addresses, which costs a bit a byte of the pages that it touches.
class ByteSet {
public:
    static constexpr std::uint64_t pageBytes = 4096;
    using Page = std::array<std::uint64_t, pageBytes / ByteBits::perWord>;

    /// Adds many small ranges quickly, while nothing is removed.
    class Filler {
    public:
        explicit Filler(ByteSet& set) : m_set(set) {}

        void add(std::uint64_t first, std::uint64_t bytes) {
            const std::uint64_t number = first / pageBytes;
            if (first % pageBytes + bytes > pageBytes) [[unlikely]]
                return m_set.add(first, bytes);
            Page& page = m_cache.at(number, [&]() -> Page& { return m_set.m_pages[number]; });
            ByteBits{page.data()}.set(first % pageBytes, bytes, true);
        }

    private:
        ByteSet& m_set;
        PageCache<Page> m_cache;
    };

    void add(std::uint64_t first, std::uint64_t bytes);
    void remove(std::uint64_t first, std::uint64_t bytes);
    void add(ByteSet&& other);
    void remove(const ByteSet& other);

    [[nodiscard]] bool empty() const { return m_pages.empty(); }
    [[nodiscard]] bool holdsAny(std::uint64_t first, std::uint64_t bytes) const;
    [[nodiscard]] bool holdsAll(std::uint64_t first, std::uint64_t bytes) const;
    /// The lowest address in both.
    [[nodiscard]] std::optional<std::uint64_t> firstIn(const ByteSet& other) const;
    /// By their numbers.
    [[nodiscard]] const std::unordered_map<std::uint64_t, Page>& pages() const { return m_pages; }

private:
    std::unordered_map<std::uint64_t, Page> m_pages;
};

} // namespace ww::checks
