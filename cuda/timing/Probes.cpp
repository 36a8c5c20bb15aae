#include "cuda/timing/Probes.h"

#include <algorithm>
#include <cstddef>
#include <set>

namespace ww::gpu {
namespace {

using ptx::Instruction;
using ptx::Opcode;

constexpr std::string_view axes = "xyz";
constexpr std::string_view blanks = " \t\r\n";

std::string setupField(std::size_t offset, std::size_t axis = 0) {
    return std::string("[") + ProbeSetup::symbol + "+" + std::to_string(offset + 4 * axis) + "]";
}

/// Sets %ww_timed in the one thread that keeps the log.
std::string prologue() {
    std::string text = "\n.reg .pred %ww_timed;\n.reg .b32 %ww_count, %ww_a, %ww_b;\n"
                       ".reg .b64 %ww_log;\nmov.u32 %ww_count, 0;\nsetp.eq.u32 %ww_timed, 0, 0;\n"
                       "ld.const.u64 %ww_log, " +
                       setupField(offsetof(ProbeSetup, log)) + ";\n";
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
        for (const auto& [special, field] : {std::pair{"%tid.", offsetof(ProbeSetup, thread)},
                                             std::pair{"%ctaid.", offsetof(ProbeSetup, block)}})
            text += std::string("mov.u32 %ww_a, ") + special + axes[axis] +
                    ";\nld.const.u32 %ww_b, " + setupField(field, axis) +
                    ";\nsetp.eq.and.u32 %ww_timed, %ww_a, %ww_b, %ww_timed;\n";
    return text;
}

// Instructions issue without waiting for earlier results, so a bare clock read would come too
// soon. It cannot pass a volatile store, which does wait: for the barrier, and for `awaited`.
std::string probe(std::uint32_t instruction, const std::string& guard, std::string_view awaited) {
    std::string text = "\n{\n.reg .pred %ww_on, %ww_guard;\n.reg .b32 %ww_value, %ww_clock;\n"
                       ".reg .b64 %ww_at;\n";
    text +=
        "setp.lt.and.u32 %ww_on, %ww_count, " + std::to_string(probeLogEntries) + ", %ww_timed;\n";
    if (!guard.empty())
        text += "setp.eq.and.u32 %ww_guard, 0, 0, " + guard.substr(1) + ";\n" +
                "and.pred %ww_on, %ww_on, %ww_guard;\n";
    text += "mad.wide.u32 %ww_at, %ww_count, " + std::to_string(sizeof(ProbeEntry)) +
            ", %ww_log;\nmov.b32 %ww_value, " + std::string(awaited) + ";\n";
    text += "@%ww_on st.volatile.global.v2.b32 [%ww_at], {" + std::to_string(instruction) +
            ", %ww_value};\n";
    return text + "mov.u32 %ww_clock, %clock;\n"
                  "@%ww_on st.volatile.global.v2.b32 [%ww_at+8], {1, %ww_clock};\n"
                  "@%ww_on add.u32 %ww_count, %ww_count, 1;\n}\n";
}

/// "%r2" of "shfl.sync.down.b32 %r1|%p1, %r2, 16, 31, -1;".
std::string_view shuffledValue(std::string_view statement) {
    const std::size_t first = statement.find(',') + 1;
    return statement.substr(first, statement.find(',', first) - first);
}

TextEdit probeAt(const ptx::Kernel& program, std::uint32_t pc) {
    const Instruction& instruction = program.code[pc];
    const std::string_view statement = statementOf(program, instruction);
    const bool shuffles = instruction.opcode == Opcode::Shuffle;
    const std::size_t skipped = instruction.opcode == Opcode::Barrier ? statement.size() : 0;
    return {instruction.textOffset + skipped,
            probe(pc, guardOf(statement), shuffles ? shuffledValue(statement) : "0")};
}

/// Makes a statement read the block's index, or the grid's size, through ProbeSetup.
std::optional<TextEdit> redirected(const ptx::Kernel& program, const Instruction& instruction) {
    using enum ptx::Special;
    const ptx::Special special = instruction.special;
    if (instruction.opcode != Opcode::ReadSpecial || special < CtaidX || special > NctaidZ)
        return std::nullopt;
    const std::string name = ptx::specialNames(special);
    const std::size_t axis = axes.find(name.back());
    std::string text = "{\n.reg .b32 %ww_read, %ww_true;\nld.const.u32 %ww_read, ";
    if (special >= NctaidX)
        text += setupField(offsetof(ProbeSetup, grid), axis) + ";\n";
    else
        text += setupField(offsetof(ProbeSetup, blockOffset), axis) + ";\nmov.u32 %ww_true, " +
                name + ";\nadd.u32 %ww_read, %ww_read, %ww_true;\n";
    const std::string_view original = statementOf(program, instruction);
    std::string statement(original);
    statement.replace(statement.find(name), name.size(), "%ww_read");
    return TextEdit{instruction.textOffset, text + statement + "\n}", original.size()};
}

std::optional<std::uint32_t> clockAt(std::span<const ProbeEntry> log, ProbePoint point) {
    for (const ProbeEntry& entry : log) {
        if (entry.written == 0) break;
        if (entry.instruction == point.instruction && point.occurrence-- == 0) return entry.clock;
    }
    return std::nullopt;
}

} // namespace

ProbePlan ProbePlan::of(const BlockSteps& trace, std::uint32_t launch) {
    ProbePlan plan{launch, trace.block, {}};
    for (const Step& step : trace.steps)
        plan.steps.push_back(step.probes
                                 ? Span{step.line, true, step.probes->first, step.probes->second}
                                 : Span{step.line});
    return plan;
}

std::vector<int> ProbePlan::lines() const {
    std::vector<int> all(steps.size());
    std::ranges::transform(steps, all.begin(), &Span::line);
    return all;
}

std::string edited(std::string_view text, std::vector<TextEdit> edits) {
    std::ranges::stable_sort(edits, {}, &TextEdit::offset);
    std::string result;
    std::size_t done = 0;
    for (const TextEdit& edit : edits) {
        result.append(text.substr(done, edit.offset - done)).append(edit.inserted);
        done = edit.offset + edit.removed;
    }
    return result.append(text.substr(done));
}

std::size_t moduleStart(const ptx::Kernel& program) {
    return program.text().find('\n', program.text().find(".address_size")) + 1;
}

std::size_t bodyStart(const ptx::Kernel& program) {
    const std::size_t inside = program.code[program.functions.front().entry].textOffset;
    return program.text().find('{', program.text().rfind(".entry " + program.entry, inside)) + 1;
}

std::string_view statementOf(const ptx::Kernel& program, const Instruction& instruction) {
    const std::string_view rest = std::string_view(program.text()).substr(instruction.textOffset);
    return rest.substr(0, rest.starts_with('}') ? 0 : rest.find(';') + 1);
}

std::string guardOf(std::string_view statement) {
    if (!statement.starts_with('@')) return {};
    const std::size_t name = statement.find_first_not_of("@! \t");
    return std::string(statement.substr(0, statement.find_first_of(blanks, name))) + " ";
}

std::string withProbes(const ptx::Kernel& program, const ProbePlan& plan) {
    std::vector<TextEdit> edits{
        {moduleStart(program), std::string(".const .align 8 .b8 ") + ProbeSetup::symbol + "[" +
                                   std::to_string(sizeof(ProbeSetup)) + "];\n"},
        {bodyStart(program), prologue() + probe(ptx::nowhere, {}, "0")}};

    std::set<std::uint32_t> sites;
    for (const ProbePlan::Span& step : plan.steps)
        if (step.seen) sites.insert({step.begin.instruction, step.end.instruction});
    const ptx::Function& kernel = program.functions.front();
    for (const std::uint32_t pc : sites)
        if (pc >= kernel.entry && pc <= kernel.last) edits.push_back(probeAt(program, pc));

    for (const Instruction& instruction : program.code)
        if (auto edit = redirected(program, instruction)) edits.push_back(std::move(*edit));
    return edited(program.text(), std::move(edits));
}

StepCycles medianCycles(const ProbePlan& plan, std::span<const std::vector<ProbeEntry>> logs) {
    StepCycles medians;
    for (const ProbePlan::Span& step : plan.steps) {
        std::vector<std::uint32_t> cycles;
        for (const std::vector<ProbeEntry>& log : logs) {
            const auto begin = step.seen ? clockAt(log, step.begin) : std::nullopt;
            const auto end = begin ? clockAt(log, step.end) : std::nullopt;
            // The clock wraps. A negative span means that the GPU took another path.
            if (end && static_cast<std::int32_t>(*end - *begin) > 0)
                cycles.push_back(*end - *begin);
        }
        std::ranges::sort(cycles);
        medians.push_back(cycles.size() * 2 > logs.size() ? std::optional(cycles[cycles.size() / 2])
                                                          : std::nullopt);
    }
    return medians;
}

bool mayWaitForOtherBlocks(const ptx::Kernel& program) {
    if (program.polls || program.cooperative) return true;
    // Program::polls knows the usual spin loops. Here any doubt counts: a loop that could see
    // another block's write at all.
    const auto listens = [](const Instruction& each) {
        return each.opcode == Opcode::Call || each.opcode == Opcode::Fence ||
               ((each.isStrongLoad() || each.opcode == Opcode::Atomic) &&
                each.space != ptx::Space::Shared);
    };
    for (std::uint32_t pc = 0; pc < program.code.size(); ++pc) {
        const Instruction& branch = program.code[pc];
        if (branch.opcode == Opcode::Branch && branch.target <= pc &&
            std::any_of(&program.code[branch.target], &branch, listens))
            return true;
    }
    return false;
}

} // namespace ww::gpu
