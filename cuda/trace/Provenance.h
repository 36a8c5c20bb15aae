#pragma once

#include "cuda/sim/Observer.h"
#include "cuda/trace/FlowGraph.h"

namespace ww::trace {

/// Follows every value from the input to the output, beside the registers and memory that hold it.
class Provenance : public sim::Observer {
public:
    /// What there is to follow. These allocations must have an element size.
    struct Subject {
        enum class Seeks : std::uint8_t { Neither, Least, Greatest };

        std::array<const sim::Allocation*, 2> inputs{};
        const sim::Allocation* output = nullptr;
        Seeks seeks = Seeks::Neither; ///< of its inputs, where the kernel picks one
        /// No other block is followed then, and all that this one writes counts as its result.
        std::optional<std::uint64_t> onlyBlock;
    };
    /// The load that first read a run of Input nodes.
    struct FirstRead {
        FlowId firstNode;
        std::uint32_t pc;
        std::uint64_t block;
        std::uint64_t tick;
    };

    Provenance(const sim::Context& context, const Subject& subject);

    unsigned blockStarted(const sim::Block& block) override;
    void before(const sim::Site& site) override;
    void accessed(const sim::Site& site, const sim::Access& access) override;
    void exchanged(const sim::Exchange& exchange) override;
    void branched(const sim::Site& site, LaneMask taken) override;

    FlowId inRegister(const sim::Site& site, ptx::Operand operand, std::uint32_t lane);
    /// `bytes` bytes, from `skip` bytes past a lane's address.
    FlowId inMemory(const sim::Site& site, const sim::Access& access, std::uint32_t lane,
                    std::uint32_t skip, std::uint32_t bytes);

    /// What a lane gave to the latest exchange.
    [[nodiscard]] FlowId sentBy(std::uint32_t lane) const { return m_sent[lane]; }

    /// Between blocks: begins again as if none had run.
    void forget();

    FlowGraph& graph() { return m_graph; }
    /// What the output holds now.
    std::vector<FlowId> results();
    /// For each node, whether it had a say in the result.
    std::vector<bool> reached();
    [[nodiscard]] const FirstRead& firstReadOf(FlowId input) const;

private:
    using Kind = FlowGraph::Kind;

    struct ShadowRegister {
        LaneMask carrying = 0; ///< lanes whose entry in `ids` counts
        sim::PerLane<FlowId> ids;

        void put(std::uint32_t lane, FlowId id) {
            ids[lane] = id;
            carrying = (carrying & ~laneBit(lane)) | (id != 0 ? laneBit(lane) : 0);
        }
    };
    struct WarpShadow {
        std::vector<ShadowRegister> registers;
        std::vector<FlowId> stack;
    };
    struct BlockShadow {
        std::vector<WarpShadow> warps;
        std::vector<FlowId> shared;
    };
    struct AllocationShadow {
        ZeroedArray<FlowId> cells; ///< those of an input hold one more, so that 0 is "never read"
        std::uint32_t grain = 4;
        bool isInput = false;
    };

    WarpShadow& shadowOf(const sim::Site& site);
    ShadowRegister& shadowOf(const sim::Site& site, ptx::Operand operand) {
        if (site.warp.registers.data() != m_currentRegisters || site.firstRegister != 0)
            turnTo(site);
        return m_currentShadows[site.firstRegister + operand.index];
    }
    AllocationShadow& shadowOf(const sim::Allocation& allocation);
    void turnTo(const sim::Site& site);
    /// Lanes in which an operand has a history.
    LaneMask followed(const sim::Site& site, ptx::Operand operand);
    FlowId derive(const sim::Site& site, std::uint32_t lane, std::uint32_t result);
    FlowId deriveProduct(const sim::Site& site, std::uint32_t lane, Kind kind);
    /// The records of the memory at a lane's address, and the bytes that each stands for.
    std::pair<FlowId*, std::uint32_t> cellsAt(const sim::Site& site, const sim::Access& access,
                                              std::uint32_t lane);
    void store(const sim::Site& site, const sim::Access& access, std::uint32_t lane,
               std::uint32_t skip, FlowId id);
    void applyAtomic(const sim::Site& site, const sim::Access& access, std::uint32_t lane);
    void decide(FlowId id);

    const sim::Context& m_context;
    Subject m_subject;
    FlowGraph m_graph;
    std::uint32_t m_sharedGrain;
    std::uint32_t m_localGrain;
    std::vector<BlockShadow> m_blocks;
    std::uint32_t m_globalGrain;
    std::map<const sim::Allocation*, AllocationShadow> m_allocations;
    const sim::Allocation* m_lastAllocation = nullptr;
    AllocationShadow* m_lastShadow = nullptr;
    // The warp last asked about, as nearly every question is about the same one.
    const sim::Register* m_currentRegisters = nullptr;
    ShadowRegister* m_currentShadows = nullptr;
    sim::PerLane<FlowId> m_sent{};
    std::vector<FirstRead> m_firstReads;
    std::vector<FlowId> m_decisive;    ///< steered a branch or an address
    std::vector<FlowId> m_comparisons; ///< of two values, that steered a branch
    std::vector<bool> m_decided;       ///< by node: it is in one of those two
};

} // namespace ww::trace
