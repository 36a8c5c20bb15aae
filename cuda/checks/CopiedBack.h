#pragma once

#include "cuda/checks/ByteSet.h"
#include "cuda/checks/DefinedMemory.h"

#include <deque>

namespace ww::checks {

/// The undefined bytes that copies have brought to the host. Padding and spare tails are such
/// bytes too, so they are a fault only once host code reads them.
class CopiedBack {
public:
    struct Copy {
        ByteSet undefined;
        std::uint64_t first = 0; ///< on the host, of the next
        std::vector<std::byte>
            values; ///< what has changed since was written by code that is not watched
        std::optional<UndefinedUse> taint; ///< where some were computed from undefined values
        evidence::UnwrittenOutput evidence;
    };
    /// A row of a copy.
    struct Row {
        std::byte* onHost;
        std::uint64_t offset;
    };

    /// After a copy. `about` lacks only which elements are unwritten.
    void copied(const sim::Allocation& from, const DefinedMemory::Shadow& shadow,
                std::span<const Row> rows, std::uint64_t width, evidence::UnwrittenOutput about);
    void hostWrites(std::uint64_t address, std::uint64_t bytes);
    /// Returns whether it reports something. A struct is undefined only if all its bytes are.
    bool hostReads(std::uint64_t address, std::uint64_t bytes, bool asOneValue,
                   const std::function<Place()>& place, FindingLog& log);
    /// Returns whether any of the bytes were undefined.
    bool hostCopies(std::uint64_t to, std::uint64_t from, std::uint64_t bytes);

    [[nodiscard]] const std::deque<Copy>& copies() const { return m_copies; }

private:
    void keep(Copy copy);

    std::deque<Copy> m_copies;
};

} // namespace ww::checks
