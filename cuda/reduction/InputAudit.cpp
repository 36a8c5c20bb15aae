#include "cuda/reduction/InputAudit.h"

#include <algorithm>

namespace ww::reduction {
namespace {

using trace::FlowGraph;
using trace::FlowId;
using trace::Provenance;
using Cause = evidence::MiscountedInputs::Cause;

void listRuns(const std::vector<bool>& elements, evidence::MiscountedInputs& into) {
    constexpr std::size_t maxRuns = 3;
    for (std::uint64_t first = 0; first < elements.size(); ++first) {
        if (!elements[first]) continue;
        into.moreRuns = into.runs.size() == maxRuns;
        if (into.moreRuns) return;
        std::uint64_t last = first;
        while (last + 1 < elements.size() && elements[last + 1]) ++last;
        into.runs.emplace_back(first, last);
        first = last;
    }
}

/// Elements of one input that share a fault, and the lowest one's node if it was ever read.
struct Suspects {
    std::vector<bool> elements;
    std::uint64_t count = 0;
    std::uint64_t lowest = 0;
    FlowId node = 0;

    void add(std::uint64_t element, FlowId id) {
        elements[element] = true;
        if (count++ > 0 && element > lowest) return;
        lowest = element;
        node = id;
    }
};

void report(const sim::Context& context, Provenance& flow, Cause cause, const Suspects& suspects,
            const sim::Allocation& input) {
    if (suspects.count == 0) return;
    const Provenance::FirstRead* read =
        suspects.node != 0 ? &flow.firstReadOf(suspects.node) : nullptr;
    Finding* finding = context.log.add(
        cause == Cause::Repeated ? FindingKind::RepeatedInput : FindingKind::DroppedInput,
        {read ? context.kernel.placeOf(context.kernel.code[read->pc]) : Place()});
    if (!finding) return;
    evidence::MiscountedInputs inputs{cause, input.name, suspects.count, suspects.elements.size()};
    inputs.launch = context.log.launch();
    listRuns(suspects.elements, inputs);
    finding->evidence = std::move(inputs);
    if (read)
        finding->moment = Moment{
            {context.log.launch(), read->block}, {}, input.name, suspects.lowest, read->tick};
}

/// How often each node is added into the result. All zero for min and max, where repeats are no
/// fault.
std::vector<std::int32_t> weightsOf(const PreparedLaunch& prepared, Provenance& flow) {
    return isSelection(prepared.op) ? std::vector<std::int32_t>(flow.graph().size())
                                    : flow.graph().weightsIn(flow.results());
}

bool readsSecondInput(const PreparedLaunch& prepared) {
    return prepared.op == Operation::Dot && std::ranges::count(prepared.buffers(), Role::In2) > 0;
}

/// A dot product of one vector with itself may read each element for both factors.
std::int32_t allowedWeight(const PreparedLaunch& prepared) {
    return prepared.op == Operation::Dot && !readsSecondInput(prepared) ? 2 : 1;
}

} // namespace

InputTally::InputTally(const PreparedLaunch& prepared)
    : m_prepared(prepared), m_reached(prepared.launch.n * (readsSecondInput(prepared) ? 2 : 1)),
      m_weights(m_reached.size()), m_allowed(allowedWeight(prepared)) {}

void InputTally::add(Provenance& flow, const std::vector<bool>& reached) {
    const FlowGraph& graph = flow.graph();
    const std::vector<std::int32_t> weights = weightsOf(m_prepared, flow);
    const std::scoped_lock lock(m_mutex);
    for (FlowId id = 1; id < graph.size(); ++id) {
        if (graph.kindOf(id) != FlowGraph::Kind::Input || !reached[id]) continue;
        const auto [element, second] = graph.elementOf(id);
        const std::uint64_t slot = element + (second ? m_prepared.launch.n : 0);
        if (slot >= m_reached.size()) continue;
        m_reached[slot] = true;
        m_weights[slot] = static_cast<std::uint8_t>(
            std::min(m_weights[slot] + std::abs(weights[id]), m_allowed + 1));
    }
}

bool InputTally::clean() const {
    return std::find(m_reached.begin(), m_reached.end(), false) == m_reached.end() &&
           std::ranges::max(m_weights) <= m_allowed;
}

void auditInputs(const sim::Context& context, const PreparedLaunch& prepared,
                 const Buffers& buffers, Provenance& flow, const std::vector<bool>& reached) {
    const FlowGraph& graph = flow.graph();
    const std::uint64_t n = prepared.launch.n;
    const std::vector<std::int32_t> weights = weightsOf(prepared, flow);
    const std::int32_t allowed = allowedWeight(prepared);

    for (const Role role : {Role::In, Role::In2}) {
        if (!buffers[role] || (role == Role::In2 && prepared.op != Operation::Dot)) continue;
        const sim::Allocation& input = *buffers[role];
        Suspects lost{std::vector<bool>(n)};
        Suspects repeated = lost;
        Suspects unread = lost;
        std::vector<bool> read(n);
        for (FlowId id = 1; id < graph.size(); ++id) {
            if (graph.kindOf(id) != FlowGraph::Kind::Input) continue;
            const auto [element, second] = graph.elementOf(id);
            if (second != (role == Role::In2)) continue;
            read[element] = true;
            if (!reached[id]) lost.add(element, id);
            if (weights[id] > allowed) repeated.add(element, id);
        }
        for (std::uint64_t element = 0; element < n; ++element)
            if (!read[element]) unread.add(element, 0);

        report(context, flow, Cause::Unread, unread, input);
        report(context, flow,
               std::has_single_bit(context.launch.threads()) ? Cause::Lost : Cause::LostInOddBlock,
               lost, input);
        report(context, flow, Cause::Repeated, repeated, input);
    }
}

} // namespace ww::reduction
