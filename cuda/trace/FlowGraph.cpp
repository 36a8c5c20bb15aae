#include "cuda/trace/FlowGraph.h"

#include <algorithm>
#include <utility>

namespace ww::trace {
namespace {

using Kind = FlowGraph::Kind;

constexpr std::uint32_t secondVectorBit = 1U << 31;

constexpr bool isLeaf(Kind kind) { return kind <= Kind::Padding; }

InputSummary summaryOf(std::vector<std::uint64_t>& elements) {
    std::ranges::sort(elements);
    elements.erase(std::unique(elements.begin(), elements.end()), elements.end());
    if (elements.empty()) return {};
    const std::uint64_t stride = elements.size() > 1 ? elements[1] - elements[0] : 1;
    const bool even = std::ranges::adjacent_find(elements, [&](auto a, auto b) {
                          return b - a != stride;
                      }) == elements.end();
    return {elements.size(), elements.front(), elements.back(), even ? stride : 0};
}

} // namespace

FlowGraph::FlowGraph(std::uint64_t capacity)
    : m_nodes(capacity), m_kinds(capacity), m_visitedBy(capacity) {
    append(Kind::Padding, {}); // id 0
}

FlowId FlowGraph::input(InputElement element) {
    return append(Kind::Input, {static_cast<std::uint32_t>(element.index),
                                static_cast<std::uint32_t>(element.index >> 32) |
                                    (element.second ? secondVectorBit : 0)});
}

FlowGraph::InputElement FlowGraph::elementOf(FlowId input) const {
    const Node node = nodeOf(input);
    return {node.a | std::uint64_t{node.b & ~secondVectorBit} << 32,
            (node.b & secondVectorBit) != 0};
}

FlowId FlowGraph::half(FlowId id, bool upper) const {
    if (kindOf(id) != Kind::Pair) return id;
    return upper ? nodeOf(id).b : nodeOf(id).a;
}

std::vector<bool> FlowGraph::reachedFrom(std::span<const FlowId> roots,
                                         std::span<const FlowId> comparisons) const {
    std::vector<std::pair<FlowId, FlowId>> rivals;
    for (const FlowId comparison : comparisons) {
        const Node node = nodeOf(comparison);
        rivals.emplace_back(node.a, node.b);
        rivals.emplace_back(node.b, node.a);
    }
    std::ranges::sort(rivals);

    std::vector<bool> reached(m_size);
    std::vector<FlowId> pending(roots.begin(), roots.end());
    while (!pending.empty()) {
        const FlowId id = pending.back();
        pending.pop_back();
        if (reached[id]) continue;
        reached[id] = true;
        if (!isLeaf(kindOf(id))) pending.insert(pending.end(), {nodeOf(id).a, nodeOf(id).b});
        for (const auto& rival :
             std::ranges::equal_range(rivals, id, {}, &std::pair<FlowId, FlowId>::first))
            pending.push_back(rival.second);
    }
    return reached;
}

std::vector<std::int32_t> FlowGraph::weightsIn(std::span<const FlowId> roots) const {
    constexpr std::int32_t most = 1 << 29; // doubling can go on for as long as the kernel likes
    std::vector<std::int32_t> weights(m_size);
    const auto add = [&](FlowId id, std::int32_t weight) {
        weights[id] = std::clamp(weights[id] + weight, -most, most);
    };
    for (const FlowId root : roots) add(root, 1);
    for (FlowId id = m_size - 1; id > 0; --id) {
        const Kind kind = kindOf(id);
        if (kind != Kind::Sum && kind != Kind::Difference && kind != Kind::Guarded) continue;
        add(nodeOf(id).a, weights[id]);
        if (kind != Kind::Guarded)
            add(nodeOf(id).b, kind == Kind::Sum ? weights[id] : -weights[id]);
    }
    return weights;
}

InputSummary FlowGraph::summarise(FlowId id, std::uint64_t& budget) {
    if (id == 0) return {};
    if (kindOf(id) == Kind::Input) return {1, elementOf(id).index, elementOf(id).index, 1};
    if (const auto known = m_summaries.find(id); known != m_summaries.end()) return known->second;

    std::vector<std::uint64_t> elements;
    std::vector<FlowId> pending{id};
    for (; !pending.empty() && budget > 0; --budget) {
        const FlowId next = pending.back();
        pending.pop_back();
        if (std::exchange(m_visitedBy[next], id) == id) continue;
        if (kindOf(next) == Kind::Input) elements.push_back(elementOf(next).index);
        if (!isLeaf(kindOf(next))) pending.insert(pending.end(), {nodeOf(next).b, nodeOf(next).a});
    }
    InputSummary summary = summaryOf(elements);
    summary.complete = pending.empty() && !overflowed();
    return m_summaries[id] = summary;
}

} // namespace ww::trace
