#pragma once

#include "cuda/checks/ByteBits.h"

#include <array>
#include <optional>
#include <unordered_map>

namespace ww::checks {

/// A set of addresses, which costs a bit a byte of the pages that it touches.
class ByteSet {
public:
    static constexpr std::uint64_t pageBytes = 4096;
    using Page = std::array<std::uint64_t, pageBytes / ByteBits::perWord>;

    ByteSet() = default;
    ByteSet(ByteSet&&) = default; // which keeps the pages where they are
    ByteSet& operator=(ByteSet&&) = default;

    void add(std::uint64_t first, std::uint64_t bytes);
    void remove(std::uint64_t first, std::uint64_t bytes);
    void add(const ByteSet& other);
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
    std::uint64_t m_lastNumber = 0;
    Page* m_last = nullptr;
};

} // namespace ww::checks
