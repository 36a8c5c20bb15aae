#pragma once

#include "cuda/support/Launch.h"
#include "cuda/support/Values.h"

#include <map>
#include <vector>

namespace ww {

/// An array that the watched block touched.
struct TracedArray {
    std::string name;
    bool shared = false;
    ElementType type = ElementType::I32; ///< how its values are written out
};

/// Which of a launch's input elements went into a value.
struct InputSummary {
    std::uint64_t count = 0;
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    std::uint64_t stride = 0; ///< 0 where they are not evenly spaced
    bool complete = true;     ///< false where there were too many to follow
};

/// One thread moving one value.
struct Transfer {
    enum class Kind : std::uint8_t { Load, Store, Atomic, Shuffle };

    Kind kind = Kind::Load;
    bool conflicting = false; ///< its bank served other words of the same request too
    bool used = true;         ///< its value reaches the result
    std::uint16_t thread = 0;
    std::uint16_t array = 0; ///< into BlockSteps::arrays; nothing for a shuffle
    int line = 0;
    std::uint64_t index = 0; ///< the element, or the thread that a shuffle reads from
    double value = 0;        ///< for an atomic, the element's value afterwards
    InputSummary inputs;

    [[nodiscard]] bool writes() const { return kind == Kind::Store || kind == Kind::Atomic; }
};

/// The value that a thread keeps in a register from one step to the next.
struct HeldValue {
    std::uint16_t thread = 0;
    double value = 0;
    InputSummary inputs;
};

/// One warp's load or store, as the memory system sees it.
struct MemoryRequest {
    struct Part {
        std::uint8_t lane = 0;
        std::uint8_t wavefront = 0; ///< the one that serves it; shared memory only
        std::uint64_t slot = 0;     ///< the 4-byte word of shared memory, or the global sector
        std::uint64_t index = 0;    ///< the element
    };

    bool shared = false;
    bool store = false;
    std::uint16_t warp = 0;
    std::uint16_t array = 0;
    int line = 0;
    std::uint32_t cost = 0;  ///< wavefronts, or sectors
    std::uint32_t ideal = 0; ///< the fewest that this many bytes could take
    std::vector<Part> parts;
    std::uint32_t bytes = bankBytes; ///< that each lane asks for
};

/// A point in one thread's run: its `occurrence`-th arrival (from 0) at an instruction.
struct ProbePoint {
    std::uint32_t instruction = 0;
    std::uint32_t occurrence = 0;
};

/// One round of the algorithm, as a teacher would draw it.
struct Step {
    struct Warp {
        LaneMask active = 0;  ///< loads, stores, shuffles or does an atomic
        LaneMask unused = 0;  ///< active, but with a value that never reaches the result
        LaneMask carried = 0; ///< goes on with a value from an earlier step
        LaneMask exited = 0;  ///< has left the kernel by the end of this step
    };

    int line = 0;
    int barrierLine = 0; ///< 0 unless a block barrier ends this step
    std::vector<Warp> warps;
    std::vector<std::uint16_t> warpOrder; ///< as they came to the end of the step
    std::vector<Transfer> transfers;
    std::uint64_t omittedTransfers = 0; ///< those past the limit of a picture
    std::vector<HeldValue> held;
    std::vector<MemoryRequest> requests;
    std::map<int, std::uint32_t> threadsOnLine;
    std::vector<int> ptxLines; ///< of its loads, stores, shuffles and atomics

    std::uint32_t activeThreads = 0;
    std::uint32_t activeWarps = 0;
    std::uint32_t divergentWarps = 0;
    std::uint64_t bankConflicts = 0;
    std::uint64_t instructions = 0; ///< issued by all the block's warps
    std::uint64_t lastTick = 0;     ///< the block's instruction count when this step was over

    /// Where thread 0 begins and ends this step, if it passes both.
    std::optional<std::pair<ProbePoint, ProbePoint>> probes;
};

/// What one block of one launch did, round by round.
struct BlockSteps {
    Launch launch;
    std::uint64_t block = 0;
    std::vector<TracedArray> arrays;
    std::vector<Step> steps;
    ElementType registerType = ElementType::I32;
    bool truncated = false; ///< the block went on after the last step here
};

} // namespace ww
