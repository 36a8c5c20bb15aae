// One path, instruction by instruction: branches, calls and what a thread can read about itself.

#include "cuda/sim/Machine.h"

#include <cstring>

namespace ww::sim {
namespace {

using ptx::Instruction;
using ptx::Opcode;
using ptx::Special;

constexpr std::uint32_t pollsBeforeYielding = 16;
constexpr std::uint32_t loopsBeforeYielding = 4096;
constexpr std::uint32_t deepestCall = 256;
constexpr std::uint64_t maxStackBytes = 256 << 20;

template <typename Value> void fill(Register& into, LaneMask lanes, Value valueOf) {
    Register made;
    for (std::uint32_t lane = 0; lane < lanesPerWarp; ++lane) made.set(lane, valueOf(lane));
    blend(into.low, made.low, lanes);
    blend(into.high, made.high, lanes);
}

void broadcast(Register& into, LaneMask lanes, std::uint64_t value) {
    if (lanes == allLanes) return into.fill(value);
    fill(into, lanes, [value](std::uint32_t) { return value; });
}

std::uint32_t sideOf(const Dim3& dimensions, Special special) {
    const auto axis = static_cast<std::uint32_t>(special) % 3;
    if (axis == 0) return dimensions.x;
    return axis == 1 ? dimensions.y : dimensions.z;
}

} // namespace

Site Machine::siteOf(const Block& block, Warp& warp, const Path& path) const {
    return {block,
            warp,
            m_kernel.code[path.pc],
            path.pc,
            path.lanes,
            {warp.registers.data() + path.frame.firstRegister, m_constants.data()},
            path.frame.firstRegister};
}

void Machine::reserve(Warp& warp, const CallFrame& frame) {
    const ptx::Function& function = m_kernel.functions[frame.function];
    const std::size_t registers = frame.firstRegister + function.registers;
    const std::size_t stack =
        lanesPerWarp * roundUp(frame.stackBase + function.frameBytes + function.argumentBytes, 16);
    // The kernel's own registers have a limit of their own.
    if (frame.function != 0 && warp.registers.size() < registers)
        m_stackBytes += (registers - warp.registers.size()) * sizeof(Register);
    if (warp.stack.size() < stack) m_stackBytes += stack - warp.stack.size();
    if (m_stackBytes > maxStackBytes)
        throw Error(Engine::tr("The threads' local arrays and calls need more than the "
                               "interpreter's limit of 256 MiB."));
    if (warp.registers.size() < registers) warp.registers.resize(registers);
    if (warp.stack.size() < stack) warp.stack.resize(stack);
}

void Machine::runPath(ResidentBlock& block, Warp& warp, Path path, std::uint64_t untilTick) {
    // Instructions are counted by the stretch, up to each that may send lanes elsewhere.
    std::uint32_t uncounted = path.pc;
    const auto countUpTo = [&](std::uint32_t end) {
        const std::uint64_t threads = laneCount(path.lanes);
        m_outcome.warpInstructions += end - uncounted;
        m_outcome.threadInstructions += (end - uncounted) * threads;
        auto& first = m_outcome.runChanges[uncounted];
        first = {first[0] + 1, first[1] + threads};
        auto& past = m_outcome.runChanges[end];
        past = {past[0] - 1, past[1] - threads};
    };
    const bool stepped = !block.ofSteps.empty() && warp.index == m_options.steppedWarp;
    while (true) {
        const std::uint32_t meeting = path.reconvergence == ptx::nowhere
                                          ? ptx::nowhere
                                          : warp.reconvergences[path.reconvergence].pc;
        if (meeting == path.pc) {
            countUpTo(path.pc);
            warp.reconvergences[path.reconvergence].arrived |= path.lanes;
            reconverge(warp, false);
            return;
        }
        if (block.tick >= untilTick || block.pause > 0) break;
        const Step* step = &m_steps[path.pc];
        // With nobody watching, a stretch of arithmetic needs none of the tests between.
        if (step->run > 0 && !stepped && block.beforeEach.empty() && block.afterEach.empty()) {
            const auto run = static_cast<std::uint32_t>(std::min<std::uint64_t>(
                std::min(step->run, meeting - path.pc), untilTick - block.tick));
            const Frame frame{warp.registers.data() + path.frame.firstRegister, m_constants.data()};
            for (const Step& each : std::span(step, run))
                each.handler(*each.instruction, frame, path.lanes);
            block.tick += run;
            path.pc += run;
            continue;
        }
        ++block.tick;

        Site site = siteOf(block, warp, path);
        if (stepped) [[unlikely]]
            for (Observer* observer : block.ofSteps) observer->stepping(site, path);
        const Instruction& instruction = site.instruction;
        if (instruction.opcode >= Opcode::Shuffle) {
            countUpTo(path.pc + 1);
            if (control(block, warp, path, site) == Flow::Leaves) return;
            uncounted = path.pc;
            continue;
        }
        if (instruction.guarded) site.lanes &= site.frame.predicate(instruction.guard);
        if (site.lanes != 0 && instruction.accessesMemory())
            access(block, warp, path, site);
        else if (site.lanes != 0)
            execute(block, path, site);
        ++path.pc;
        if (m_aborted) break;
    }
    countUpTo(path.pc);
    warp.paths.push_back(path);
}

void Machine::execute(ResidentBlock& block, const Path& path, const Site& site) {
    const Instruction& instruction = site.instruction;
    if (instruction.opcode == Opcode::Fence) {
        for (Observer* observer : block.listeners) observer->fenced(site);
        return;
    }
    for (Observer* observer : block.beforeEach) observer->before(site);
    const auto produce = [&](std::uint64_t value) {
        broadcast(site.frame.result(instruction), site.lanes, value);
    };
    switch (const Step& step = m_steps[site.pc]; step.handler ? Opcode::Mov : instruction.opcode) {
    case Opcode::Mov: step.handler(*step.instruction, site.frame, site.lanes); break;
    case Opcode::ReadSpecial: readSpecial(block, site); break;
    case Opcode::ReadParameter: readParameter(site); break;
    case Opcode::Printf: print(block, path, site); break;
    case Opcode::Malloc:
    case Opcode::Free: useHeap(path, site); break;
    case Opcode::Sample: sample(block, site); break;
    case Opcode::SurfaceAddress: locateInSurface(site); break;
    case Opcode::ActiveMask: produce(path.lanes); break;
    case Opcode::FrameAddress:
        produce(ptx::address::stackStart + path.frame.stackBase + instruction.offset);
        break;
    default: break;
    }
    for (Observer* observer : block.afterEach) observer->after(site);
}

Machine::Flow Machine::control(ResidentBlock& block, Warp& warp, Path& path, const Site& site) {
    switch (site.instruction.opcode) {
    case Opcode::Branch: return branch(block, warp, path, site);
    case Opcode::Call: return call(block, warp, path, site);
    case Opcode::Barrier: arriveAtBarrier(block, warp, path, site); return Flow::Leaves;
    case Opcode::Trap:
    case Opcode::AssertFail: failAssertion(path, site); return Flow::Leaves;
    case Opcode::Return:
    case Opcode::Exit: exitLanes(block, warp, site); return Flow::Leaves;
    default: return meetInWarp(block, warp, path, site);
    }
}

Machine::Flow Machine::branch(ResidentBlock& block, Warp& warp, Path& path, const Site& site) {
    const Instruction& instruction = site.instruction;
    LaneMask taken = path.lanes;
    if (instruction.guarded) {
        taken &= site.frame.predicate(instruction.guard);
        for (Observer* observer : block.ofBranches) observer->branched(site, taken);
    }
    if (taken == path.lanes) {
        path.pc = instruction.target;
        return instruction.target <= site.pc ? loopBack(warp, path, site) : Flow::Continues;
    }
    if (taken != 0) {
        if (instruction.reconvergence != ptx::nowhere)
            openReconvergence(warp, path, instruction.reconvergence, instruction.reconvergence);
        Path other = path;
        other.pc = instruction.target;
        other.lanes = taken;
        path.lanes &= ~taken;
        if (path.reconvergence != ptx::nowhere &&
            warp.reconvergences[path.reconvergence].pc == other.pc)
            warp.reconvergences[path.reconvergence].arrived |= taken;
        else
            warp.paths.push_back(other);
    }
    ++path.pc;
    return Flow::Continues;
}

// A loop that comes round to the same registers with memory unchanged will do so for ever.
Machine::Flow Machine::loopBack(Warp& warp, Path& path, const Site& site) {
    if (site.instruction.neverEnds) {
        path.state = Path::State::Stuck;
        path.memoryVersion = m_memoryVersion;
        warp.paths.push_back(path);
        return Flow::Leaves;
    }
    if (site.instruction.cannotExit) m_loopsForEver = true;
    if (!m_mayWait) return Flow::Continues;
    if (path.memoryVersion != m_memoryVersion) {
        path.memoryVersion = m_memoryVersion;
        path.idleLoops = 0;
        path.loopHash = 0;
        return Flow::Continues;
    }
    if (site.instruction.polls) {
        std::uint64_t hash = site.pc + (std::uint64_t{path.lanes} << 32);
        for (std::uint32_t pc = path.pc; pc < site.pc; ++pc)
            for (const ptx::Operand& result : m_kernel.code[pc].written())
                for (const std::uint32_t lane : Lanes{path.lanes | 1}) // lane 0 holds predicates
                    hash = std::rotl(hash ^ site.frame[result].bits(lane), 23) * 0x9e3779b97f4a7c15;
        if (hash == path.loopHash) path.state = Path::State::Stuck;
        path.loopHash = hash;
    }
    const std::uint32_t loopsAllowed =
        site.instruction.polls ? pollsBeforeYielding : loopsBeforeYielding;
    if (path.state == Path::State::Ready && ++path.idleLoops % loopsAllowed == 0)
        path.state = Path::State::Yielded;
    if (path.state == Path::State::Ready) return Flow::Continues;
    warp.paths.push_back(path);
    return Flow::Leaves;
}

Machine::Flow Machine::call(ResidentBlock& block, Warp& warp, Path& path, const Site& site) {
    const Register& targets = site.frame[site.instruction.sources[0]];
    const std::uint64_t target = targets.bits(firstLane(path.lanes));
    LaneMask elsewhere = 0;
    for (const std::uint32_t lane : Lanes{path.lanes})
        if (targets.bits(lane) != target) elsewhere |= laneBit(lane);
    if (elsewhere != 0) {
        openReconvergence(warp, path, path.pc + 1, path.pc + 1);
        warp.paths.push_back(path);
        warp.paths.back().lanes = elsewhere;
        path.lanes &= ~elsewhere;
    }

    std::uint32_t depth = 0;
    for (std::uint32_t reconvergence = path.reconvergence; reconvergence != ptx::nowhere;
         reconvergence = warp.reconvergences[reconvergence].parent)
        depth += warp.reconvergences[reconvergence].pc != warp.reconvergences[reconvergence].resume
                     ? 1
                     : 0;
    const std::uint32_t number = target - 1 < m_kernel.functionNumbers.size()
                                     ? m_kernel.functionNumbers[target - 1]
                                     : ptx::nowhere;
    if (number == 0 || number == ptx::nowhere) {
        fault(Fault::IllegalAddress);
        return refuseCall(site, FindingKind::OutOfBounds,
                          evidence::StrayAddress{evidence::StrayAddress::Target::NoFunction,
                                                 actorAt(site, firstLane(path.lanes))});
    }
    if (depth >= deepestCall)
        return refuseCall(site, FindingKind::StepLimit,
                          evidence::Hang{evidence::Hang::Cause::DeepCalls,
                                         actorAt(site, firstLane(path.lanes)), deepestCall});

    const ptx::Function& caller = m_kernel.functions[path.frame.function];
    openReconvergence(warp, path, m_kernel.functions[number].last, path.pc + 1);
    path.frame = {path.frame.firstRegister + caller.registers,
                  path.frame.stackBase + caller.frameBytes, number};
    path.pc = m_kernel.functions[number].entry;
    reserve(warp, path.frame);
    for (Observer* observer : block.listeners) observer->called(site, path.frame);
    return Flow::Continues;
}

Machine::Flow Machine::refuseCall(const Site& site, FindingKind kind, Evidence evidence) {
    if (Finding* finding = report(kind, site, site.lanes)) finding->evidence = std::move(evidence);
    m_aborted = true;
    return Flow::Leaves;
}

std::uint64_t Machine::parameterAt(const Instruction& instruction, std::uint32_t element) const {
    const std::uint32_t size = sizeOf(instruction.type);
    const std::uint64_t offset = instruction.offset + std::int64_t{element} * size;
    std::uint64_t value = 0;
    if (offset < m_arguments.size() && offset + size <= m_arguments.size())
        std::memcpy(&value, &m_arguments[offset], size);
    return extend(value, instruction.type);
}

void Machine::readParameter(const Site& site) {
    for (std::uint32_t k = 0; k < site.instruction.resultCount; ++k)
        broadcast(site.frame.result(site.instruction, k), site.lanes,
                  parameterAt(site.instruction, k));
}

const Instruction& Machine::folded(const Instruction& instruction) {
    const Special special = instruction.special;
    const bool ofBlock = special >= Special::NtidX && special <= Special::NtidZ;
    const bool ofGrid = special >= Special::NctaidX && special <= Special::NctaidZ;
    if (instruction.opcode == Opcode::ReadParameter && instruction.resultCount == 1)
        m_constants.emplace_back().fill(parameterAt(instruction, 0));
    else if (instruction.opcode == Opcode::ReadSpecial && (ofBlock || ofGrid))
        m_constants.emplace_back().fill(sideOf(ofBlock ? m_launch.block : m_launch.grid, special));
    else
        return instruction;
    Instruction& move = m_folded.emplace_back(instruction);
    move.opcode = Opcode::Mov;
    move.type = instruction.narrowResults ? ptx::Type::B32 : ptx::Type::B64;
    move.sources[0] = {static_cast<std::uint32_t>(m_constants.size() - 1)};
    return move;
}

void Machine::readSpecial(ResidentBlock& block, const Site& site) const {
    const Special special = site.instruction.special;
    Register& into = site.frame.result(site.instruction);
    const auto perLane = [&](auto valueOf) { fill(into, site.lanes, valueOf); };
    const auto uniform = [&](std::uint64_t value) { broadcast(into, site.lanes, value); };
    const auto below = [](std::uint32_t lane) { return laneBits[lane] - 1; };

    if (special <= Special::TidZ) {
        const Register& index = m_threadIndices[site.warp.index][static_cast<std::size_t>(special)];
        blend(into.low, index.low, site.lanes);
        if (!site.instruction.narrowResults) blend(into.high, index.high, site.lanes);
        return;
    }
    if (special <= Special::CtaidZ) return uniform(sideOf(site.block.index, special));
    switch (special) {
    case Special::LaneId: return perLane([](std::uint32_t lane) { return lane; });
    case Special::LanemaskEq: return perLane([](std::uint32_t lane) { return laneBits[lane]; });
    case Special::LanemaskLt: return perLane(below);
    case Special::LanemaskGe: return perLane([&](std::uint32_t lane) { return ~below(lane); });
    case Special::LanemaskLe:
        return perLane([&](std::uint32_t lane) { return 2 * below(lane) + 1; });
    case Special::LanemaskGt:
        return perLane([&](std::uint32_t lane) { return ~(2 * below(lane) + 1); });
    case Special::WarpId: return uniform(site.warp.index);
    case Special::SmId: return uniform(site.block.rank % m_options.sms);
    case Special::NsmId: return uniform(m_options.sms);
    case Special::DynamicSharedSize: return uniform(m_launch.sharedBytes);
    case Special::GridWorkspaceHigh: return uniform(m_gridWorkspace >> 32);
    case Special::GridWorkspaceLow: return uniform(m_gridWorkspace & allLanes);
    default: break;
    }
    // The clocks measure nothing. They gain the more they are read, so that a wait on them ends
    // soon.
    constexpr std::uint64_t gainPerRead = 16;
    constexpr std::uint64_t maxGain = 1 << 20;
    block.clockLead += std::min(gainPerRead * block.clockReads++, maxGain);
    uniform(block.tick + block.clockLead);
}

} // namespace ww::sim
