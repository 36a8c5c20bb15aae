#pragma once

#include "cuda/sim/Observer.h"
#include "cuda/sim/Texture.h"
#include "cuda/support/Progress.h"

#include <atomic>
#include <deque>
#include <mutex>
#include <set>

namespace ww::sim {

struct BlockRange {
    std::uint64_t first = 0;
    std::uint64_t end = 0;

    [[nodiscard]] bool contains(std::uint64_t block) const { return block >= first && block < end; }
};

/// How a launch is run. Work is counted in units of about one warp instruction.
struct Options {
    Schedule schedule = Schedule::Volta;
    std::optional<std::uint64_t> order;
    std::uint32_t residentBlocks = 1;
    std::uint32_t sms = 1;
    std::uint32_t steppedWarp = 0; ///< for Observer::stepping()
    /// Runs only these blocks. They stop, with no finding, where they would wait for another.
    std::optional<BlockRange> only;
    /// How much may run with no block finishing and no new memory reached. A warp instruction
    /// counts as 1, and a quarter more for each lane.
    std::uint64_t watchdog = 1 << 27;
    /// Past this much work in all, the run is cut short with no finding.
    std::optional<std::uint64_t> maxWork;
    /// Past these, a launch that is no program's is refused.
    std::uint64_t maxTouchedBytes = 1 << 30;
    std::uint64_t maxLaunchWork = std::uint64_t{1} << 33;
    std::size_t maxPrintedBytes = 1 << 20;
    bool hasGridBarrier = true; ///< a cooperative launch: in another, such a barrier traps
    bool stopsAtFinding = false;
    /// It is a program's: a fault ends it as on a GPU, a stray pointer may be the host's, and its
    /// time and memory are the caller's to limit.
    bool ofProgram = false;
    Progress progress;
};

/// What would end a launch on a GPU.
enum class Fault : std::uint8_t { None, IllegalAddress, MisalignedAddress, Assertion, Trap };

struct Outcome {
    bool finished = false;
    Fault fault = Fault::None;
    std::uint64_t warpInstructions = 0;
    std::uint64_t threadInstructions = 0;
    std::uint64_t barriers = 0; ///< one a block
    /// For each instruction, how many more warps and threads ran it than ran the one before.
    std::vector<std::array<std::uint64_t, 2>> runChanges;
    std::string printed;
    bool printedCut = false;
};

/// Watches a launch whose blocks run side by side, which stands only if they prove independent.
class Speculation {
public:
    /// What one core runs its blocks with.
    struct Core {
        const Context* context;
        std::vector<Observer*> observers;
    };

    Speculation() = default;
    Speculation(const Speculation&) = delete;
    Speculation& operator=(const Speculation&) = delete;
    virtual ~Speculation() = default;

    /// Called on each core's own thread, one at a time. Any finding there ends the attempt.
    virtual Core addCore() = 0;
    /// These two are asked once all cores have stopped.
    [[nodiscard]] virtual bool wereIndependent() const = 0;
    [[nodiscard]] virtual bool wrote(std::uint64_t address) const = 0;

    std::stop_source doubts; ///< any thread may end the attempt
};

/// The interpreter as a GPU. It owns allocations, which outlive launches, and knows nothing of what
/// they mean. A kernel reaches no other memory.
class Device {
public:
    /// Fills in the address and the storage, which is zero. Throws std::bad_alloc.
    Allocation& allocate(Allocation wanted);
    /// Lets kernels use the host's memory from `first` on.
    Allocation& adopt(Allocation wanted, std::byte* first);
    /// As allocate(), but at the address and with the margin that it has. A module that comes later
    /// takes such a variable for its own of that name and size.
    Allocation& restore(Allocation wanted);
    void free(const Allocation& allocation);
    /// Frees all but the modules' variables, which take their initial values again.
    void reset();

    /// For a kernel's malloc; 0 once the heap is full.
    std::uint64_t takeFromHeap(std::uint64_t bytes);
    /// False if no such block is in use. It stays allocated until the launch ends.
    bool returnToHeap(std::uint64_t address);
    std::size_t heapBytes = 8 << 20;

    std::map<std::uint64_t, Texture> textures; ///< and surfaces, by handle

    /// A module's variables, in its order. They are allocated when first asked for.
    std::span<Allocation* const> variablesOf(const std::shared_ptr<const ptx::Module>& module);

    /// By address.
    [[nodiscard]] const std::map<std::uint64_t, Allocation>& allocations() const {
        return m_allocations;
    }
    /// The allocation that holds an address, or has it within its margin.
    [[nodiscard]] Allocation* near(std::uint64_t address);
    [[nodiscard]] Allocation* find(std::uint64_t address);
    /// The name of a recently freed allocation that held an address.
    [[nodiscard]] std::optional<std::string> freedAt(std::uint64_t address) const;
    /// Whether an address is of the sort that only kernels can use, allocated or not.
    static bool isDeviceAddress(std::uint64_t address);

    /// Some of an allocation's bytes, to copy to or from.
    std::span<std::byte> contents(Allocation& allocation, std::uint64_t first, std::uint64_t bytes);

    /// What a kernel may write with these arguments; none where that could be anything.
    std::optional<std::vector<const Allocation*>> writableBy(const ptx::Kernel& kernel,
                                                             std::span<const std::byte> arguments);

    /// Runs a launch to its end. Faults that execution itself meets go to the context's log.
    Outcome launch(const Context& context, std::span<const std::byte> arguments,
                   const Options& options = {}, std::span<Observer* const> observers = {});

    /// Whether nothing in a kernel is meant to see another block at work.
    static bool canSpread(const ptx::Kernel& kernel);
    /// Runs such a kernel on up to `cores` threads, with the result of launch(). Where that cannot
    /// be shown, it gives nothing and leaves memory as it was.
    std::optional<Outcome> spread(const ptx::Kernel& kernel, const Launch& launch,
                                  std::span<const std::byte> arguments, const Options& options,
                                  std::uint32_t cores, Speculation& speculation);

    /// For the running launch, before it uses a byte.
    void touch(Allocation& allocation, std::uint64_t offset, bool writes) {
        const std::uint64_t page = offset / Allocation::pageBytes;
        const std::uint32_t mark = 2 * m_launch + (writes ? 1 : 0);
        if (std::atomic_ref(allocation.touchedIn[page]).load(std::memory_order_acquire) < mark)
            [[unlikely]]
            reach(allocation, page, mark);
    }
    /// Grows for as long as the running launch reaches memory that it has not seen before.
    [[nodiscard]] std::uint64_t touchedBytes() const { return m_touchedBytes; }

private:
    struct Freed {
        std::uint64_t address;
        std::uint64_t bytes;
        std::string name;
    };

    /// As it was before a speculative launch first wrote to it.
    struct SavedPage {
        Allocation* allocation;
        std::uint64_t first;
        std::vector<std::byte> bytes; ///< none if they were all zero
    };

    Allocation& enter(Allocation placed);
    void beginLaunch(std::span<const std::byte> arguments);
    void reach(Allocation& allocation, std::uint64_t page, std::uint32_t mark);
    static void undo(const SavedPage& page, const Speculation& speculation);
    void initialise(const ptx::Module& module, std::span<Allocation* const> variables);

    std::map<std::uint64_t, Allocation> m_allocations; ///< by address
    std::map<std::shared_ptr<const ptx::Module>, std::vector<Allocation*>> m_modules;
    std::vector<Allocation*> m_unclaimedVariables;
    std::deque<Freed> m_freed;
    std::set<std::uint64_t> m_heapBlocks;
    std::vector<std::uint64_t> m_returnedBlocks;
    std::uint64_t m_heapUsed = 0;
    std::uint64_t m_addressesUsed = 0;
    std::uint32_t m_launch = 1;
    std::atomic<std::uint64_t> m_touchedBytes = 0;
    std::mutex m_reaching;
    std::optional<std::vector<SavedPage>> m_saved; ///< while a launch is speculative
};

} // namespace ww::sim
