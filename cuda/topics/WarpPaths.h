#pragma once

#include "cuda/support/Launch.h"

#include <vector>

namespace ww {

/// Some lanes of one warp at one source line.
struct PathTurn {
    enum class Kind : std::uint8_t {
        Works,
        Agrees,      ///< at a branch
        Splits,      ///< at a branch
        Reconverges, ///< lanes that last ran apart
        WaitsForWarp,
        PassesWarpBarrier, ///< with the marked lanes
        WaitsForBlock,
        PassesBlockBarrier,
        ReadsShared,
        ReadsUnwritten, ///< the marked lanes do
        TakesLock,      ///< the marked lane does
        Spins,
        FreesLock,
        Hangs,
    };

    Kind kind = Kind::Works;
    std::uint32_t warp = 0;
    int line = 0;
    LaneMask lanes = 0;
    LaneMask marked = 0;

    bool operator==(const PathTurn&) const = default;
};

/// What one block did under one schedule.
struct PathRun {
    enum class Lane : std::uint8_t { Runs, Waits, AtBarrier, Done };
    struct LaneState {
        Lane state = Lane::Done;
        int line = 0; ///< where its program counter stands; 0 once it is done
    };

    Schedule schedule = Schedule::Volta;
    std::uint32_t threads = 0;
    std::vector<PathTurn> turns;
    bool finished = false;
    std::int32_t count = 0; ///< what the lock's counter reached

    /// A thread that does not run stands at its barrier, or else at the line that it runs next.
    [[nodiscard]] LaneState laneAt(std::size_t turn, std::uint32_t thread) const;
};

enum class BranchSplit : std::uint8_t { Halves, Alternate, One, None };
inline constexpr Names<BranchSplit, 4> branchSplitNames{{"halves", "alternate", "one", "none"}};

struct PathQuestion {
    enum class Kernel : std::uint8_t { Branch, BranchMeet, SyncWarp, SyncThreads, Lock };

    Kernel kernel = Kernel::Branch;
    std::uint32_t threads = lanesPerWarp;
    BranchSplit split = BranchSplit::Halves;
    int apart = 0; ///< thread t reads the word of thread t ^ apart
    std::vector<Schedule> schedules;
};

struct WarpPaths {
    std::string file;
    std::vector<PathRun> runs; ///< one a schedule
};

} // namespace ww
