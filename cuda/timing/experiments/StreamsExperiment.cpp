#include "cuda/timing/experiments/StreamsExperiment.h"

#include "cuda/gpu/Buffer.h"
#include "cuda/gpu/Handles.h"
#include "cuda/models/StreamExamples.h"
#include "cuda/models/StreamSchedule.h"
#include "cuda/timing/experiments/TopicKernel.h"

#include <algorithm>
#include <chrono>
#include <limits>

namespace ww::gpu {
namespace {

constexpr const char* spinFile = "streams/spin.cu";

/// A program with its streams, events and buffers.
class StreamRig {
public:
    StreamRig(const StreamProgram& program, Compiler& compiler)
        : m_program(program), m_spin(compiler, spinFile, "spin"),
          m_stamps(sizeof(Stamps) * (program.calls.size() + 1)) {
        m_room = m_spin.blocksPerSm(threads) * gpuAttribute(cudaDevAttrMultiProcessorCount);
        m_streams.resize(program.lastStream() + 1, {});
        for (std::size_t i = 1; i < m_streams.size(); ++i)
            m_streams[i] =
                newStream(program.nonBlocking ? cudaStreamNonBlocking : cudaStreamDefault);
        for (std::size_t i = 0; i < program.calls.size(); ++i) {
            const StreamCall& call = program.calls[i];
            if (call.isMarker()) m_events.try_emplace(call.event, newEvent(cudaEventDisableTiming));
            if (!call.isCopy()) continue;
            m_brackets[i] = {newEvent(), newEvent()};
            if (!m_routes.contains(call.kind)) m_routes[call.kind] = routeFor(call.kind);
        }
    }

    Table run() {
        std::vector<Stamps> stamps(m_program.calls.size() + 1);
        copy(m_stamps.data(), stamps.data(), m_stamps.bytes());
        // The GPU's clock, the events' and the host's meet here, to a few microseconds.
        m_spin.launch({}, stampsOf(m_program.calls.size()), 0U);
        check(cudaEventRecord(m_origin.get()));
        check(cudaDeviceSynchronize());
        m_began = Clock::now();

        std::vector<std::pair<double, double>> onHost(m_program.calls.size());
        for (std::size_t i = 0; i < onHost.size(); ++i) {
            onHost[i].first = hostMicroseconds();
            issue(i);
            onHost[i].second = hostMicroseconds();
        }
        check(cudaDeviceSynchronize());
        copy(stamps.data(), m_stamps.data(), m_stamps.bytes());

        const auto since = [&](std::uint64_t stamp) {
            return static_cast<double>(static_cast<std::int64_t>(stamp - stamps.back().last)) / 1e3;
        };
        Table table{{"called_microseconds", "returned_microseconds", "start_microseconds",
                     "end_microseconds", "bytes"}};
        for (std::size_t i = 0; i < onHost.size(); ++i) {
            const StreamCall& call = m_program.calls[i];
            const auto [start, end] = call.isKernel()
                                          ? std::pair(since(stamps[i].first), since(stamps[i].last))
                                      : call.isCopy() ? copyTimes(i)
                                                      : onHost[i];
            const double bytes = call.isCopy() ? static_cast<double>(m_routes[call.kind].bytes) : 0;
            table.rows.push_back({onHost[i].first, onHost[i].second, start, end, bytes});
        }
        return table;
    }

private:
    using Kind = StreamCall::Kind;
    using Clock = std::chrono::steady_clock;
    static constexpr std::uint32_t threads = 256;

    struct Stamps {
        std::uint64_t first = std::numeric_limits<std::uint64_t>::max();
        std::uint64_t last = 0;
    };
    /// Every copy in one direction moves the same bytes, which nothing reads.
    struct Route {
        std::shared_ptr<void> pinned;
        Buffer device;
        std::uint64_t bytes = 0;
    };

    static double between(const Event& from, const Event& to) {
        float milliseconds = 0;
        check(cudaEventElapsedTime(&milliseconds, from.get(), to.get()));
        return 1000.0 * milliseconds;
    }

    static Route allocateRoute(std::uint64_t bytes) {
        void* pinned = nullptr;
        check(cudaMallocHost(&pinned, bytes));
        return {{pinned, cudaFreeHost}, Buffer(bytes), bytes};
    }

    static void send(const Route& route, Kind kind, cudaStream_t stream) {
        void* to = route.device.data();
        void* from = route.pinned.get();
        if (kind == Kind::CopyOut) std::swap(to, from);
        check(cudaMemcpyAsync(to, from, route.bytes, cudaMemcpyDefault, stream));
    }

    /// Sized so that a copy by itself takes about one kernel time.
    static Route routeFor(Kind kind) {
        constexpr std::uint64_t trialBytes = 16 << 20;
        constexpr double maxBytes = 256 << 20;
        const Route trial = allocateRoute(trialBytes);
        const Event before = newEvent();
        const Event after = newEvent();
        double fastest = std::numeric_limits<double>::max();
        for (int attempt = 0; attempt < 5; ++attempt) {
            check(cudaEventRecord(before.get()));
            send(trial, kind, nullptr);
            check(cudaEventRecord(after.get()));
            check(cudaDeviceSynchronize());
            fastest = std::min(fastest, between(before, after));
        }
        const double bytes = trialBytes / fastest * StreamProgram::kernelMicroseconds;
        constexpr std::uint64_t page = 4096;
        return allocateRoute((static_cast<std::uint64_t>(std::min(bytes, maxBytes)) / page + 1) *
                             page);
    }

    [[nodiscard]] std::uint64_t stampsOf(std::size_t call) const {
        return m_stamps.address() + call * sizeof(Stamps);
    }

    [[nodiscard]] double hostMicroseconds() const {
        return std::chrono::duration<double, std::micro>(Clock::now() - m_began).count();
    }

    void issue(std::size_t i) {
        const StreamCall& call = m_program.calls[i];
        cudaStream_t stream = m_streams[call.stream].get();
        switch (call.kind) {
        case Kind::Small:
        case Kind::Half:
        case Kind::Full:
            m_spin.launch({call.blocks(m_room), threads, 0, stream}, stampsOf(i),
                          StreamProgram::kernelMicroseconds * 1000);
            break;
        case Kind::CopyIn:
        case Kind::CopyOut:
            check(cudaEventRecord(m_brackets[i].first.get(), stream));
            send(m_routes[call.kind], call.kind, stream);
            check(cudaEventRecord(m_brackets[i].second.get(), stream));
            break;
        case Kind::Record: check(cudaEventRecord(m_events[call.event].get(), stream)); break;
        case Kind::Wait: check(cudaStreamWaitEvent(stream, m_events[call.event].get())); break;
        case Kind::Sync: check(cudaStreamSynchronize(stream)); break;
        case Kind::SyncAll: check(cudaDeviceSynchronize()); break;
        case Kind::Cpu:
            for (const double from = hostMicroseconds();
                 hostMicroseconds() - from < StreamProgram::kernelMicroseconds;) {
            }
            break;
        }
    }

    /// The event before a copy passes when its stream is ready, which may be before its engine is.
    /// So a copy counts as started only once those that ended before it, in its direction, have.
    [[nodiscard]] std::pair<double, double> copyTimes(std::size_t i) const {
        double start = between(m_origin, m_brackets.at(i).first);
        const double end = between(m_origin, m_brackets.at(i).second);
        for (const auto& [other, bracket] : m_brackets) {
            if (m_program.calls[other].kind != m_program.calls[i].kind) continue;
            const double otherEnd = between(m_origin, bracket.second);
            if (otherEnd < end) start = std::max(start, otherEnd);
        }
        return {start, end};
    }

    const StreamProgram& m_program;
    TopicKernel m_spin;
    Buffer m_stamps; ///< a pair for each call, and one for the origin
    std::uint32_t m_room = 0;
    std::vector<Stream> m_streams; ///< the first is null: the default stream
    std::map<char, Event> m_events;
    std::map<std::size_t, std::pair<Event, Event>> m_brackets; ///< around each copy
    std::map<Kind, Route> m_routes;
    Event m_origin = newEvent();
    Clock::time_point m_began;
};

Table runStreamProgram(const Experiment& experiment, Compiler& compiler) {
    const StreamProgram program = StreamProgram::parse(experiment.settings, experiment.connections);
    if (program.calls.empty()) throw Error(Engine::tr("The program has no calls."));
    StreamRig rig(program, compiler);
    rig.run(); // a stream's first use is slow
    std::array<Table, 5> runs;
    std::ranges::generate(runs, [&] { return rig.run(); });
    std::ranges::sort(runs, {},
                      [&](const Table& run) { return measuredStreams(program, run).span(); });
    return runs[runs.size() / 2];
}

} // namespace

Procedure streamsProcedure() {
    Procedure procedure{"streams", spinFile, runStreamProgram};
    for (const StreamExample& example : streamExamples())
        procedure.recorded.push_back(example.program.experiment());
    return procedure;
}

} // namespace ww::gpu
