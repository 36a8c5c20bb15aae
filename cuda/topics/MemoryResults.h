#pragma once

// The Memory page's readings as plain values. Times are in microseconds. Each read...() throws an
// Error for a table that lacks what it needs, so that a scene can trust what it is given.

#include "cuda/topics/MemoryTopic.h"

#include <span>

namespace ww {

struct LifeCalls {
    enum Call : std::uint8_t { Allocate, CopyIn, Launch, Wait, CopyOut, Free, Count };
    std::array<double, Count> durations{};

    /// That of Count is the end of them all.
    [[nodiscard]] double startOf(int call) const;
};
LifeCalls readLife(const Table& table, int elements);

/// In the order of the experiment's own numbers.
enum class MemorySpace : std::uint8_t { Registers, Local, Shared, Constant, Global };
struct ReadLatency {
    MemorySpace space;
    CacheLevel level;
    double cycles;
};
/// Registers and shared memory lie on the SM, and have no other level.
constexpr bool isCached(MemorySpace space) {
    return space != MemorySpace::Registers && space != MemorySpace::Shared;
}
/// By space, then level. A level that is no slower than the one before is left out: the experiment
/// failed to push its data that far.
std::vector<ReadLatency> readLatencies(const Table& table);

struct TimedCopy {
    double bytes = 0;
    double returned = 0; ///< when the host got its call back
    double arrived = 0;

    [[nodiscard]] double gigabytesPerSecond() const { return bytes / arrived / 1000; }
};
/// One for each of copySizes. Unified memory has no call to choose.
std::vector<TimedCopy> readCopies(const Table& table, HostMemory memory, bool asynchronous);

struct ChunkPipeline {
    struct Interval {
        double start = 0;
        double end = 0;
    };
    /// Of each chunk: the copy in, the kernel, the copy out.
    std::vector<std::array<Interval, 3>> chunks;

    [[nodiscard]] double end() const { return chunks.back().back().end; }
    /// For how long a kernel and a copy ran together.
    [[nodiscard]] double overlapped() const;
};
ChunkPipeline readPipeline(const Table& table, HostMemory memory, int chunks);

struct EarlyReads {
    struct Look {
        double time = 0;
        std::array<int, shownCells> values{};

        [[nodiscard]] int stale() const;
    };
    std::vector<Look> looks; ///< from just after the call to just after the wait; at least two
    int staleRuns = 0;       ///< how many of ww::staleRuns began with a stale value
};
EarlyReads readEarlyReads(const Table& table, HostMemory memory, int elements);

enum class TripData : std::uint8_t { Pageable, Pinned, Resident };
inline constexpr Names<TripData, 3> tripDataNames{{"pageable", "pinned", "resident"}};
struct RoundTrip {
    int elements = 0;
    double cpu = 0;
    std::array<double, 3> gpu{}; ///< by TripData

    [[nodiscard]] double onGpu(TripData data) const {
        return gpu.at(static_cast<std::size_t>(data));
    }
};
/// From the smallest up.
std::vector<RoundTrip> readRoundTrips(const Table& table);
/// The size from which the GPU wins at every size that was measured.
std::optional<int> breakEven(std::span<const RoundTrip> trips, TripData data);

} // namespace ww
