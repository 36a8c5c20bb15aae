// The order in which the lanes of a block reach their lines.

#include "cuda/topics/ThreadTopics.h"

#include <algorithm>
#include <set>

namespace ww::topics {
namespace {

/// A turn is made by a line that reaches memory, branches or waits: the compiler moves the
/// arithmetic between such lines freely.
class TurnWatcher : public sim::Observer {
public:
    using Kind = PathTurn::Kind;

    TurnWatcher(const ptx::Kernel& program, std::vector<PathTurn>& turns)
        : m_program(program), m_turns(turns) {}

    void accessed(const sim::Site& site, const sim::Access& access) override {
        const ptx::Instruction& instruction = site.instruction;
        if (instruction.opcode == ptx::Opcode::Atomic) {
            const Kind swap = access.changed != 0 ? Kind::TakesLock : Kind::Spins;
            add(site, instruction.mode == ptx::Mode::Cas ? swap : Kind::FreesLock, access.changed);
        } else if (instruction.opcode == ptx::Opcode::Load && access.shared != 0) {
            LaneMask early = 0;
            for (const std::uint32_t lane : Lanes{access.shared})
                if (!m_written.contains(access.offsetOf(lane))) early |= laneBit(lane);
            add(site, early != 0 ? Kind::ReadsUnwritten : Kind::ReadsShared, early);
        } else {
            for (const std::uint32_t lane : Lanes{access.shared})
                m_written.insert(access.offsetOf(lane));
            add(site, Kind::Works);
        }
    }

    void branched(const sim::Site& site, LaneMask taken) override {
        add(site, taken == 0 || taken == site.lanes ? Kind::Agrees : Kind::Splits);
    }

    void exchanged(const sim::Exchange& exchange) override {
        const std::uint32_t warp = exchange.parties.front().warp.index;
        for (const sim::Site& party : exchange.parties)
            if ((party.lanes & m_atWarpBarrier) == 0)
                m_turns.push_back({Kind::PassesWarpBarrier, warp, party.instruction.line,
                                   party.lanes, exchange.lanes});
        m_atWarpBarrier = 0;
    }

    void arrivedAtBarrier(const sim::Site& site) override { add(site, Kind::WaitsForBlock); }

    void barrierReleased(const sim::Block&, const sim::BarrierRelease&) override {
        m_turns.back().kind = Kind::PassesBlockBarrier;
    }

private:
    /// The interpreter does not announce lanes that stop at a warp barrier.
    void noteWaitingLanes(const sim::Warp& warp) {
        for (const sim::Path& path : warp.paths) {
            if (path.state != sim::Path::State::AtWarpOperation || (path.lanes & m_atWarpBarrier))
                continue;
            m_turns.push_back(
                {Kind::WaitsForWarp, warp.index, m_program.code[path.pc].line, path.lanes});
            m_atWarpBarrier |= path.lanes;
        }
    }

    [[nodiscard]] bool lastRanApart(const PathTurn& turn) const {
        const auto last = std::find_if(m_turns.rbegin(), m_turns.rend(), [&](const PathTurn& each) {
            return each.warp == turn.warp && (each.lanes & turn.lanes) != 0;
        });
        return last != m_turns.rend() && (turn.lanes & ~last->lanes) != 0;
    }

    void add(const sim::Site& site, Kind kind, LaneMask marked = 0) {
        noteWaitingLanes(site.warp);
        PathTurn turn{kind, site.warp.index, site.instruction.line, site.lanes, marked};
        if (!m_turns.empty()) {
            PathTurn& last = m_turns.back();
            if (last.warp == turn.warp && last.line == turn.line && last.lanes == turn.lanes) {
                if (last.kind == Kind::Works) last = turn;
                return;
            }
        }
        if (kind == Kind::Works && lastRanApart(turn)) turn.kind = Kind::Reconverges;
        m_turns.push_back(turn);
    }

    const ptx::Kernel& m_program;
    std::vector<PathTurn>& m_turns;
    std::set<std::uint64_t> m_written; ///< offsets into shared memory
    LaneMask m_atWarpBarrier = 0;      ///< one warp runs until it ends or meets a block barrier
};

TopicArray flagsFor(const PathQuestion& question) {
    TopicArray flags{"flag", std::vector<std::int32_t>(question.threads)};
    for (std::uint32_t t = 0; t < question.threads; ++t) {
        const std::array bySplit{t < question.threads / 2, t % 2 == 0, t == 0, true};
        flags.values[t] = bySplit.at(static_cast<std::size_t>(question.split));
    }
    return flags;
}

} // namespace

ThreadsCall callFor(const PathQuestion& question) {
    using Kernel = PathQuestion::Kernel;
    constexpr Names<Kernel, 5> names{
        {"branch", "branch_meet", "sync_warp", "sync_threads", "lock"}};
    ThreadsCall call{names(question.kernel), {.block = {question.threads}}};
    const auto filled = [&](const char* name, std::int32_t value) {
        return TopicArray{name, std::vector(question.threads, value)};
    };
    switch (question.kernel) {
    case Kernel::Branch:
    case Kernel::BranchMeet:
        call.arguments = {flagsFor(question), filled("a", 2), filled("b", 7), filled("c", 0)};
        break;
    case Kernel::SyncWarp:
    case Kernel::SyncThreads: call.arguments = {filled("out", 0), question.apart}; break;
    case Kernel::Lock: call.arguments = {TopicArray{"held", {0}}, TopicArray{"count", {0}}}; break;
    }
    return call;
}

WarpPaths observe(Compiler& compiler, const PathQuestion& question, const Progress& progress) {
    const ThreadsCall call = callFor(question);
    const ptx::Kernel program = decodeTopicKernel(compiler, call.file(), call.kernel, progress);
    WarpPaths paths{call.file()};
    for (const Schedule schedule : question.schedules) {
        PathRun& shown = paths.runs.emplace_back(PathRun{schedule, question.threads});
        TurnWatcher watcher(program, shown.turns);
        const TopicRun run =
            runTopicKernel(program, call.launch, call.arguments,
                           {.schedule = schedule, .progress = progress}, {&watcher});
        shown.finished = run.outcome.finished;
        if (run.arrays.contains("count")) shown.count = run.arrays.at("count").front();
        if (shown.finished) continue;
        shown.turns.push_back(PathTurn(shown.turns.back()));
        shown.turns.back().kind = PathTurn::Kind::Hangs;
    }
    return paths;
}

} // namespace ww::topics
