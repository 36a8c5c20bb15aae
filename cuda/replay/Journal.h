#pragma once

// What a program did to the device's memory, page by page, so that any block of any launch can run
// again without the host code. The file lasts no longer than the window that reads it.

#include "cuda/checks/MemoryUse.h"
#include "cuda/sim/Device.h"

#include <fstream>

namespace ww::replay {

inline constexpr std::uint64_t pageBytes = checks::ByteSet::pageBytes;

/// Bytes of the journal's file.
struct Blob {
    std::uint64_t offset = 0;
    std::uint64_t bytes = 0;
};

struct AllocationEntry {
    std::string name;
    std::uint64_t address = 0;
    std::uint64_t bytes = 0;
    std::uint64_t margin = 0;
    std::uint32_t elementBytes = 0;
    sim::Allocation::Kind kind = sim::Allocation::Kind::Device;
    ptx::Space space = ptx::Space::Global;
    bool isVariable = false;
};

/// Pages are aligned as addresses are, and cut off at their allocation's ends.
struct PageChange {
    std::uint64_t allocation = 0; ///< its address
    std::uint64_t page = 0;
    Blob contents;
    Blob written; ///< a ByteSet::Page of the bytes that this change is of
};

struct LaunchEntry {
    std::uint64_t number = 0;
    Blob module; ///< the optimised PTX
    std::string symbol;
    Launch launch;
    std::vector<std::byte> arguments;
    std::vector<std::uint64_t> variables; ///< the addresses of the module's
    std::map<std::uint64_t, sim::Texture> textures;
    Schedule schedule = Schedule::Volta;
    std::uint32_t residentBlocks = 1;
    std::uint32_t sms = 1;
    bool cooperative = false;
};

struct Entry {
    /// `Earlier` stands for all that came before the journal began.
    enum class Writer : std::uint8_t { Earlier, Host, Call, Launch };

    Writer writer = Writer::Host;
    std::uint64_t call = 0;
    std::vector<AllocationEntry> allocated;
    std::vector<std::uint64_t> freed;
    std::vector<PageChange> changes;
    std::vector<LaunchEntry> begins; ///< at most one launch, whose changes are the next entry's
};

class JournalWriter {
public:
    /// It keeps launches from number `firstLaunch` on, until the file passes its limit.
    JournalWriter(std::shared_ptr<std::ostream> file, std::uint64_t firstLaunch);

    void beginLaunch(const sim::Device& device, std::uint64_t call, LaunchEntry launch,
                     const ptx::Module& module);
    /// After a launch, a copy or a library's work.
    void note(const sim::Device& device, std::uint64_t call, const checks::MemoryUse& use);

private:
    /// Equal contents are written once.
    Blob keep(std::span<const std::byte> bytes);
    Blob append(char kind, std::span<const std::byte> bytes);
    void append(const Entry& entry);
    void noteAllocations(const sim::Device& device, Entry& entry);
    /// Where `written` is null, only a change of contents counts, and as one of the whole page.
    void notePage(const sim::Allocation& allocation, std::uint64_t page,
                  const checks::ByteSet::Page* written, Entry& entry);
    void noteWhole(const sim::Allocation& allocation, Entry& entry);

    std::shared_ptr<std::ostream> m_file;
    std::uint64_t m_size = 0;
    std::uint64_t m_firstLaunch;
    bool m_keeping;
    bool m_inLaunch = false;
    std::unordered_map<std::size_t, Blob> m_blobs; ///< by hash
    std::map<const ptx::Module*, Blob> m_modules;
    struct Known {
        std::string name;
        std::uint64_t bytes = 0;
        std::unordered_map<std::uint64_t, std::uint64_t> pages; ///< where their contents are
    };
    std::map<std::uint64_t, Known> m_allocations; ///< by address
};

/// A journal, read. It points into the file's bytes, which `owner` keeps.
class Journal {
public:
    /// What a crash has cut off is left out.
    Journal(std::span<const std::byte> file, std::shared_ptr<const void> owner);

    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    /// The entry that begins it; none if it was not kept.
    [[nodiscard]] std::optional<std::size_t> findLaunch(std::uint64_t number) const;
    /// Empty where it lies outside the file.
    [[nodiscard]] std::span<const std::byte> operator[](const Blob& blob) const;
    [[nodiscard]] checks::ByteSet::Page writtenBy(const PageChange& change) const;

private:
    std::span<const std::byte> m_file;
    std::shared_ptr<const void> m_owner;
    std::vector<Entry> m_entries;
};

} // namespace ww::replay
