#pragma once

#include "cuda/findings/Evidence.h"

namespace ww {

enum class FindingKind : std::uint8_t {
    SharedRace,
    GlobalRace,
    BarrierDivergence,
    OutOfBounds,
    Misaligned,
    UninitialisedRead,
    BadShuffleMask,
    DroppedInput,
    RepeatedInput,
    Deadlock,
    StepLimit,
    Assertion,
    WrongResult,
    HostPointerOnDevice,
    DevicePointerOnHost,
    UseAfterFree,
    InvalidLaunch,
    InvalidCopy,
    ApiError,
    MissingSync,
    UnwrittenOutput,
};

inline constexpr Names<FindingKind, 21> findingNames{{"shared-race",
                                                      "global-race",
                                                      "barrier-divergence",
                                                      "out-of-bounds",
                                                      "misaligned",
                                                      "uninitialised-read",
                                                      "bad-shuffle-mask",
                                                      "dropped-input",
                                                      "repeated-input",
                                                      "deadlock",
                                                      "step-limit",
                                                      "assertion",
                                                      "wrong-result",
                                                      "host-pointer-on-device",
                                                      "device-pointer-on-host",
                                                      "use-after-free",
                                                      "invalid-launch",
                                                      "invalid-copy",
                                                      "api-error",
                                                      "missing-sync",
                                                      "unwritten-output"}};

/// One block of one launch.
struct Watch {
    std::uint32_t launch = 0;
    std::uint64_t block = 0;

    bool operator==(const Watch&) const = default;
};

/// Where in a run a finding first showed.
struct Moment {
    Watch watch;
    std::vector<std::uint32_t> threads; ///< the culprits in that block
    std::string array;
    std::optional<std::uint64_t> element;
    /// The warp instructions that the block had run by then.
    std::optional<std::uint64_t> tick;
};

struct Finding {
    FindingKind kind = FindingKind::WrongResult;
    std::vector<Place> places; ///< in order, each once
    Evidence evidence;         ///< of its first occurrence
    std::uint64_t occurrences = 1;
    std::optional<Moment> moment;

    /// That of its first place.
    [[nodiscard]] std::string file() const { return places.empty() ? "" : places.front().file; }
    /// Those of its places that are in that file.
    [[nodiscard]] std::vector<int> lines() const {
        std::vector<int> all;
        for (const Place& place : places)
            if (place.file == places.front().file) all.push_back(place.line);
        return all;
    }
    /// Such a kernel could hang a GPU or take its context down.
    [[nodiscard]] bool endangersGpu() const {
        return kind == FindingKind::OutOfBounds || kind == FindingKind::Misaligned ||
               kind == FindingKind::Deadlock || kind == FindingKind::StepLimit ||
               kind == FindingKind::BarrierDivergence || kind == FindingKind::Assertion;
    }
};

} // namespace ww
