#include "cuda/replay/Snapshot.h"

namespace ww::replay {

Snapshot::Snapshot(std::shared_ptr<const Journal> journal, std::size_t entries)
    : m_journal(std::move(journal)) {
    for (const Entry& entry : std::span(m_journal->entries()).first(entries)) {
        for (const std::uint64_t address : entry.freed) m_allocations.erase(address);
        for (const AllocationEntry& each : entry.allocated) m_allocations[each.address] = {each};
        for (const PageChange& change : entry.changes) {
            Page& page = m_allocations[change.allocation].pages[change.page];
            page.contents = (*m_journal)[change.contents];
            std::ranges::transform(page.written, m_journal->writtenBy(change), page.written.begin(),
                                   std::bit_or());
        }
    }
}

bool Snapshot::read(std::uint64_t allocation, std::uint64_t offset,
                    std::span<std::byte> into) const {
    std::ranges::fill(into, std::byte{0});
    const auto found = m_allocations.find(allocation);
    if (found == m_allocations.end()) return false;
    const Held& held = found->second;
    // The host's own writes are seen only where they change something.
    bool written = held.entry.isVariable || held.entry.kind != sim::Allocation::Kind::Device;
    for (std::uint64_t address = allocation + offset; !into.empty();) {
        const std::uint64_t length = std::min(into.size(), pageBytes - address % pageBytes);
        const std::uint64_t skipped = std::min(address % pageBytes, address - allocation);
        if (const auto page = held.pages.find(address / pageBytes);
            page != held.pages.end() && skipped + length <= page->second.contents.size()) {
            std::ranges::copy(page->second.contents.subspan(skipped, length), into.begin());
            written = written ||
                      checks::ByteBits{const_cast<std::uint64_t*>(page->second.written.data())}.any(
                          address % pageBytes, length);
        }
        into = into.subspan(length);
        address += length;
    }
    return written;
}

void Snapshot::restore(sim::Device& device, const LaunchEntry& launch) const {
    device.textures = launch.textures;
    for (const auto& [address, held] : m_allocations) {
        const AllocationEntry& each = held.entry;
        // The compiler numbers its strings anew in each build.
        const bool isOwn = std::ranges::count(launch.variables, address) > 0 &&
                           !each.name.starts_with('$') && !each.name.starts_with("__unnamed");
        device.restore({.name = each.name,
                        .bytes = each.bytes,
                        .elementBytes = each.elementBytes,
                        .kind = each.kind,
                        .space = each.space,
                        .filler =
                            [this, from = address](std::uint64_t first, std::span<std::byte> page) {
                                read(from, first, page);
                            },
                        .isVariable = isOwn,
                        .address = address,
                        .margin = each.margin});
    }
}

} // namespace ww::replay
