#pragma once

#include "cuda/support/Launch.h"

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

namespace ww {

/// A long array that takes memory only for the pages that are touched.
template <typename T, std::size_t PageLength = 4096> class PagedArray {
public:
    PagedArray() = default;
    explicit PagedArray(std::uint64_t length)
        : m_length(length), m_pages(divideUp(length, PageLength)) {}

    T& operator[](std::uint64_t index) {
        Page* const& page = m_pages[index / PageLength];
        if (!page) [[unlikely]]
            create(index / PageLength);
        return (*page)[index % PageLength];
    }

    /// Null where the page was never touched.
    [[nodiscard]] const T* find(std::uint64_t index) const {
        const Page* page = m_pages[index / PageLength];
        return page ? &(*page)[index % PageLength] : nullptr;
    }

    [[nodiscard]] std::uint64_t length() const { return m_length; }

    [[nodiscard]] std::uint64_t touchedBytes() const { return m_touchedPages * sizeof(Page); }

private:
    using Page = std::array<T, PageLength>;
    using Slab = std::vector<Page>;

    /// malloc maps a request of this size by itself, and unmaps it when it is freed. Smaller ones
    /// pile up in its heap, which it shrinks under a lock that the GUI thread needs too.
    static constexpr std::size_t slabBytes = 33 << 20;
    static constexpr std::size_t bytesBeforeSlabs = 4 << 20;

    void create(std::uint64_t number) {
        if (m_slabs.empty() || m_slabs.back()->size() == m_slabs.back()->capacity()) {
            m_slabs.push_back(std::make_unique<Slab>());
            if (touchedBytes() >= bytesBeforeSlabs)
                m_slabs.back()->reserve(
                    std::min(slabBytes / sizeof(Page), m_pages.size() - m_touchedPages));
        }
        m_pages[number] = &m_slabs.back()->emplace_back();
        ++m_touchedPages;
    }

    std::uint64_t m_length = 0;
    std::uint64_t m_touchedPages = 0;
    std::vector<Page*> m_pages;
    std::vector<std::unique_ptr<Slab>> m_slabs;
};

} // namespace ww
