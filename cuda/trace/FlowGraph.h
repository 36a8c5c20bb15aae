#pragma once

#include "cuda/support/PagedArray.h"
#include "cuda/trace/BlockSteps.h"

#include <unordered_map>

namespace ww::trace {

/// Names the history of a value. 0 is a value that owes nothing to the input.
using FlowId = std::uint32_t;

/// An append-only graph of how values were combined. A node's parts always come before it.
class FlowGraph {
public:
    enum class Kind : std::uint8_t {
        Input,      ///< a, b: the element's index, with the top bit set for the second vector
        Padding,    ///< owes nothing to the input, but is followed to see whether it is used
        Sum,        ///< counts both parts once
        Difference, ///< counts b negatively, so that compensated sums come out right
        Guarded,    ///< is a, but b had a say in that
        Opaque,     ///< depends on both, in no countable way
        Comparison,
        Pair, ///< two 32-bit values in one 64-bit register
    };
    struct Node {
        std::uint32_t a = 0;
        std::uint32_t b = 0;
    };
    struct InputElement {
        std::uint64_t index;
        bool second;
    };

    explicit FlowGraph(std::uint64_t capacity);

    FlowId input(InputElement element);
    FlowId padding() { return append(Kind::Padding, {}); }
    FlowId combine(Kind kind, FlowId a, FlowId b) {
        if (kind == Kind::Pair ? a == b : b == 0) return a;
        if (a == 0 && (kind == Kind::Sum || kind == Kind::Opaque || kind == Kind::Comparison))
            return b;
        if (a == b && (kind == Kind::Opaque || kind == Kind::Guarded)) return a;
        return append(kind, {a, b});
    }
    /// The lower or upper 32 bits of a value.
    [[nodiscard]] FlowId half(FlowId id, bool upper) const;

    [[nodiscard]] Kind kindOf(FlowId id) const { return *m_kinds.find(id); }
    [[nodiscard]] Node nodeOf(FlowId id) const { return *m_nodes.find(id); }
    [[nodiscard]] InputElement elementOf(FlowId input) const;
    [[nodiscard]] FlowId size() const { return m_size; }
    /// It ran out of room, so from there on values have no history.
    [[nodiscard]] bool overflowed() const { return m_size == m_nodes.length(); }

    /// Which nodes had any say in the roots. A comparison that steered a branch passes a say from
    /// either operand to the other: that is how a maximum absorbs the loser.
    [[nodiscard]] std::vector<bool> reachedFrom(std::span<const FlowId> roots,
                                                std::span<const FlowId> comparisons) const;
    /// How many times each node counts in the sum of the roots.
    [[nodiscard]] std::vector<std::int32_t> weightsIn(std::span<const FlowId> roots) const;

    /// Follows no more than `budget` nodes, and takes those it followed off it.
    InputSummary summarise(FlowId id, std::uint64_t& budget);

private:
    FlowId append(Kind kind, Node node) {
        if (overflowed()) return 0;
        m_kinds[m_size] = kind;
        m_nodes[m_size] = node;
        return m_size++;
    }

    PagedArray<Node> m_nodes;
    PagedArray<Kind> m_kinds;
    FlowId m_size = 0;
    std::unordered_map<FlowId, InputSummary> m_summaries;
    PagedArray<FlowId> m_visitedBy;
};

} // namespace ww::trace
