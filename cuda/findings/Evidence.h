#pragma once

// What was seen, for each sort of fault. FindingText.h makes the sentences.

#include "cuda/support/Launch.h"
#include "cuda/support/Message.h"
#include "cuda/support/Place.h"

#include <variant>
#include <vector>

namespace ww::evidence {

/// A thread at a line.
struct Actor {
    Dim3 thread;
    Dim3 block;
    int threadAxes = 1; ///< how many of those coordinates the launch uses
    int blockAxes = 1;
    Place place;
    bool writes = false;
};

struct Element {
    std::string allocation; ///< empty for a local variable
    std::int64_t index = 0;
    std::vector<std::uint64_t> extents = {}; ///< as declared, where they have been looked up
};

struct Race {
    enum class Between : std::uint8_t { Blocks, Warps, Lanes, ToyWarps };
    Between between = Between::Blocks;
    Element element;
    Actor earlier;
    Actor later;
    enum class Cause : std::uint8_t { Other, Update, BlockScope } cause = Cause::Other;
};

struct SplitBarrier {
    Actor one; ///< both at the branch
    Actor other;
    Place barrier;
};

struct Overrun {
    Actor actor;
    Element element;
    std::int64_t length = 0; ///< elements
    bool sizedByLaunch = false;
};

struct Misalignment {
    Actor actor;
    std::string allocation;
    std::int64_t offset = 0; ///< bytes
    std::uint32_t width = 0;
    bool ofArray = false; ///< it is the array that starts at an odd place
};

/// An address that belongs to nothing which a kernel may use.
struct StrayAddress {
    enum class Target : std::uint8_t { Nothing, Null, Host, Freed, NoFunction, NoTexture };
    Target target = Target::Nothing;
    Actor actor;
    std::string allocation; ///< the freed one
};

struct UndefinedValue {
    enum class Use : std::uint8_t { Store, Address, Branch, Print };
    Place origin;
    Element element;                       ///< that was read there
    std::optional<std::uint32_t> fromLane; ///< where a shuffle read an absent lane instead
    bool inGlobalMemory = false;
    Use use = Use::Store;
    Actor user;
    std::string destination; ///< of a store
};

struct BadMask {
    enum class Cause : std::uint8_t { LeavesOutCaller, Differs, OddWidth };
    Actor actor;
    Cause cause = Cause::LeavesOutCaller;
};

struct Hang {
    enum class Cause : std::uint8_t {
        MaskNamesAbsentLanes,
        WaitsForLanes,
        WaitsAtBarrier,
        QueuedBlocks,
        Spins,
        SpinsInLockstep,
        HoistedLoad,
        LongLoop,
        DeepCalls,
    };
    Cause cause = Cause::Spins;
    Actor actor;
    std::uint64_t count = 0; ///< queued blocks, or nested calls
};

struct FailedAssertion {
    Actor actor;
    std::optional<std::string> condition; ///< none for a trap
    std::string function;
};

/// Elements of a reduction's input that do not count exactly once.
struct MiscountedInputs {
    enum class Cause : std::uint8_t { Unread, Lost, LostInOddBlock, Repeated };
    Cause cause = Cause::Unread;
    std::string allocation;
    std::uint64_t count = 0;
    std::uint64_t total = 0;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> runs; ///< the first few: first and last
    bool moreRuns = false;
    std::uint32_t launch = 0;
};

struct WrongResult {
    enum class Suspect : std::uint8_t { OtherFindings, StartOfSelection, StartOrType };
    std::string result; ///< empty where there is none
    std::string expected;
    Suspect suspect = Suspect::OtherFindings;
    std::string otherInput = {}; ///< the name of the input, where it is not the run's own
};

/// A reduction's launch leaves as many values as it took.
struct NoProgress {
    std::uint64_t launch = 0; ///< from 1
    std::uint64_t taken = 0;
    std::uint64_t left = 0;
};

struct HostTouchesDevice {
    std::string allocation;
    bool freed = false; ///< it was managed or pinned memory
};

/// A launch, a copy or host code.
struct Work {
    std::string name; ///< of the kernel or the function; empty for host code
    Place place;
    bool writes = false;

    bool operator==(const Work&) const = default;
};

/// Two pieces of work with no wait between them.
struct Unordered {
    Work earlier;
    Work later;
    Element element = {}; ///< it has no name where the later one reads an event's time
};

/// Elements that nothing wrote, which were copied to the host and read there.
struct UnwrittenOutput {
    /// The last launch that wrote to the allocation. It has no name if there was none.
    struct Writer {
        std::string kernel;
        Place place;
        Launch launch;
    };
    std::string allocation;
    Writer writer;
    Place copy;
    Place read = {};
    std::uint64_t count = 0;
    std::uint64_t total = 0; ///< copied
    std::uint64_t runs = 0;
    std::uint64_t first = 0; ///< of the first run, like the next
    std::uint64_t last = 0;
    bool inBytes = false; ///< the size of an element is not known
};

/// A call of the CUDA runtime that returned an error.
struct FailedCall {
    std::string function;
    std::string error; ///< its name
    Message reason;
    Message fix = {}; ///< where there is more to say than to check for errors
};

} // namespace ww::evidence

namespace ww {

using Evidence =
    std::variant<evidence::WrongResult, evidence::Race, evidence::SplitBarrier, evidence::Overrun,
                 evidence::Misalignment, evidence::StrayAddress, evidence::UndefinedValue,
                 evidence::BadMask, evidence::Hang, evidence::FailedAssertion,
                 evidence::MiscountedInputs, evidence::NoProgress, evidence::HostTouchesDevice,
                 evidence::FailedCall, evidence::Unordered, evidence::UnwrittenOutput>;

} // namespace ww
