#include "cuda/reduction/Footprint.h"

namespace ww::reduction {
namespace {

constexpr std::uint64_t bitsPerWord = 64;

std::uint64_t wordOf(const PagedArray<std::uint64_t>& bits, std::uint64_t index) {
    const std::uint64_t* word = bits.find(index);
    return word ? *word : 0;
}

} // namespace

Footprint& Footprint::over(const Buffers& buffers) {
    m_inputs = {buffers[Role::In], buffers[Role::In2]};
    return *this;
}

void Footprint::accessed(const sim::Site& site, const sim::Access& access) {
    const bool writes = site.instruction.opcode != ptx::Opcode::Load;
    for (const std::uint32_t lane : Lanes{access.global}) {
        const sim::Allocation& allocation = access.allocation(lane);
        if (&allocation == m_inputs[0] || &allocation == m_inputs[1]) {
            m_wroteInput = m_wroteInput || writes;
            if (access.only) return;
            continue;
        }
        Marks& marks = m_marks[allocation.address];
        if (marks.touched.length() == 0) {
            const int shift = std::countr_zero(std::max(allocation.elementBytes, 1U));
            const std::uint64_t words = divideUp(allocation.bytes >> shift, bitsPerWord);
            marks = {shift, PagedArray<std::uint64_t>(words), PagedArray<std::uint64_t>(words)};
        }
        const std::uint64_t last =
            (access.offsetOf(lane) + site.instruction.accessBytes() - 1) >> marks.elementShift;
        for (std::uint64_t element = access.offsetOf(lane) >> marks.elementShift; element <= last;
             ++element) {
            const std::uint64_t bit = std::uint64_t{1} << element % bitsPerWord;
            marks.touched[element / bitsPerWord] |= bit;
            if (writes) marks.written[element / bitsPerWord] |= bit;
        }
    }
}

bool Footprint::wrote(const sim::Allocation& allocation, std::uint64_t offset) const {
    const auto marks = m_marks.find(allocation.address);
    if (marks == m_marks.end()) return false;
    const std::uint64_t element = offset >> marks->second.elementShift;
    return ((wordOf(marks->second.written, element / bitsPerWord) >> element % bitsPerWord) & 1) !=
           0;
}

bool Footprint::disturbs(const Footprint& others) const {
    for (const auto& [address, mine] : m_marks) {
        const auto theirs = others.m_marks.find(address);
        if (theirs == others.m_marks.end()) continue;
        for (std::uint64_t word = 0; word < mine.written.length(); ++word)
            if ((wordOf(mine.written, word) & wordOf(theirs->second.touched, word)) != 0)
                return true;
    }
    return m_wroteInput;
}

} // namespace ww::reduction
