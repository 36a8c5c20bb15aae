#pragma once

// The interpreter's inside. Each side of it has a source file, named below.

#include "cuda/sim/Arithmetic.h"
#include "cuda/sim/Device.h"

#include <algorithm>
#include <deque>
#include <random>

namespace ww::sim {

/// A block on the device, with those who listen to it.
struct ResidentBlock : Block {
    std::vector<Observer*> listeners;                 ///< to the other events
    std::array<std::vector<Observer*>, 2> ofAccesses; ///< the global ones second
    std::vector<Observer*> ofBranches;
    std::vector<Observer*> afterEach;
    std::vector<Observer*> ofSteps;
    std::uint64_t clockReads = 0;
    std::uint64_t clockLead = 0; ///< over the tick
    std::uint32_t pause = 0;     ///< turns that it sits out, under --order
};

/// An atomic on global memory whose result is not used, to be applied in the order of the blocks.
struct DeferredAtomic {
    std::byte* target;
    std::uint64_t operand;
    const ptx::Instruction* instruction;
};
void apply(std::span<const DeferredAtomic> atomics);

class Machine {
public:
    /// `gridWorkspace` is where cooperative groups keep the grid-wide barrier.
    Machine(const Context& context, Device& device, std::span<const std::byte> arguments,
            std::uint64_t gridWorkspace, const Options& options,
            std::span<Observer* const> observers);

    /// Returns whether the blocks all came to their end. The outcome adds up over calls.
    bool run(BlockRange blocks);
    Outcome& outcome() { return m_outcome; }

    /// Where set, such atomics go here and not to memory.
    std::vector<DeferredAtomic>* deferred = nullptr;

private:
    /// Whether the path that ran an instruction is still the one to go on.
    enum class Flow : std::uint8_t { Continues, Leaves };

    /// What is kept for each instruction.
    struct Step {
        Handler handler = nullptr;                     ///< null unless it is arithmetic
        const ptx::Instruction* instruction = nullptr; ///< for the handler
        std::uint32_t run = 0;   ///< unguarded arithmetic instructions from here on
        std::uint16_t bytes = 0; ///< that each lane accesses
        bool movesWords = false; ///< it loads or stores one 32-bit register
        Allocation* lastAllocation = nullptr;
        const LanePattern* lastPattern = nullptr;
        std::vector<std::pair<std::uint64_t, const LanePattern*>> patterns; ///< by a digest
    };

    /// A finding about some lanes, for the caller to give its evidence; null for a repeat.
    Finding* report(FindingKind kind, const Site& site, LaneMask lanes) const {
        Finding* finding = m_context.log.add(kind, {m_kernel.placeOf(site.instruction)});
        if (finding) finding->moment = m_context.momentOf(site.block, site.warp.threads(lanes));
        return finding;
    }
    [[nodiscard]] evidence::Actor actorAt(const Site& site, std::uint32_t lane) const {
        return m_context.actor(site.block.rank, site.warp.thread(lane), site.instruction);
    }
    [[nodiscard]] bool mayBeWritten(const Allocation& allocation) const {
        return !m_writable || std::ranges::count(*m_writable, &allocation) > 0;
    }

    // Scheduling.cpp
    /// What the launch makes a constant is then a move.
    const ptx::Instruction& folded(const ptx::Instruction& instruction);
    std::unique_ptr<ResidentBlock> start(std::uint64_t rank);
    void runBlock(ResidentBlock& block);
    void runWarp(ResidentBlock& block, Warp& warp, std::uint64_t quantum);
    [[nodiscard]] bool canRun(const Warp& warp) const;

    // HangDetection.cpp
    void reportHang(FindingKind kind, const ResidentBlock& block, std::uint64_t waitingBlocks);

    // Execution.cpp
    void runPath(ResidentBlock& block, Warp& warp, Path path, std::uint64_t untilTick);
    void execute(ResidentBlock& block, const Path& path, const Site& site);
    Flow control(ResidentBlock& block, Warp& warp, Path& path, const Site& site);
    Flow branch(ResidentBlock& block, Warp& warp, Path& path, const Site& site);
    Flow loopBack(Warp& warp, Path& path, const Site& site);
    Flow call(ResidentBlock& block, Warp& warp, Path& path, const Site& site);
    Flow refuseCall(const Site& site, FindingKind kind, Evidence evidence);
    void readSpecial(ResidentBlock& block, const Site& site) const;
    [[nodiscard]] std::uint64_t parameterAt(const ptx::Instruction& instruction,
                                            std::uint32_t element) const;
    void readParameter(const Site& site);
    void reserve(Warp& warp, const CallFrame& frame);
    Site siteOf(const Block& block, Warp& warp, const Path& path) const;

    // Synchronisation.cpp
    static void openReconvergence(Warp& warp, Path& path, std::uint32_t pc, std::uint32_t resume);
    static bool reconverge(Warp& warp, bool evenIncomplete);
    static void mergeReadyPaths(Warp& warp);
    void exitLanes(ResidentBlock& block, Warp& warp, const Site& site);
    void arriveAtBarrier(ResidentBlock& block, Warp& warp, Path& path, const Site& site);
    void settleBarrier(ResidentBlock& block, const Warp& warp, std::uint32_t id);
    void releaseBarrier(ResidentBlock& block, std::uint32_t id, bool wholeBlock);

    // WarpOperations.cpp
    Flow meetInWarp(ResidentBlock& block, Warp& warp, Path& path, const Site& site);
    void settleWarpOperations(ResidentBlock& block, Warp& warp);
    void checkMasks(std::span<const Site> parties, LaneMask present);
    void exchange(ResidentBlock& block, std::span<const Site> parties);

    // MemoryAccess.cpp
    const LanePattern* findPattern(const Site& site);
    bool resolveInOneAllocation(ResidentBlock& block, const Site& site, Access& access);
    void access(ResidentBlock& block, Warp& warp, const Path& path, const Site& site);

    // Addressing.cpp
    [[nodiscard]] const Allocation* sharedArrayAt(std::uint64_t pointer) const {
        const std::uint32_t number =
            ptx::address::sharedArrayAt(static_cast<std::uint32_t>(pointer));
        return number < m_kernel.sharedArrays.size() ? &m_context.sharedArrays[number] : nullptr;
    }
    Allocation* allocationNear(std::uint32_t pc, std::uint64_t pointer);
    void resolveEachLane(ResidentBlock& block, Warp& warp, const Path& path, const Site& site,
                         Access& access);
    void fault(Fault kind);
    /// `global` is the address, unless it is meant for shared memory or the stack.
    void reportStrayAddress(const Site& site, std::uint32_t lane,
                            std::optional<std::uint64_t> global);
    void reportBadIndex(const Site& site, std::uint32_t lane, const Allocation& allocation,
                        std::int64_t offset);

    // Textures.cpp
    /// Reports a handle that is none.
    const Texture* textureAt(const Site& site, std::uint32_t lane);
    void sample(const ResidentBlock& block, const Site& site);
    void locateInSurface(const Site& site);

    // DeviceCalls.cpp
    void print(const ResidentBlock& block, const Path& path, const Site& site);
    void useHeap(const Path& path, const Site& site);
    void failAssertion(const Path& path, const Site& site);
    /// Reads through a generic pointer, with no observer told. A bad address gives 0.
    std::uint64_t peek(const Site& site, std::uint32_t lane, std::uint64_t pointer,
                       std::uint32_t bytes);
    std::string peekString(const Site& site, std::uint32_t lane, std::uint64_t pointer);

    const Context& m_context;
    const ptx::Kernel& m_kernel;
    Launch m_launch;
    Device& m_device;
    std::span<const std::byte> m_arguments;
    std::uint64_t m_gridWorkspace;
    const Options& m_options;
    std::span<Observer* const> m_observers;
    std::optional<std::vector<const Allocation*>> m_writable;

    std::vector<Step> m_steps;                            ///< by instruction
    std::vector<std::array<Register, 3>> m_threadIndices; ///< by warp and axis
    std::vector<Register> m_constants;
    std::deque<ptx::Instruction> m_folded;
    VectorAccess m_vectors = vectorAccess();
    std::deque<LanePattern> m_patterns;
    LanePattern m_passingPattern;
    std::vector<std::unique_ptr<ResidentBlock>> m_spareBlocks;
    std::uint32_t m_slots = 0;
    std::uint32_t m_barriersUsed = 0;
    std::vector<std::uint32_t> m_barrierPcs; ///< kept, to spare each barrier an allocation
    std::mt19937_64 m_random;
    bool m_mayWait = false;       ///< the kernel has a way to see another thread's progress
    bool m_blocksMayWait = false; ///< even that of a thread in another block

    Outcome m_outcome;
    std::uint64_t m_memoryVersion = 1; ///< moves on whenever memory may have changed
    std::uint64_t m_stackBytes = 0;
    std::uint64_t m_extraWork = 0; ///< what memory accesses cost above one unit
    std::uint64_t m_workAtLastReport = 0;
    bool m_loopsForEver = false; ///< some lanes are in a loop with no way out
    bool m_aborted = false;
};

} // namespace ww::sim
