#include "cuda/replay/BlockTrace.h"
#include "cuda/support/Subscripts.h"

namespace ww::replay {

std::span<const Touch> BlockTrace::touchesBetween(Tick from, Tick to) const {
    return {std::ranges::lower_bound(touches, from, {}, &Touch::tick),
            std::ranges::lower_bound(touches, to, {}, &Touch::tick)};
}

std::string Array::nameOf(std::uint64_t index) const {
    return length() == 1 && extents.empty() && space == ptx::Space::Shared
               ? name
               : name + subscriptsOf(static_cast<std::int64_t>(index), extents);
}

std::string BlockTrace::textOf(const Array& array, std::uint64_t element, Tick tick) const {
    std::vector<std::byte> bytes(array.element->bytes);
    return read(array, element * bytes.size(), bytes, tick) == Author::Nobody
               ? "?"
               : textOf({array.element, bytes});
}

Author BlockTrace::read(const Array& array, std::uint64_t offset, std::span<std::byte> into,
                        Tick tick) const {
    const bool shared = array.space == ptx::Space::Shared;
    if (!shared && tick == afterLaunch && after)
        return after->read(array.address, offset, into) ? Author::Another : Author::Nobody;
    std::ranges::fill(into, std::byte{0});
    bool written = !shared && before->read(array.address, offset, into);
    for (std::uint64_t k = 0; k < into.size() && !array.pagesAtStart.empty(); ++k) {
        const auto page = array.pagesAtStart.find((offset + k) / sim::Allocation::pageBytes);
        if (page == array.pagesAtStart.end()) continue;
        const std::byte now = page->second[(offset + k) % sim::Allocation::pageBytes];
        written = written || now != into[k];
        into[k] = now;
    }
    constexpr std::uint64_t widest = sizeof(Array::Write::value);
    auto write = std::ranges::lower_bound(array.writes, offset - std::min(offset, widest - 1), {},
                                          &Array::Write::offset);
    std::vector<Tick> latest;
    bool own = false;
    for (; write != array.writes.end() && write->offset < offset + into.size(); ++write) {
        if (write->tick >= tick || write->offset + write->bytes <= offset) continue;
        written = true;
        own = own || write->own;
        latest.resize(into.size());
        for (std::uint32_t k = 0; k < write->bytes; ++k)
            if (const std::uint64_t at = write->offset + k - offset;
                at < into.size() && latest[at] <= write->tick) {
                latest[at] = write->tick;
                into[at] = write->value.at(k);
            }
    }
    if (own) return Author::ThisBlock;
    return written ? Author::Another : Author::Nobody;
}

std::string BlockTrace::nameOfPointer(std::uint64_t pointer) const {
    const auto above = pointerTargets.upper_bound(pointer);
    if (above == pointerTargets.begin()) return {};
    const auto& [address, target] = *std::prev(above);
    const auto& [name, bytes, elementBytes] = target;
    const std::uint64_t offset = pointer - address;
    if (offset > bytes) return {};
    if (offset == 0) return '&' + name + "[0]";
    if (elementBytes == 0 || offset % elementBytes != 0)
        return "(char*)" + name + " + " + std::to_string(offset);
    return '&' + name + '[' + std::to_string(offset / elementBytes) + ']';
}

std::vector<const Stop*> BlockTrace::stopsOf(std::uint32_t lane) const {
    std::vector<const Stop*> own;
    for (const Stop& stop : stops)
        if (hasLane(stop.arriving, lane)) own.push_back(&stop);
    return own;
}

} // namespace ww::replay
