#pragma once

#include "cuda/checks/ByteSet.h"

#include <atomic>
#include <cstdint>

namespace ww::runtime {

// The compiler has put a call before each access of the user's host code: see HostHooks.cpp.

/// A quick test that nearly every access passes. Pages share its entries, so it can only rule out.
class PageFilter {
public:
    [[nodiscard]] bool mayHold(std::uint64_t address, std::uint64_t bytes) const {
        for (std::uint64_t page = address / checks::ByteSet::pageBytes;
             page * checks::ByteSet::pageBytes < address + bytes; ++page)
            if (m_marks[page % entries].load(std::memory_order_relaxed) ==
                m_generation.load(std::memory_order_relaxed))
                return true;
        return false;
    }
    void add(std::uint64_t page) {
        m_marks[page % entries].store(m_generation, std::memory_order_relaxed);
    }
    void clear() { ++m_generation; }

private:
    static constexpr std::size_t entries = 1 << 16;
    std::atomic<std::uint32_t> m_generation = 1;
    std::array<std::atomic<std::uint32_t>, entries> m_marks{};
};

/// The pages in which a load of the host's may matter, and those in which a store may.
inline constinit std::array<PageFilter, 2> watchedPages;

/// A block that the user's code got from malloc or new.
struct HeapBlock {
    std::uint64_t first = 0;
    std::uint64_t bytes = 0;
};
std::optional<HeapBlock> heapBlockAt(std::uint64_t address);

} // namespace ww::runtime
