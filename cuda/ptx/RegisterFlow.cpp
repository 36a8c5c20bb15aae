// What can be told of a kernel's registers before it runs.

#include "cuda/ptx/Kernel.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

namespace ww::ptx {
namespace {

std::span<const Instruction> bodyOf(const Kernel& kernel, const Function& function) {
    return std::span(kernel.code).subspan(function.entry, function.last - function.entry + 1);
}

/// Registers that some way through a function reads before it writes them: those live at its entry.
std::vector<std::uint32_t> liveAtEntry(const Kernel& kernel, const Function& function) {
    using Set = std::vector<std::uint32_t>; // in order; few registers are live at any one label
    const std::span<const Instruction> body = bodyOf(kernel, function);
    std::map<std::uint32_t, Set> atLabel;
    for (const Instruction& each : body)
        if (each.opcode == Opcode::Branch) atLabel[each.target];

    Set live;
    const auto add = [&](const Operand& operand) {
        const auto at = std::ranges::lower_bound(live, operand.index);
        if (!operand.constant && (at == live.end() || *at != operand.index))
            live.insert(at, operand.index);
    };
    for (bool grew = true; grew;) {
        grew = false;
        for (std::uint32_t pc = function.last + 1; pc-- > function.entry;) {
            const Instruction& each = kernel.code[pc];
            if (each.opcode >= Opcode::Return || (each.opcode == Opcode::Branch && !each.guarded))
                live.clear();
            if (each.opcode == Opcode::Branch) {
                Set both;
                std::ranges::set_union(live, atLabel[each.target], std::back_inserter(both));
                live = std::move(both);
            }
            for (const Operand& result : each.written())
                if (!each.guarded) std::erase(live, result.index);
            std::ranges::for_each(each.read(), add);
            if (each.guarded) add(each.guard);
            if (const auto label = atLabel.find(pc);
                label != atLabel.end() && label->second.size() != live.size()) {
                label->second = live;
                grew = true;
            }
        }
    }
    return live;
}

bool mayWriteGlobalMemory(const Instruction& each) {
    return (each.opcode == Opcode::Store || each.opcode == Opcode::Atomic) &&
           (each.space == Space::Global || each.space == Space::Generic);
}

/// Follows the addresses of stores back to parameters and variables, whatever the path.
std::optional<StoreTargets> storeTargetsOf(const Kernel& kernel) {
    const Function& main = kernel.functions[0];
    if (std::ranges::any_of(std::span(kernel.code).subspan(main.last), mayWriteGlobalMemory))
        return std::nullopt;
    std::vector<std::vector<const Instruction*>> makers(main.registers);
    std::vector<Operand> pending;
    for (const Instruction& each : bodyOf(kernel, main)) {
        for (const Operand& result : each.written()) makers[result.index].push_back(&each);
        if (mayWriteGlobalMemory(each)) pending.push_back(each.sources[0]);
    }

    StoreTargets targets;
    std::vector<bool> seen(main.registers);
    while (!pending.empty()) {
        const Operand operand = pending.back();
        pending.pop_back();
        if (operand.constant) {
            const auto found =
                std::ranges::find(kernel.relocations, operand.index, &Relocation::at);
            if (found != kernel.relocations.end()) targets.variables.push_back(found->variable);
            continue;
        }
        if (seen[operand.index]) continue;
        seen[operand.index] = true;
        for (const Instruction* maker : makers[operand.index]) {
            if (sizeOf(maker->type) < sizeof(std::uint64_t) && maker->mode != Mode::Wide)
                continue; // too narrow for a pointer
            if (maker->opcode == Opcode::ReadParameter) {
                for (std::uint32_t k = 0; k < maker->resultCount; ++k)
                    targets.parameterOffsets.push_back(maker->offset + k * sizeof(std::uint64_t));
            } else if (maker->isArithmetic() && maker->opcode != Opcode::Pack &&
                       maker->opcode != Opcode::Bfi) {
                pending.insert(pending.end(), maker->read().begin(), maker->read().end());
            } else if (maker->opcode != Opcode::FrameAddress) {
                return std::nullopt;
            }
        }
    }
    return targets;
}

/// The compiler puts a function's arrays into one, and reaches each by an unsigned addition to the
/// start of that. Accesses that come from just one such addition get that array's bounds.
void boundLocalArrays(Kernel& kernel, const Function& function) {
    if (function.frameBytes == 0) return;
    std::vector<std::vector<const Instruction*>> makers(function.registers);
    for (const Instruction& each : bodyOf(kernel, function))
        for (const Operand& result : each.written()) makers[result.index].push_back(&each);
    const auto sourceOf = [&](const Instruction* user, Opcode opcode) -> const Instruction* {
        if (!user || user->sources[0].constant || makers[user->sources[0].index].size() != 1)
            return nullptr;
        const Instruction* maker = makers[user->sources[0].index][0];
        return maker->opcode == opcode ? maker : nullptr;
    };
    std::map<const Instruction*, std::uint32_t> startOf;
    std::set<std::uint32_t> starts{function.frameBytes};
    for (const Instruction& each : bodyOf(kernel, function)) {
        if (each.opcode != Opcode::Add || each.type != Type::U64 || !each.sources[1].constant)
            continue;
        const std::uint64_t offset = kernel.constants[each.sources[1].index];
        if (const Instruction* frame = sourceOf(sourceOf(&each, Opcode::Mov), Opcode::FrameAddress);
            frame && std::cmp_less(offset, function.frameBytes - frame->offset))
            starts.insert(startOf[&each] = frame->offset + offset);
    }

    // Each register's arrays, spread along additions and copies until nothing changes.
    constexpr std::uint32_t several = nowhere - 1;
    std::vector<std::uint32_t> arrayOf(function.registers, nowhere);
    for (bool changed = !startOf.empty(); std::exchange(changed, false);)
        for (const Instruction& each : bodyOf(kernel, function)) {
            if (!each.isArithmetic() || sizeOf(each.type) != 8 || each.resultCount != 1) continue;
            std::uint32_t& into = arrayOf[each.results[0].index];
            const auto take = [&](std::uint32_t array) {
                if (array == nowhere || array == into || into == several) return;
                into = into == nowhere && each.opcode != Opcode::Sub ? array : several;
                changed = true;
            };
            if (startOf.contains(&each)) take(startOf[&each]);
            for (const Operand& source : each.read())
                if (!source.constant) take(arrayOf[source.index]);
        }
    for (Instruction& each :
         std::span(kernel.code).subspan(function.entry, function.last - function.entry))
        if (each.accessesMemory() && each.space == Space::Local && !each.sources[0].constant &&
            arrayOf[each.sources[0].index] < several) {
            each.localFirst = arrayOf[each.sources[0].index];
            each.localEnd = *starts.upper_bound(each.localFirst);
        }
}

} // namespace

void analyseRegisters(Kernel& kernel) {
    // CUB's own kernels compute on unset variables in lanes past the end, and drop what comes of
    // it.
    if (!kernel.entry.starts_with("_ZN3cub"))
        for (Function& function : kernel.functions)
            function.maybeUnset = liveAtEntry(kernel, function);
    for (const Function& function : kernel.functions) boundLocalArrays(kernel, function);
    kernel.storeTargets = storeTargetsOf(kernel);
}

} // namespace ww::ptx
