#include "cuda/topics/MemoryResults.h"

#include "cuda/support/Message.h"

#include <algorithm>
#include <numeric>

namespace ww {
namespace {

using RowKey = std::initializer_list<std::pair<const char*, double>>;

void requireReadings(bool present) {
    if (!present) throw Error(Engine::tr("These readings are incomplete. Record them again."));
}

Table rowsWith(Table table, RowKey key) {
    for (const auto& [name, wanted] : key) {
        const std::vector<double> values = table.column(name);
        Table kept{table.columns, {}};
        for (std::size_t row = 0; row < values.size(); ++row)
            if (values[row] == wanted) kept.rows.push_back(std::move(table.rows[row]));
        table = std::move(kept);
    }
    requireReadings(!table.rows.empty());
    return table;
}

/// Scenes divide by these, and put them on logarithmic axes.
double positiveCell(const Table& row, const char* name) {
    const double value = row.column(name).front();
    requireReadings(value > 0);
    return value;
}

int countIn(double cell) { return static_cast<int>(std::clamp(cell, 0.0, 1e9)); }

} // namespace

double LifeCalls::startOf(int call) const {
    return std::accumulate(durations.begin(), durations.begin() + call, 0.0);
}

LifeCalls readLife(const Table& table, int elements) {
    LifeCalls calls;
    for (int call = 0; call < LifeCalls::Count; ++call)
        calls.durations[call] =
            positiveCell(rowsWith(table, {{"elements", elements}, {"call", call}}), "microseconds");
    return calls;
}

std::vector<ReadLatency> readLatencies(const Table& table) {
    using enum MemorySpace;
    constexpr double leastSlowdown = 1.1;
    std::vector<ReadLatency> all;
    for (const MemorySpace space : {Registers, Local, Shared, Constant, Global}) {
        for (const CacheLevel level : {CacheLevel::OnSm, CacheLevel::L2, CacheLevel::Dram}) {
            if (level != CacheLevel::OnSm && !isCached(space)) break;
            const Table row = rowsWith(table, {{"space", codeOf(space)}, {"level", codeOf(level)}});
            const double cycles = positiveCell(row, "cycles");
            if (level == CacheLevel::OnSm || cycles > leastSlowdown * all.back().cycles)
                all.push_back({space, level, cycles});
        }
    }
    return all;
}

std::vector<TimedCopy> readCopies(const Table& table, HostMemory memory, bool asynchronous) {
    const Table sizes =
        rowsWith(table, {{"memory", codeOf(memory)},
                         {"asynchronous", codeOf(asynchronous || memory == HostMemory::Unified)}});
    std::vector<TimedCopy> all;
    all.reserve(copySizes.size());
    for (const double bytes : copySizes) {
        const Table row = rowsWith(sizes, {{"bytes", bytes}});
        all.push_back({bytes, positiveCell(row, "returned_microseconds"),
                       positiveCell(row, "arrived_microseconds")});
    }
    return all;
}

double ChunkPipeline::overlapped() const {
    const auto common = [](Interval a, Interval b) {
        return Interval{std::max(a.start, b.start), std::min(a.end, b.end)};
    };
    const auto length = [](Interval span) { return std::max(0.0, span.end - span.start); };
    double total = 0;
    for (const auto& running : chunks) {
        for (const auto& arriving : chunks) {
            const Interval withCopyIn = common(running[1], arriving[0]);
            total += length(withCopyIn) + length(common(running[1], arriving[2]));
            // What lies under both copies was counted twice.
            for (const auto& leaving : chunks) total -= length(common(withCopyIn, leaving[2]));
        }
    }
    return total;
}

ChunkPipeline readPipeline(const Table& table, HostMemory memory, int chunks) {
    const Table own = rowsWith(table, {{"memory", codeOf(memory)}, {"chunks", chunks}});
    ChunkPipeline pipeline;
    pipeline.chunks.resize(chunks);
    for (int chunk = 0; chunk < chunks; ++chunk) {
        for (int stage = 0; stage < 3; ++stage) {
            const Table row = rowsWith(own, {{"chunk", chunk}, {"stage", stage}});
            pipeline.chunks[chunk][stage] = {row.column("start_microseconds").front(),
                                             positiveCell(row, "end_microseconds")};
        }
    }
    return pipeline;
}

int EarlyReads::Look::stale() const {
    return static_cast<int>(std::ranges::count(values, staleValue));
}

EarlyReads readEarlyReads(const Table& table, HostMemory memory, int elements) {
    const Table own = rowsWith(table, {{"memory", codeOf(memory)}, {"elements", elements}});
    requireReadings(own.rows.size() >= 2 && positiveCell(own, "microseconds") > 0);
    EarlyReads reads{.staleRuns = countIn(own.column("stale_runs").front())};
    reads.looks.reserve(own.rows.size());
    for (const double time : own.column("microseconds")) reads.looks.push_back({time});
    requireReadings(std::ranges::is_sorted(reads.looks, {}, &EarlyReads::Look::time));
    for (int cell = 0; cell < shownCells; ++cell) {
        const std::vector<double> values = own.column("value" + std::to_string(cell));
        for (std::size_t look = 0; look < values.size(); ++look)
            reads.looks[look].values[cell] = countIn(values[look]);
    }
    return reads;
}

std::vector<RoundTrip> readRoundTrips(const Table& table) {
    std::vector<RoundTrip> all;
    for (int n = leastTripElements; n <= maxTripElements; n *= 2) {
        const Table row = rowsWith(table, {{"elements", n}});
        all.push_back(
            {n,
             positiveCell(row, "cpu_microseconds"),
             {positiveCell(row, "pageable_microseconds"), positiveCell(row, "pinned_microseconds"),
              positiveCell(row, "resident_microseconds")}});
    }
    return all;
}

std::optional<int> breakEven(std::span<const RoundTrip> trips, TripData data) {
    std::optional<int> from;
    for (const RoundTrip& trip : trips) {
        if (trip.onGpu(data) >= trip.cpu)
            from.reset();
        else if (!from)
            from = trip.elements;
    }
    return from;
}

} // namespace ww
