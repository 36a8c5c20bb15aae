#pragma once

#include "cuda/replay/Journal.h"

namespace ww::replay {

/// The device's memory after some of a journal's entries.
class Snapshot {
public:
    Snapshot(std::shared_ptr<const Journal> journal, std::size_t entries);

    /// Some bytes of the allocation at that address. Returns whether any of them was ever written.
    bool read(std::uint64_t allocation, std::uint64_t offset, std::span<std::byte> into) const;
    /// Gives a device these allocations, which fill as they are touched. It must not outlive this.
    /// Of the modules' variables it gets those of the launch.
    void restore(sim::Device& device, const LaunchEntry& launch) const;

private:
    struct Page {
        std::span<const std::byte> contents;
        checks::ByteSet::Page written{};
    };
    struct Held {
        AllocationEntry entry;
        std::unordered_map<std::uint64_t, Page> pages;
    };

    std::shared_ptr<const Journal> m_journal;
    std::map<std::uint64_t, Held> m_allocations;
};

} // namespace ww::replay
