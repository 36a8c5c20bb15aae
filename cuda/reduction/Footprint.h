#pragma once

#include "cuda/reduction/Buffers.h"
#include "cuda/support/PagedArray.h"

namespace ww::reduction {

/// The elements of global memory that some blocks read and wrote.
class Footprint : public sim::Observer {
public:
    Footprint& over(const Buffers& buffers);
    void accessed(const sim::Site& site, const sim::Access& access) override;

    [[nodiscard]] bool wrote(const sim::Allocation& allocation, std::uint64_t offset) const;
    /// Whether these blocks wrote anything that the others touched.
    [[nodiscard]] bool disturbs(const Footprint& others) const;

private:
    /// One bit an element.
    struct Marks {
        int elementShift = 0;
        PagedArray<std::uint64_t> touched;
        PagedArray<std::uint64_t> written;
    };

    std::array<const sim::Allocation*, 2> m_inputs{};
    /// By address, which is the same on each core's device.
    std::map<std::uint64_t, Marks> m_marks;
    /// Reads of the input are too many to mark, so this disturbs everyone.
    bool m_wroteInput = false;
};

} // namespace ww::reduction
