#include "tests/cuda/gpu/HardwareLanes.h"

#include "cuda/timing/Kernel.h"
#include "cuda/timing/Probes.h"
#include "cuda/timing/Workspace.h"

namespace ww::test {
namespace {

struct Entry {
    std::uint32_t instruction;
    std::uint32_t thread;
    LaneMask lanes;
    std::uint32_t padding;
};
constexpr std::size_t logEntries = 1 << 16;

// Every lane of block 0 writes an entry. Entry 0 holds the count.
std::string laneProbe(std::uint32_t instruction, const std::string& guard) {
    return "{\n.reg .pred %on;\n.reg .b32 %lanes, %index, %slot;\n.reg .b64 %at;\n"
           "mov.u32 %lanes, 0;\n" +
           guard +
           "activemask.b32 %lanes;\n"
           "mov.u32 %index, %ctaid.x;\nsetp.eq.u32 %on, %index, 0;\n"
           "setp.ne.and.u32 %on, %lanes, 0, %on;\n"
           "mov.u32 %slot, 0;\n@%on atom.global.add.u32 %slot, [ww_lanes], 1;\n"
           "setp.lt.and.u32 %on, %slot, " +
           std::to_string(logEntries - 1) +
           ", %on;\n"
           "mov.u64 %at, ww_lanes;\nmad.wide.u32 %at, %slot, 16, %at;\nmov.u32 %index, %tid.x;\n"
           "@%on st.global.v4.b32 [%at+16], {" +
           std::to_string(instruction) + ", %index, %lanes, 0};\n}\n";
}

} // namespace

std::multiset<WarpAccess> accessesOnGpu(const Prepared& prepared) {
    using enum ptx::Opcode;
    const PreparedLaunch& first = prepared.launches.front();
    const ptx::Kernel& program = *first.program;
    std::vector<gpu::TextEdit> edits{
        {gpu::moduleStart(program),
         ".global .align 16 .b8 ww_lanes[" + std::to_string(logEntries * sizeof(Entry)) + "];\n"}};
    for (std::uint32_t pc = 0; pc < program.code.size(); ++pc) {
        const ptx::Instruction& each = program.code[pc];
        if ((each.opcode == Load || each.opcode == Store) &&
            (each.space == ptx::Space::Shared || each.space == ptx::Space::Global))
            edits.push_back(
                {each.textOffset, laneProbe(pc, gpu::guardOf(gpu::statementOf(program, each)))});
    }

    gpu::check(cudaSetDevice(0));
    const gpu::Kernel kernel(program, gpu::edited(program.text(), edits));
    gpu::Workspace workspace;
    workspace.bind(prepared);
    workspace.reset(0);
    std::vector<std::byte> parameters = workspace.parameters(0);
    kernel.launch(first.launch, parameters);
    std::vector<Entry> log(logEntries);
    gpu::copy(log.data(), kernel.variable("ww_lanes").data(), logEntries * sizeof(Entry));

    std::multiset<WarpAccess> accesses;
    for (const Entry& entry :
         std::span(log).subspan(1, std::min<std::size_t>(log[0].instruction, logEntries - 1))) {
        if (entry.thread % lanesPerWarp != firstLane(entry.lanes)) continue;
        const ptx::Instruction& instruction = program.code[entry.instruction];
        accesses.emplace(entry.thread / lanesPerWarp, instruction.line, instruction.opcode == Store,
                         entry.lanes);
    }
    return accesses;
}

std::multiset<WarpAccess> accessesIn(const BlockSteps& trace) {
    std::multiset<WarpAccess> accesses;
    for (const Step& step : trace.steps)
        for (const MemoryRequest& request : step.requests) {
            LaneMask lanes = 0;
            for (const MemoryRequest::Part& part : request.parts) lanes |= laneBit(part.lane);
            accesses.emplace(request.warp, request.line, request.store, lanes);
        }
    return accesses;
}

} // namespace ww::test
