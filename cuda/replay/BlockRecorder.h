#pragma once

#include "cuda/replay/Variables.h"

namespace ww::replay {

/// Fills a trace's stops, touches and arrays. It ends the launch, by throwing Done, once the block
/// has finished or the trace is full.
class BlockRecorder : public sim::Observer {
public:
    struct Done : std::exception {};

    BlockRecorder(const sim::Context& context, sim::Device& device,
                  std::span<const std::byte> arguments, BlockTrace& trace);

    unsigned blockStarted(const sim::Block& block) override;
    void blockFinished(const sim::Block& block) override;
    void stepping(const sim::Site& site, const sim::Path& path) override;
    void accessed(const sim::Site& site, const sim::Access& access) override;
    void sampled(const sim::Site& site, std::uint32_t lane, const sim::Allocation& allocation,
                 std::uint64_t offset, std::uint32_t bytes) override;
    void barrierReleased(const sim::Block& block, const sim::BarrierRelease& release) override;

    /// Puts in order what is looked up later.
    void finish();

private:
    /// Where a lane is in one call.
    struct Position {
        Line line;
        std::uint32_t firstPc = 0; ///< on that line
        std::uint32_t lastPc = 0;
        std::size_t stop = 0;
    };

    /// For a header's function, that of the user's call.
    [[nodiscard]] Line lineAt(const sim::Warp& warp, std::uint32_t pc, std::uint32_t lane) const;
    void addStop(const sim::Site& site, const sim::Path& path, LaneMask arriving,
                 std::uint32_t calls);
    std::uint32_t numberOf(const sim::Allocation& allocation, ptx::Type accessed);
    void addTouch(const sim::Site& site, std::uint32_t array, LaneMask lanes, std::uint32_t bytes);
    [[noreturn]] void cutShort();

    const sim::Context& m_context;
    sim::Device& m_device;
    BlockTrace& m_trace;
    Variables m_variables;
    std::vector<std::uint32_t> m_nextOwnLine; ///< by instruction, within its function
    const sim::Block* m_block = nullptr;      ///< once it has begun
    std::uint32_t m_interval = 0;
    std::uint64_t m_writes = 0;
    std::map<const sim::Allocation*, std::uint32_t> m_arrays;
    std::map<const sim::Allocation*, decltype(Array::pagesAtStart)> m_pagesAtStart;
    sim::PerLane<std::vector<Position>> m_positions; ///< by depth
};

} // namespace ww::replay
