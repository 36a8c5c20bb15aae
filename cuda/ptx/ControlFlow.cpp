#include "cuda/ptx/Kernel.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace ww::ptx {
namespace {

/// The instructions of one function as a graph. Nodes count from its entry; the last is its end.
class Graph {
public:
    Graph(const Kernel& kernel, const Function& function, bool isKernel)
        : m_successors(function.last - function.entry + 1) {
        for (std::uint32_t node = 0; node < end(); ++node) {
            const Instruction& instruction = kernel.code[function.entry + node];
            // Lanes that trap, or exit from inside a call, are simply not waited for. Letting
            // them fall through here keeps the other lanes' meeting points where they belong.
            if (instruction.opcode == Opcode::Exit && isKernel) {
                m_successors[node] = {end()};
                continue;
            }
            const bool jumps = instruction.opcode == Opcode::Branch;
            if (jumps) m_successors[node].push_back(instruction.target - function.entry);
            if (!jumps || instruction.guarded) m_successors[node].push_back(node + 1);
        }
    }

    [[nodiscard]] std::uint32_t end() const {
        return static_cast<std::uint32_t>(m_successors.size() - 1);
    }

    /// Cooper, Harvey and Kennedy's iteration, on the reversed graph. `nowhere` for a node from
    /// which the end cannot be reached.
    [[nodiscard]] std::vector<std::uint32_t> immediatePostDominators() const {
        const std::vector<std::uint32_t> order = postOrderFromEnd();
        std::vector<std::uint32_t> rank(m_successors.size(), nowhere);
        for (std::uint32_t i = 0; i < order.size(); ++i) rank[order[i]] = i;

        std::vector<std::uint32_t> dominator(m_successors.size(), nowhere);
        dominator[end()] = end();
        const auto common = [&](std::uint32_t a, std::uint32_t b) {
            while (a != b) {
                std::uint32_t& lower = rank[a] < rank[b] ? a : b;
                lower = dominator[lower];
            }
            return a;
        };
        for (bool changed = true; changed;) {
            changed = false;
            for (const std::uint32_t node : order | std::views::reverse | std::views::drop(1)) {
                std::uint32_t found = nowhere;
                for (const std::uint32_t next : m_successors[node])
                    if (dominator[next] != nowhere)
                        found = found == nowhere ? next : common(found, next);
                changed = changed || dominator[node] != found;
                dominator[node] = found;
            }
        }
        return dominator;
    }

    /// The nodes that can run after `from` and before `until`.
    [[nodiscard]] std::vector<std::uint32_t> between(std::uint32_t from,
                                                     std::uint32_t until) const {
        std::vector<bool> seen(m_successors.size());
        seen[until] = true;
        std::vector<std::uint32_t> found{from};
        for (std::size_t i = 0; i < found.size(); ++i) {
            for (const std::uint32_t next : m_successors[found[i]]) {
                if (!seen[next]) found.push_back(next);
                seen[next] = true;
            }
        }
        return found;
    }

private:
    [[nodiscard]] std::vector<std::uint32_t> postOrderFromEnd() const {
        std::vector<std::vector<std::uint32_t>> unvisited(m_successors.size());
        for (std::uint32_t node = 0; node < end(); ++node)
            for (const std::uint32_t next : m_successors[node]) unvisited[next].push_back(node);

        std::vector<std::uint32_t> order;
        std::vector<bool> seen(m_successors.size());
        std::vector<std::uint32_t> stack{end()};
        while (!stack.empty()) {
            std::vector<std::uint32_t>& left = unvisited[stack.back()];
            if (left.empty()) {
                order.push_back(stack.back());
                stack.pop_back();
                continue;
            }
            const std::uint32_t node = left.back();
            left.pop_back();
            if (!seen[node]) stack.push_back(node);
            seen[node] = true;
        }
        return order;
    }

    std::vector<std::vector<std::uint32_t>> m_successors;
};

void findReconvergences(Kernel& kernel, const Function& function, bool isKernel) {
    std::vector<std::uint32_t> calledBarriers;
    for (std::uint32_t pc = kernel.functions[0].last; pc < kernel.code.size(); ++pc)
        if (kernel.code[pc].opcode == Opcode::Barrier) calledBarriers.push_back(pc);

    const Graph graph(kernel, function, isKernel);
    const std::vector<std::uint32_t> dominators = graph.immediatePostDominators();
    for (std::uint32_t node = 0; node < graph.end(); ++node) {
        const std::uint32_t pc = function.entry + node;
        Instruction& branch = kernel.code[pc];
        branch.cannotExit = branch.opcode == Opcode::Branch && dominators[node] == nowhere;
        if (branch.opcode != Opcode::Branch || !branch.guarded) continue;
        const std::uint32_t meeting = dominators[node] == nowhere ? graph.end() : dominators[node];
        if (kernel.code[function.entry + meeting].opcode == Opcode::Exit) continue;
        branch.reconvergence = function.entry + meeting;

        std::vector<std::uint32_t> barriers;
        for (const std::uint32_t inside : graph.between(node, meeting)) {
            const Opcode opcode = kernel.code[function.entry + inside].opcode;
            if (opcode == Opcode::Barrier) barriers.push_back(function.entry + inside);
            if (opcode == Opcode::Call)
                barriers.insert(barriers.end(), calledBarriers.begin(), calledBarriers.end());
        }
        branch.guardsBarrier = !barriers.empty();
        if (branch.guardsBarrier) kernel.guardedBarriers[pc] = std::move(barriers);
    }
}

bool writes(const Instruction& instruction, const Operand& operand) {
    return std::ranges::find(instruction.written(), operand) != instruction.written().end();
}

bool isResultUsed(const Kernel& kernel, const Function& function, const Instruction& maker) {
    const std::span body(&kernel.code[function.entry], function.last - function.entry);
    return std::ranges::any_of(body, [&](const Instruction& each) {
        return std::ranges::any_of(each.read(),
                                   [&](const Operand& source) { return writes(maker, source); });
    });
}

/// Whether an instruction's address can differ from round to round. A compiler that is short of
/// registers works out a fixed address anew in each.
bool addressMoves(std::span<const Instruction> loop, const Instruction& access) {
    std::multiset<std::uint32_t> changing; // a register, once for each write to it
    for (const Instruction& each : loop)
        for (const Operand& result : each.written()) changing.insert(result.index);
    const auto changes = [&](const Operand& operand) {
        return !operand.constant && changing.contains(operand.index);
    };
    for (const Instruction& each : std::span(loop.data(), &access))
        if (!each.guarded && each.opcode != Opcode::Load && each.opcode != Opcode::Atomic &&
            each.opcode != Opcode::Call && std::ranges::none_of(each.read(), changes))
            for (const Operand& result : each.written())
                changing.erase(changing.find(result.index));
    return changes(access.sources[0]);
}

/// Marks a loop that keeps reading one address which another thread may change.
void findPolling(Kernel& kernel, std::uint32_t backEdge) {
    Instruction& branch = kernel.code[backEdge];
    const std::span loop(&kernel.code[branch.target], backEdge - branch.target);
    const auto contains = [&](Opcode opcode) {
        return std::ranges::find(loop, opcode, &Instruction::opcode) != loop.end();
    };
    if (contains(Opcode::Barrier)) return;
    for (Instruction& each : loop) {
        if (!each.isStrongLoad() && each.opcode != Opcode::Atomic) continue;
        if (addressMoves(loop, each)) continue;
        branch.polls = kernel.polls = true;
        each.polls = each.isStrongLoad() && !contains(Opcode::Store);
    }
}

/// Follows copies and address conversions back to where a pointer was made.
std::pair<Operand, std::int64_t> originOf(std::span<const Instruction> earlier, Operand pointer) {
    for (const Instruction& each : std::views::reverse(earlier)) {
        if (!writes(each, pointer)) continue;
        if (each.opcode == Opcode::ReadParameter) return {{nowhere}, each.offset};
        if (each.opcode != Opcode::Mov) break;
        pointer = each.sources[0];
    }
    return {pointer, 0};
}

/// Marks a load of p ahead of a compare-and-swap or a waiting loop on p. Both tolerate a stale
/// value, and compilers often move a loop's first load out of it.
void findPeeks(Kernel& kernel, const Function& function, std::uint32_t atomicPc) {
    const auto targetOf = [&](std::uint32_t pc) {
        const std::span earlier(&kernel.code[function.entry], pc - function.entry);
        return std::pair(originOf(earlier, kernel.code[pc].sources[0]), kernel.code[pc].offset);
    };
    const auto target = targetOf(atomicPc);
    for (std::uint32_t pc = atomicPc; pc-- > function.entry;) {
        Instruction& each = kernel.code[pc];
        if (each.opcode == Opcode::Barrier) break;
        if (each.opcode == Opcode::Load && targetOf(pc) == target) each.peeks = true;
    }
}

} // namespace

void analyseControlFlow(Kernel& kernel) {
    for (const Function& function : kernel.functions) {
        findReconvergences(kernel, function, &function == kernel.functions.data());
        for (std::uint32_t pc = function.entry; pc < function.last; ++pc) {
            Instruction& each = kernel.code[pc];
            if (each.opcode == Opcode::Atomic) each.observes = isResultUsed(kernel, function, each);
            if (each.opcode == Opcode::Branch && each.target < pc) findPolling(kernel, pc);
            if (each.opcode == Opcode::Branch && each.target <= pc)
                each.neverEnds = std::ranges::all_of(
                    std::span(&kernel.code[each.target], &each), [](const Instruction& inside) {
                        return inside.opcode == Opcode::Nop || inside.opcode == Opcode::Setp;
                    });
            const bool conditional =
                each.mode == Mode::Cas || each.mode == Mode::Min || each.mode == Mode::Max;
            if (each.opcode == Opcode::Atomic && conditional) findPeeks(kernel, function, pc);
        }
        for (std::uint32_t pc = function.entry; pc < function.last; ++pc)
            if (kernel.code[pc].opcode == Opcode::Load && kernel.code[pc].polls)
                findPeeks(kernel, function, pc);
    }
}

} // namespace ww::ptx
