#pragma once

#include "cuda/debuginfo/DeviceCode.h"
#include "cuda/replay/Snapshot.h"

namespace ww::replay {

/// A block's time is the number of warp instructions that it has run.
using Tick = std::uint32_t;
inline constexpr Tick afterBlock = 0xfffffffe;
inline constexpr Tick afterLaunch = 0xffffffff;

/// A line of one of the module's files.
struct Line {
    std::uint32_t file = 0;
    int number = 0;

    auto operator<=>(const Line&) const = default;
};

/// A variable across the lanes of a warp.
struct LaneValues {
    const debuginfo::Variable* variable = nullptr;
    const debuginfo::Type* type = nullptr; ///< for a reference, that of what it refers to
    std::vector<std::byte> bytes;          ///< lane after lane
    std::vector<std::uint8_t> known;

    [[nodiscard]] debuginfo::Value operator[](std::uint32_t lane) const {
        const std::size_t each = bytes.size() / lanesPerWarp;
        return {type, std::span(bytes).subspan(lane * each, each),
                std::span(known).subspan(lane * each, each)};
    }
    bool operator==(const LaneValues&) const = default;
};

/// The moment before some lanes of the stepped warp run a line.
struct Stop {
    Tick tick = 0;
    Line line;
    LaneMask arriving = 0; ///< those that begin the line here
    LaneMask active = 0;
    std::uint32_t depth = 0;    ///< of calls, inlined ones too
    std::uint32_t interval = 0; ///< barriers that the block has passed
    bool hasBarrier = false;
    std::string_view function;
    std::vector<std::pair<Line, LaneMask>> elsewhere; ///< where the warp's other lanes wait
    std::vector<std::shared_ptr<const LaneValues>>
        variables; ///< shared for as long as they stay the same
};

/// One warp's access to one array.
struct Touch {
    enum class Kind : std::uint8_t { Load, Store, Atomic };

    Tick tick = 0;
    std::uint32_t interval = 0;
    std::uint32_t array = 0;
    std::uint32_t pc = 0;
    Line line;
    std::uint8_t warp = 0;
    Kind kind = Kind::Load;
    std::uint16_t bytes = 0;
    LaneMask lanes = 0;
    std::uint32_t firstOffset =
        0; ///< into BlockTrace::offsets, which has one for each of the lanes
};

/// Global, constant or shared memory that the block uses.
struct Array {
    struct Write {
        std::uint64_t offset;
        Tick tick;
        std::uint16_t bytes;
        bool own; ///< or else another block's
        std::array<std::byte, 16> value;
    };

    /// Elements from one up to another.
    using Run = std::pair<std::uint64_t, std::uint64_t>;

    std::string name;       ///< as the kernel calls it
    std::string allocation; ///< as the host code and findings do
    ptx::Space space = ptx::Space::Global;
    std::uint64_t address = 0;
    std::uint64_t bytes = 0;
    const debuginfo::Type* element = nullptr;
    std::vector<std::uint64_t> extents; ///< as declared, if it is
    std::uint64_t rowLength = 0;     ///< declared or inferred; 0 if it seems to have one dimension
    std::uint32_t pixelElements = 0; ///< where it seems to be an image
    bool isRead = false;
    bool isWritten = false;

    /// By interval between barriers, what the block uses in it, in order.
    std::map<std::uint32_t, std::vector<Run>> footprints;
    std::vector<Tick> writeTimes; ///< in order
    std::vector<Write> writes;    ///< while the block ran, by offset and then by time
    /// By the number of each Allocation::pageBytes, what the blocks before had made of it.
    std::unordered_map<std::uint64_t, std::vector<std::byte>> pagesAtStart;

    [[nodiscard]] std::uint64_t length() const { return bytes / element->bytes; }
    /// Such as "tile[3][16]".
    [[nodiscard]] std::string nameOf(std::uint64_t index) const;
};

/// Who had last written some bytes.
enum class Author : std::uint8_t { Nobody, Another, ThisBlock };

/// What the interpreter itself met in the block.
struct Mishap {
    FindingKind kind;
    std::vector<Place> places;
    Tick tick;
};

/// One block of a launch, run again from its debug build, with one warp followed line by line.
struct BlockTrace {
    std::string kernel;
    Launch launch;
    std::uint64_t block = 0;
    std::uint32_t warp = 0;
    std::vector<std::string> files;

    std::vector<Stop> stops;
    std::vector<Touch> touches; ///< by time
    std::vector<std::uint64_t> offsets;
    std::vector<Array> arrays;
    std::vector<Mishap> mishaps;
    bool finished = false;
    bool truncated = false; ///< at a limit of the trace's

    std::shared_ptr<const Snapshot> before;
    std::shared_ptr<const Snapshot> after; ///< null if the launch never ended
    std::shared_ptr<const debuginfo::DeviceCode> code;
    /// Each allocation's address, with its name, its bytes and those of an element.
    std::map<std::uint64_t, std::tuple<std::string, std::uint64_t, std::uint64_t>> pointerTargets;

    /// Calls `use` with each lane's thread and its offset into the array.
    void forEachLane(const Touch& touch, auto use) const {
        std::uint32_t at = touch.firstOffset;
        for (const std::uint32_t lane : Lanes{touch.lanes})
            use(touch.warp * lanesPerWarp + lane, offsets[at++]);
    }
    /// Those from one time up to another.
    [[nodiscard]] std::span<const Touch> touchesBetween(Tick from, Tick to) const;
    /// Some bytes of an array, just before a time.
    Author read(const Array& array, std::uint64_t offset, std::span<std::byte> into,
                Tick tick) const;
    /// "?" if nothing had written it.
    [[nodiscard]] std::string textOf(const Array& array, std::uint64_t element, Tick tick) const;
    /// Such as "&d_a[12]"; empty if it points into nothing known.
    [[nodiscard]] std::string nameOfPointer(std::uint64_t pointer) const;
    [[nodiscard]] std::string textOf(const debuginfo::Value& value) const {
        return value.text([this](std::uint64_t pointer) { return nameOfPointer(pointer); });
    }
    /// Those at which a lane begins a line.
    [[nodiscard]] std::vector<const Stop*> stopsOf(std::uint32_t lane) const;
    [[nodiscard]] Place placeOf(const Line& line) const {
        return line.number == 0 ? Place() : Place{files.at(line.file), line.number};
    }
};

} // namespace ww::replay
