// What can be told of a kernel's registers before it runs.

#include "cuda/ptx/Kernel.h"

#include <algorithm>
#include <iterator>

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

} // namespace

void analyseRegisters(Kernel& kernel) {
    for (Function& function : kernel.functions) function.maybeUnset = liveAtEntry(kernel, function);
    kernel.storeTargets = storeTargetsOf(kernel);
}

} // namespace ww::ptx
