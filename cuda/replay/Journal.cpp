// The file is a row of records: a letter, a length in eight bytes, and that many bytes. An entry is
// in CBOR, and comes after the blobs that it names.

#include "cuda/replay/Journal.h"

#include <nlohmann/json.hpp>

#include <cstring>
#include <utility>

namespace ww {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Dim3, x, y, z)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Launch, grid, block, sharedBytes)
namespace sim {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Texture, address, size, pitch, format, channels, channelBytes,
                                   edges, border, normalisedCoordinates, normalisedValues, filters)
}
} // namespace ww

namespace ww::replay {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Blob, offset, bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AllocationEntry, name, address, bytes, margin, elementBytes,
                                   kind, space, isVariable)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PageChange, allocation, page, contents, written)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LaunchEntry, number, module, symbol, launch, arguments,
                                   variables, textures, schedule, residentBlocks, sms, cooperative)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Entry, writer, call, allocated, freed, changes, begins)

namespace {

constexpr std::uint64_t maxJournalBytes = 1 << 30;
constexpr std::uint64_t recordHeaderBytes = 1 + sizeof(std::uint64_t);
constexpr char blobRecord = 'b';
constexpr char entryRecord = 'e';

} // namespace

JournalWriter::JournalWriter(std::shared_ptr<std::ostream> file, std::uint64_t firstLaunch)
    : m_file(std::move(file)), m_firstLaunch(firstLaunch), m_keeping(firstLaunch == 0) {}

Blob JournalWriter::append(char kind, std::span<const std::byte> bytes) {
    const std::uint64_t length = bytes.size();
    m_file->put(kind).write(reinterpret_cast<const char*>(&length), sizeof length);
    m_file->write(reinterpret_cast<const char*>(bytes.data()),
                  static_cast<std::streamsize>(length));
    m_size += recordHeaderBytes + length;
    return {m_size - length, length};
}

void JournalWriter::append(const Entry& entry) {
    append(entryRecord,
           std::as_bytes(std::span<const std::uint8_t>(nlohmann::json::to_cbor(entry))));
    m_file->flush();
}

Blob JournalWriter::keep(std::span<const std::byte> bytes) {
    const auto [entry, added] = m_blobs.try_emplace(
        std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
    if (added) entry->second = append(blobRecord, bytes);
    return entry->second;
}

void JournalWriter::notePage(const sim::Allocation& allocation, std::uint64_t page,
                             const checks::ByteSet::Page* written, Entry& entry) {
    const std::uint64_t first = std::max(page * pageBytes, allocation.address);
    const std::uint64_t end =
        std::min((page + 1) * pageBytes, allocation.address + allocation.bytes);
    const std::span<const std::byte> contents(allocation.data + (first - allocation.address),
                                              end - first);
    auto& pages = m_allocations[allocation.address].pages;
    const bool blank = contents[0] == std::byte{0} &&
                       std::memcmp(contents.data(), contents.data() + 1, contents.size() - 1) == 0;
    if (!written && blank && !pages.contains(page)) return;
    const Blob kept = keep(contents);
    if (std::exchange(pages[page], kept.offset) == kept.offset && !written) return;
    checks::ByteSet::Page all;
    all.fill(~std::uint64_t{0});
    entry.changes.push_back(
        {allocation.address, page, kept, keep(std::as_bytes(std::span(written ? *written : all)))});
}

void JournalWriter::noteWhole(const sim::Allocation& allocation, Entry& entry) {
    if (allocation.bytes == 0) return;
    for (std::uint64_t page = allocation.address / pageBytes;
         page * pageBytes < allocation.address + allocation.bytes; ++page)
        notePage(allocation, page, nullptr, entry);
}

void JournalWriter::noteAllocations(const sim::Device& device, Entry& entry) {
    std::erase_if(m_allocations, [&](const auto& known) {
        const auto now = device.allocations().find(known.first); // the host's addresses come again
        const bool gone = now == device.allocations().end() ||
                          now->second.name != known.second.name ||
                          now->second.bytes != known.second.bytes;
        if (gone) entry.freed.push_back(known.first);
        return gone;
    });
    for (const auto& [address, each] : device.allocations()) {
        if (each.kind == sim::Allocation::Kind::Internal ||
            !m_allocations.try_emplace(address, Known{each.name, each.bytes}).second)
            continue;
        entry.allocated.push_back({each.name, address, each.bytes, each.margin, each.elementBytes,
                                   each.kind, each.space, each.isVariable});
        if (each.isVariable || entry.writer == Entry::Writer::Earlier) noteWhole(each, entry);
    }
}

void JournalWriter::beginLaunch(const sim::Device& device, std::uint64_t call, LaunchEntry launch,
                                const ptx::Module& module) {
    const bool begins = !m_keeping && launch.number == m_firstLaunch;
    m_keeping =
        (m_keeping || begins) && (m_size < maxJournalBytes || launch.number == m_firstLaunch);
    if (!m_keeping) return;
    Entry entry{begins ? Entry::Writer::Earlier : Entry::Writer::Host, call};
    noteAllocations(device, entry);
    for (const auto& [address, each] : device.allocations())
        if (each.isOnHost()) noteWhole(each, entry);
    if (!m_modules.contains(&module))
        m_modules[&module] = keep(std::as_bytes(std::span(module.text())));
    launch.module = m_modules[&module];
    entry.begins.push_back(std::move(launch));
    append(entry);
    m_inLaunch = true;
}

void JournalWriter::note(const sim::Device& device, std::uint64_t call,
                         const checks::MemoryUse& use) {
    Entry entry{std::exchange(m_inLaunch, false) ? Entry::Writer::Launch : Entry::Writer::Call,
                call};
    if (!m_keeping) return;
    noteAllocations(device, entry);
    for (const checks::ByteSet* bytes : {&use.written, &use.updated})
        for (const auto& [page, bits] : bytes->pages())
            for (auto each = device.allocations().lower_bound((page + 1) * pageBytes);
                 each != device.allocations().begin();) {
                const sim::Allocation& allocation = (--each)->second;
                if (allocation.address + allocation.bytes <= page * pageBytes) break;
                if (m_allocations.contains(allocation.address) && allocation.bytes > 0)
                    notePage(allocation, page, &bits, entry);
            }
    append(entry);
}

Journal::Journal(std::span<const std::byte> file, std::shared_ptr<const void> owner)
    : m_file(file), m_owner(std::move(owner)) {
    while (file.size() >= recordHeaderBytes) {
        std::uint64_t length = 0;
        std::memcpy(&length, &file[1], sizeof length);
        if (length > file.size() - recordHeaderBytes) return;
        const auto* const first =
            reinterpret_cast<const std::uint8_t*>(file.data()) + recordHeaderBytes;
        try {
            if (static_cast<char>(file[0]) == entryRecord)
                m_entries.push_back(nlohmann::json::from_cbor(first, first + length));
        } catch (const nlohmann::json::exception&) { // the program's memory is the writer's too
            return;
        }
        file = file.subspan(recordHeaderBytes + length);
    }
}

std::optional<std::size_t> Journal::findLaunch(std::uint64_t number) const {
    for (std::size_t k = 0; k < m_entries.size(); ++k)
        if (!m_entries[k].begins.empty() && m_entries[k].begins[0].number == number) return k;
    return std::nullopt;
}

std::span<const std::byte> Journal::operator[](const Blob& blob) const {
    if (blob.offset > m_file.size() || blob.bytes > m_file.size() - blob.offset) return {};
    return m_file.subspan(blob.offset, blob.bytes);
}

checks::ByteSet::Page Journal::writtenBy(const PageChange& change) const {
    checks::ByteSet::Page bits{};
    if (const auto kept = (*this)[change.written]; kept.size() == sizeof bits)
        std::memcpy(bits.data(), kept.data(), sizeof bits);
    return bits;
}

} // namespace ww::replay
