#pragma once

#include "cuda/sim/Observer.h"

#include <memory>
#include <unordered_map>

namespace ww::checks {

/// Who made an access, and when by its block's clock.
struct AccessRecord {
    std::uint32_t block = 0; ///< its rank plus one; 0 for no access
    std::uint32_t time = 0;
    std::uint32_t lane : 5 = 0;
    std::uint32_t warp : 5 = 0;
    std::uint32_t pc : 22 = 0;

    bool operator==(const AccessRecord&) const = default;
};

/// Knows which accesses the kernel's own synchronisation puts in order, whatever the schedule:
/// block barriers, warp barriers, and a fence followed by a write that another thread then sees.
class HappensBefore {
public:
    explicit HappensBefore(Schedule schedule) : m_schedule(schedule) {}

    void startBlock(const sim::Block& block);
    void passBarrier(const sim::Block& block, const sim::BarrierRelease& release);
    void meetInWarp(const sim::Exchange& exchange);
    void fence(const sim::Site& site);
    /// An atomic or volatile access at `location` passes on, or picks up, what was fenced.
    void release(const sim::Site& site, std::uint32_t lane, std::uint64_t location);
    void acquire(const sim::Site& site, std::uint64_t location);

    /// For lane 0.
    [[nodiscard]] AccessRecord now(const sim::Site& site) const {
        return {static_cast<std::uint32_t>(site.block.rank + 1), m_blocks[site.block.slot].clock, 0,
                site.warp.index & 0x1f, site.pc & 0x3fffff};
    }
    /// Whether `earlier` must be over before `now`, which is what `block` is doing. The answer
    /// is no once `effort` pieces of knowledge have been searched.
    [[nodiscard]] bool ordered(const AccessRecord& earlier, const AccessRecord& now,
                               const sim::Block& block, std::size_t effort) const;
    /// The usual reasons for that: a barrier came between, or one thread did both.
    [[nodiscard]] bool plainlyOrdered(const AccessRecord& earlier, const AccessRecord& now,
                                      const sim::Block& block) const {
        return earlier.block == now.block &&
               (earlier.time < m_blocks[block.slot].allThreads ||
                (earlier.warp == now.warp && earlier.lane == now.lane));
    }

private:
    // Each bound below says: accesses stamped with a smaller time are in order.
    using Time = std::uint32_t;
    /// By scope: towards the same block, and towards the whole device.
    using Scoped = std::array<Time, 2>;
    /// For each channel, how many of its releases are known. Where each block hears of all before
    /// it, as in a scan, copies of that would grow with the grid. So most of it is only referred
    /// to.
    struct Knowledge {
        std::map<std::uint32_t, std::uint32_t> recent;
        std::vector<std::uint32_t> older; ///< into m_archive
    };
    struct Archived : Knowledge {
        mutable std::uint64_t lastSearch = 0;
    };

    /// What one thread's last fence covers: its own accesses, and those that were in order before
    /// it.
    struct Fence {
        Scoped ofThread{};
        Scoped ofWarp{};
        Scoped ofBlock{};

        bool operator==(const Fence&) const = default;
    };
    /// For each thread of a block, what some fence had covered when the threads last met.
    using Pooled = std::shared_ptr<const std::vector<Scoped>>;

    struct Release {
        std::uint32_t position;
        std::uint32_t thread; ///< as warp * 32 + lane, like all here
        Fence fence;
        std::array<Pooled, 2> pooled; ///< by its warp and by its block
        Time madeAt;                  ///< the block's clock, which none of those is past
    };
    /// All releases made at one location.
    struct Channel {
        std::uint32_t length = 0;
        std::unordered_map<std::uint32_t, std::vector<Release>> byBlock;
        Knowledge inherited;
    };
    struct WarpClocks {
        Time allLanes = 0;
        std::vector<sim::PerLane<Time>> laneToLane; ///< only once part of the warp has met
        std::vector<Time> otherWarps;               ///< only once part of the block has met
        bool hasNewFence = false;
        Pooled pooled;
        Knowledge known;
    };
    struct BlockClocks {
        Time clock = 0;
        Time allThreads = 0;
        bool hasNewFence = false;
        Pooled pooled;
        std::vector<Fence> fences; ///< by thread, once there is one
        std::vector<WarpClocks> warps;
    };

    void merge(Knowledge& into, const Knowledge& from);
    static Pooled poolFences(const BlockClocks& clocks, std::uint32_t first, std::uint32_t end);
    [[nodiscard]] bool handedOver(const AccessRecord& earlier, bool sameBlock,
                                  const Knowledge& known) const;
    [[nodiscard]] bool search(const AccessRecord& earlier, bool sameBlock, const Knowledge& known,
                              std::size_t effort) const;

    Schedule m_schedule;
    std::vector<BlockClocks> m_blocks;
    std::vector<Channel> m_channels;
    std::unordered_map<std::uint64_t, std::uint32_t> m_channelAt;
    std::unordered_map<std::uint32_t, Time> m_lastRelease; ///< by block
    std::vector<Archived> m_archive;
    mutable std::uint64_t m_searches = 0;
};

} // namespace ww::checks
