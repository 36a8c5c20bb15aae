#pragma once

#include <array>
#include <cstdint>

namespace ww {

/// Spares most look-ups in a map from page numbers to pages that stay where they are.
template <typename Page> class PageCache {
public:
    /// `find` gives the page where it is not remembered.
    Page& at(std::uint64_t number, auto find) {
        Entry& entry = m_entries[number * 0x9e3779b97f4a7c15 >> (64 - indexBits)];
        if (entry.number != number) [[unlikely]]
            entry = {number, &find()};
        return *entry.page;
    }

private:
    static constexpr int indexBits = 8;
    struct Entry {
        std::uint64_t number = ~std::uint64_t{0};
        Page* page = nullptr;
    };

    std::array<Entry, 1 << indexBits> m_entries;
};

} // namespace ww
