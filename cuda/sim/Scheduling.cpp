// Which block, warp and path runs next.

#include "cuda/sim/Machine.h"

#include <deque>
#include <ranges>
#include <utility>

namespace ww::sim {
namespace {

using State = Path::State;

// In warp instructions. Turns are long, so that most blocks finish in their first and the next
// one reuses their storage while it is still in the CPU's cache.
constexpr std::uint64_t blockTurn = 1 << 16;
constexpr std::uint64_t warpTurn = 1 << 12;
// Under --order, turns are of random length up to these, so that races get their chance.
constexpr std::uint64_t shuffledBlockTurn = 24;
constexpr std::uint64_t shuffledWarpTurn = 12;
constexpr std::uint32_t shuffledResidents = 64;
constexpr std::uint64_t workBetweenReports = 1 << 17;
constexpr std::uint64_t watchdogOnceFaulty = 1 << 24;
constexpr std::uint64_t maxRegisterBytes = std::uint64_t{3} << 30;
/// Enough to judge a launch's pace by, so that it is refused long before it reaches that limit.
constexpr std::uint64_t workBeforeForecast = 1 << 25;

void requireWithinLimits(const Options& options, std::uint64_t touched, std::uint64_t work,
                         double shareOfGrid) {
    if (touched > options.maxTouchedBytes)
        throw Error(Engine::tr("The kernel touches more than the interpreter's limit of %1 GiB.")
                        .arg(options.maxTouchedBytes >> 30));
    if (work > workBeforeForecast &&
        static_cast<double>(work) > shareOfGrid * static_cast<double>(options.maxLaunchWork))
        throw Error(Engine::tr("This launch would take the interpreter past its limit of 2^33 warp "
                               "instructions. Use a smaller grid or fewer elements."),
                    Field::Grid);
}

} // namespace

Machine::Machine(const Context& context, Device& device, std::span<const std::byte> arguments,
                 std::uint64_t gridWorkspace, const Options& options,
                 std::span<Observer* const> observers)
    : m_context(context), m_kernel(context.kernel), m_launch(context.launch), m_device(device),
      m_arguments(arguments), m_gridWorkspace(gridWorkspace), m_options(options),
      m_observers(observers), m_writable(device.writableBy(m_kernel, arguments)),
      m_steps(m_kernel.code.size()), m_threadIndices(m_launch.warps()),
      m_constants(m_kernel.constants.size()), m_random(options.order.value_or(0)) {
    m_outcome.runChanges.resize(m_steps.size() + 1);
    std::vector<std::uint64_t> constants = m_kernel.constants;
    for (const ptx::Relocation& relocation : m_kernel.relocations)
        constants[relocation.at] +=
            device.variablesOf(m_kernel.module)[relocation.variable]->address;
    for (std::size_t i = 0; i < constants.size(); ++i) m_constants[i].fill(constants[i]);

    for (std::size_t pc = m_steps.size(), run = 0; pc-- > 0;) {
        const ptx::Instruction& each = folded(m_kernel.code[pc]);
        run = each.isArithmetic() && !each.guarded ? run + 1 : 0;
        if (each.isArithmetic())
            m_steps[pc] = {handlerFor(each), &each, static_cast<std::uint32_t>(run)};
        if (each.accessesMemory()) m_steps[pc].bytes = each.accessBytes();
        m_steps[pc].movesWords = m_steps[pc].bytes == 4 && each.elements() == 1 &&
                                 (each.opcode == ptx::Opcode::Store ||
                                  (each.opcode == ptx::Opcode::Load && each.narrowResults));
        m_mayWait = m_mayWait || each.watches();
        m_blocksMayWait = m_blocksMayWait || (each.watches() && each.space != ptx::Space::Shared);
    }

    for (std::uint32_t thread = 0; thread < m_launch.threads(); ++thread) {
        const Dim3 index = m_launch.block.coordinatesOf(thread);
        auto& [x, y, z] = m_threadIndices[thread / m_launch.lanes];
        x.set(thread % m_launch.lanes, index.x);
        y.set(thread % m_launch.lanes, index.y);
        z.set(thread % m_launch.lanes, index.z);
    }
}

std::unique_ptr<ResidentBlock> Machine::start(std::uint64_t rank) {
    if (m_spareBlocks.empty()) {
        const std::uint64_t each =
            sizeof(Register) * m_kernel.functions[0].registers * m_launch.warps();
        if (each * m_slots > maxRegisterBytes)
            throw Error(Engine::tr("The blocks that are under way at once need more than 3 GiB of "
                                   "registers in the interpreter. Use a smaller grid."),
                        Field::Grid);
        m_spareBlocks.push_back(std::make_unique<ResidentBlock>());
        m_spareBlocks.back()->slot = m_slots++;
    }
    std::unique_ptr<ResidentBlock> block = std::move(m_spareBlocks.back());
    m_spareBlocks.pop_back();

    block->rank = rank;
    block->index = m_launch.grid.coordinatesOf(rank);
    block->tick = 0;
    block->pause = 0;
    block->clockReads = block->clockLead = 0;
    block->nextWarp = 0;
    block->barriers = {};
    block->shared.assign(m_context.sharedBytes, std::byte{0});
    block->warps.resize(m_launch.warps());
    block->liveWarps = allLanes >> (lanesPerWarp - m_launch.warps());
    for (std::uint32_t index = 0; index < block->warps.size(); ++index) {
        Warp& warp = block->warps[index];
        warp.index = index;
        warp.firstThread = index * m_launch.lanes;
        warp.alive = m_launch.lanesOf(index);
        warp.atBarrier = {};
        warp.reconvergences.clear();
        warp.paths.assign(1, {});
        warp.paths[0].lanes = warp.alive;
        reserve(warp, {});
    }

    const std::array<std::pair<unsigned, std::vector<Observer*>*>, 7> lists{
        {{Observer::OtherAccesses, &block->ofAccesses.front()},
         {Observer::GlobalAccesses, &block->ofAccesses.back()},
         {Observer::Branches, &block->ofBranches},
         {Observer::OtherEvents, &block->listeners},
         {Observer::BeforeEach, &block->beforeEach},
         {Observer::AfterEach, &block->afterEach},
         {Observer::Steps, &block->ofSteps}}};
    for (const auto& [bit, list] : lists) list->clear();
    for (Observer* observer : m_observers) {
        const unsigned interest = observer->blockStarted(*block);
        for (const auto& [bit, list] : lists)
            if ((interest & bit) != 0) list->push_back(observer);
    }
    return block;
}

bool Machine::run(BlockRange blocks) {
    struct Entry {
        std::uint64_t rank;
        std::unique_ptr<ResidentBlock> block; // made at its first turn
    };
    auto [next, end] = blocks;
    // Blocks that cannot wait for each other lose nothing by running in smaller company.
    const std::uint32_t company = m_options.order ? shuffledResidents : 1;
    const std::uint32_t room =
        m_blocksMayWait ? m_options.residentBlocks : std::min(m_options.residentBlocks, company);
    std::uint64_t touched = 0;
    const auto work = [&] { return m_outcome.warpInstructions + m_extraWork; };
    // The checks take longer over a full warp than over a lone lane.
    const auto effort = [&] {
        return m_outcome.warpInstructions + m_outcome.threadInstructions / 4;
    };
    const auto watchdog = [&] {
        const bool faulty =
            m_loopsForEver || (!m_options.ofProgram && !m_context.log.findings().empty());
        return faulty ? std::min(m_options.watchdog, watchdogOnceFaulty) : m_options.watchdog;
    };
    std::uint64_t effortAtLastAdvance = effort();
    std::size_t idleTurns = 0;
    std::deque<Entry> resident;

    while (!m_aborted && (!m_options.maxWork || work() <= *m_options.maxWork)) {
        if (m_options.stopsAtFinding && !m_context.log.findings().empty()) break;
        while (resident.size() < room && next < end) resident.push_back({next++, nullptr});
        if (resident.empty()) return true;
        if (m_options.order && idleTurns == 0)
            std::swap(resident.front(), resident[m_random() % resident.size()]);
        Entry entry = std::move(resident.front());
        resident.pop_front();
        if (!entry.block) entry.block = start(entry.rank);

        const std::uint64_t before = work();
        runBlock(*entry.block);
        idleTurns = work() == before ? idleTurns + 1 : 0;
        if (work() - m_workAtLastReport > workBetweenReports) {
            m_workAtLastReport = work();
            if (std::exchange(touched, m_device.touchedBytes()) != m_device.touchedBytes())
                effortAtLastAdvance = effort();
            if (!m_options.ofProgram)
                requireWithinLimits(m_options, touched, work(),
                                    static_cast<double>(next) /
                                        static_cast<double>(m_launch.grid.count()));
            m_options.progress.report(
                Engine::tr("Interpreting"),
                static_cast<double>(next - resident.size() - 1) /
                    static_cast<double>(m_options.only ? end : m_launch.grid.count()));
        }

        if (entry.block->liveWarps == 0) {
            for (Observer* observer : entry.block->listeners) observer->blockFinished(*entry.block);
            m_spareBlocks.push_back(std::move(entry.block));
            effortAtLastAdvance = effort();
        } else if (idleTurns > resident.size() || effort() - effortAtLastAdvance > watchdog()) {
            const auto kind = idleTurns > 0 ? FindingKind::Deadlock : FindingKind::StepLimit;
            const ResidentBlock* lowest = entry.block.get();
            for (const Entry& other : resident)
                if (other.block && other.rank < lowest->rank) lowest = other.block.get();
            const bool mayNeedOthers = m_options.only && m_blocksMayWait;
            if (!mayNeedOthers) reportHang(kind, *lowest, m_blocksMayWait ? end - next : 0);
            break;
        } else {
            resident.push_back(std::move(entry));
        }
    }
    return false;
}

bool Machine::canRun(const Warp& warp) const {
    const auto ready = [&](const Path& path) {
        return path.state == State::Ready ||
               (path.spins() && path.memoryVersion != m_memoryVersion);
    };
    if (m_options.schedule == Schedule::Lockstep)
        return !warp.paths.empty() && ready(warp.paths.back());
    return std::ranges::any_of(warp.paths, ready);
}

void Machine::runBlock(ResidentBlock& block) {
    if (block.pause > 0) {
        --block.pause;
        ++m_extraWork;
        return;
    }
    const bool shuffled = m_options.order.has_value();
    const std::uint64_t until =
        block.tick + (shuffled ? 1 + m_random() % shuffledBlockTurn : blockTurn);
    const auto count = static_cast<std::uint32_t>(block.warps.size());
    for (Warp& warp : block.warps)
        for (Path& path : warp.paths)
            if (path.state == State::Yielded) path.state = State::Ready;

    for (std::uint32_t idle = 0;
         idle < count && block.tick < until && block.pause == 0 && !m_aborted;) {
        if (shuffled && idle == 0) block.nextWarp = m_random() % count;
        Warp& warp = block.warps[block.nextWarp];
        block.nextWarp = block.nextWarp + 1 == count ? 0 : block.nextWarp + 1;
        if (canRun(warp)) {
            runWarp(block, warp, shuffled ? 1 + m_random() % shuffledWarpTurn : warpTurn);
            idle = 0;
        } else {
            ++idle;
        }
    }
}

void Machine::runWarp(ResidentBlock& block, Warp& warp, std::uint64_t quantum) {
    const bool lockstep = m_options.schedule == Schedule::Lockstep;
    for (Path& path : warp.paths)
        if (path.spins() && path.memoryVersion != m_memoryVersion) path.state = State::Ready;

    const std::uint64_t until = block.tick + quantum;
    const std::uint64_t barriers = m_outcome.barriers;
    while (!warp.paths.empty() && !m_aborted) {
        const auto ready =
            std::ranges::find(warp.paths | std::views::reverse, State::Ready, &Path::state);
        if (lockstep && ready.base() != warp.paths.end()) return;
        if (ready.base() == warp.paths.begin()) {
            // Every path waits. Since Volta, lanes that only wait to reconverge may then go ahead.
            if (reconverge(warp, true)) continue;
            return;
        }
        // A barrier ends the turn even of the warp that completes it, so warps keep their order.
        if (block.tick >= until || block.pause > 0 || m_outcome.barriers != barriers) return;
        const Path path = *ready;
        warp.paths.erase(std::prev(ready.base()));
        runPath(block, warp, path, until);
    }
}

} // namespace ww::sim
