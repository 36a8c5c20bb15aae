// Where lanes wait for each other: reconvergence, and block barriers.

#include "cuda/sim/Machine.h"

#include <algorithm>

namespace ww::sim {
namespace {

using ptx::Instruction;
using ptx::Mode;
using State = Path::State;

std::uint32_t uniformOperand(const Site& site, std::size_t k) {
    return site.frame[site.instruction.sources[k]].low[firstLane(site.lanes)];
}

std::uint32_t barrierOf(const Site& site) { return uniformOperand(site, 0) % barrierCount; }

} // namespace

void Machine::openReconvergence(Warp& warp, Path& path, std::uint32_t pc, std::uint32_t resume) {
    // The rounds of a loop all leave for the same place.
    if (pc == resume && path.reconvergence != ptx::nowhere &&
        warp.reconvergences[path.reconvergence].pc == pc)
        return;
    auto slot = std::ranges::find_if(warp.reconvergences, [&](const Reconvergence& reconvergence) {
        return (reconvergence.expected & warp.alive) == 0;
    });
    if (slot == warp.reconvergences.end()) slot = warp.reconvergences.emplace(slot);
    *slot = {pc, resume, path.lanes, 0, path.reconvergence, path.frame};
    path.reconvergence = static_cast<std::uint32_t>(slot - warp.reconvergences.begin());
}

bool Machine::reconverge(Warp& warp, bool evenIncomplete) {
    bool released = false;
    for (Reconvergence& reconvergence : warp.reconvergences) {
        if (reconvergence.arrived == 0) continue;
        if (!evenIncomplete && (reconvergence.expected & warp.alive) != reconvergence.arrived)
            continue;
        Path& path = warp.paths.emplace_back();
        path.pc = reconvergence.resume;
        path.lanes = reconvergence.arrived;
        path.reconvergence = reconvergence.parent;
        path.frame = reconvergence.frame;
        reconvergence.expected &= ~reconvergence.arrived;
        reconvergence.arrived = 0;
        released = true;
    }
    return released;
}

void Machine::mergeReadyPaths(Warp& warp) {
    if (warp.paths.size() < 2) return;
    for (auto path = warp.paths.begin(); path != warp.paths.end(); ++path) {
        const auto twin = std::find_if(path + 1, warp.paths.end(), [&](const Path& other) {
            return path->state == State::Ready && other.state == State::Ready &&
                   other.pc == path->pc && other.reconvergence == path->reconvergence &&
                   other.frame == path->frame;
        });
        if (twin == warp.paths.end()) continue;
        twin->lanes |= path->lanes;
        path->lanes = 0;
    }
    std::erase_if(warp.paths, [](const Path& path) { return path.lanes == 0; });
}

void Machine::exitLanes(ResidentBlock& block, Warp& warp, const Site& site) {
    warp.alive &= ~site.lanes;
    if (warp.alive == 0) block.liveWarps &= ~laneBit(warp.index);
    for (Observer* observer : block.listeners) observer->exited(site);
    // Nobody waits for a thread that has exited.
    reconverge(warp, false);
    if (!warp.paths.empty()) settleWarpOperations(block, warp);
    for (std::uint32_t id = 0; id < m_barriersUsed; ++id)
        if (block.barriers[id].arrived != 0 || warp.atBarrier[id] != 0)
            settleBarrier(block, warp, id);
}

void Machine::arriveAtBarrier(ResidentBlock& block, Warp& warp, Path& path, const Site& site) {
    const Instruction& instruction = site.instruction;
    const std::uint32_t id = barrierOf(site);
    m_barriersUsed = std::max(m_barriersUsed, id + 1);
    Block::Barrier& barrier = block.barriers[id];
    barrier.threadsWanted = instruction.countsThreads() ? uniformOperand(site, 1) : 0;
    if (instruction.resultCount > 0 && instruction.sourceCount > 1) {
        barrier.votes += laneCount(path.lanes);
        barrier.votesFor += laneCount(path.lanes & site.frame.predicate(instruction.read().back()));
    }
    // Before Volta a barrier counted warps: any lane arrived for all 32.
    warp.atBarrier[id] |= m_options.schedule == Schedule::Lockstep ? warp.alive : path.lanes;
    for (Observer* observer : block.ofBranches) observer->arrivedAtBarrier(site);
    if (instruction.mode == Mode::Arrive)
        ++path.pc;
    else
        path.state = State::AtBarrier;
    warp.paths.push_back(path);
    settleBarrier(block, warp, id);
}

inline void Machine::settleBarrier(ResidentBlock& block, const Warp& warp, std::uint32_t id) {
    Block::Barrier& barrier = block.barriers[id];
    if (warp.atBarrier[id] != 0 && (warp.alive & ~warp.atBarrier[id]) == 0)
        barrier.arrived |= laneBit(warp.index);
    const bool wholeBlock = (block.liveWarps & ~barrier.arrived) == 0;
    const bool enough = barrier.threadsWanted != 0 &&
                        laneCount(barrier.arrived) * lanesPerWarp >= barrier.threadsWanted;
    if (barrier.arrived != 0 && (wholeBlock || enough)) releaseBarrier(block, id, wholeBlock);
}

void Machine::releaseBarrier(ResidentBlock& block, std::uint32_t id, bool wholeBlock) {
    Block::Barrier& barrier = block.barriers[id];
    std::vector<std::uint32_t>& pcs = m_barrierPcs;
    pcs.clear();
    std::uint32_t threads = 0;
    for (const std::uint32_t index : Lanes{barrier.arrived}) {
        Warp& waiting = block.warps[index];
        waiting.atBarrier[id] = 0;
        for (Path& path : waiting.paths) {
            if (path.state != State::AtBarrier) continue;
            const Site site = siteOf(block, waiting, path);
            if (barrierOf(site) != id) continue;
            if (site.instruction.resultCount > 0) {
                Register& result = site.frame.result(site.instruction);
                const bool truth = site.instruction.mode == Mode::And
                                       ? barrier.votesFor == barrier.votes
                                       : barrier.votesFor > 0;
                for (Observer* observer : block.beforeEach) observer->before(site);
                if (site.instruction.mode == Mode::Popc)
                    for (const std::uint32_t lane : Lanes{path.lanes})
                        result.set(lane, barrier.votesFor);
                else
                    result.setPredicate(path.lanes, truth ? allLanes : 0);
            }
            if (std::ranges::find(pcs, path.pc) == pcs.end()) pcs.push_back(path.pc);
            threads += laneCount(path.lanes);
            path.state = State::Ready;
            ++path.pc;
        }
        mergeReadyPaths(waiting);
    }
    const bool regular =
        barrier.threadsWanted != 0 || (threads == m_launch.threads() && pcs.size() == 1);
    const BarrierRelease release{barrier.arrived, wholeBlock, regular, pcs};
    barrier = {};
    ++m_outcome.barriers;
    for (Observer* observer : block.listeners) observer->barrierReleased(block, release);
}

} // namespace ww::sim
