#pragma once

#include <algorithm>
#include <cstdint>

namespace ww::checks {

/// A view of one bit for each byte of some memory.
struct ByteBits {
    static constexpr std::uint64_t perWord = 64;
    static constexpr std::uint64_t wordsFor(std::uint64_t bytes) { return bytes / perWord + 1; }

    std::uint64_t* words;

    void set(std::uint64_t first, std::uint64_t count, bool value) const {
        eachWord(first, count, [&](std::uint64_t& word, std::uint64_t mask) {
            // Clearing must not write to a page that was never touched.
            if (value || (word & mask) != 0) word = value ? word | mask : word & ~mask;
        });
    }
    [[nodiscard]] bool any(std::uint64_t first, std::uint64_t count) const {
        std::uint64_t found = 0;
        eachWord(first, count,
                 [&](std::uint64_t word, std::uint64_t mask) { found |= word & mask; });
        return found != 0;
    }
    [[nodiscard]] bool all(std::uint64_t first, std::uint64_t count) const {
        std::uint64_t missing = 0;
        eachWord(first, count,
                 [&](std::uint64_t word, std::uint64_t mask) { missing |= ~word & mask; });
        return missing == 0;
    }

private:
    [[gnu::always_inline]] void eachWord(std::uint64_t first, std::uint64_t count, auto use) const {
        while (count > 0) {
            const std::uint64_t skipped = first % perWord;
            const std::uint64_t taken = std::min(count, perWord - skipped);
            use(words[first / perWord], ~std::uint64_t{0} >> (perWord - taken) << skipped);
            first += taken;
            count -= taken;
        }
    }
};

} // namespace ww::checks
