#include "ui/views/block/Narration.h"

#include "ui/widgets/Text.h"

#include <algorithm>
#include <map>
#include <set>

namespace ww::ui {
namespace {

using Kind = Transfer::Kind;

bool touchesGlobal(const BlockSteps& trace, const Step& step, bool writing) {
    return std::ranges::any_of(step.transfers, [&](const Transfer& moved) {
        return moved.kind != Kind::Shuffle && moved.writes() == writing &&
               !trace.arrays[moved.array].shared;
    });
}

QString listOf(QStringList items) {
    if (items.size() < 2) return items.value(0);
    const QString last = items.takeLast();
    return Narration::tr("%1 and %2").arg(items.join(Narration::tr(", ")), last);
}

QString arrayNames(const BlockSteps& trace, const std::vector<const Transfer*>& transfers) {
    std::set<std::string> sorted;
    for (const Transfer* moved : transfers) sorted.insert(trace.arrays[moved->array].name);
    QStringList names;
    for (const std::string& name : sorted) names << toText(name) + "[\u00a0]"; // not to be broken
    return listOf(names);
}

std::vector<const Transfer*> transfersOf(const Step& step, Kind kind) {
    std::vector<const Transfer*> found;
    for (const Transfer& moved : step.transfers)
        if (moved.kind == kind) found.push_back(&moved);
    return found;
}

std::uint64_t distance(std::uint64_t a, std::uint64_t b) { return a > b ? a - b : b - a; }

/// The value that every item agrees on, if there is one.
std::optional<std::uint64_t> agreed(const std::vector<std::uint64_t>& values) {
    if (values.empty() || std::ranges::count(values, values.front()) != std::ssize(values))
        return std::nullopt;
    return values.front();
}

/// How many values each reading thread loads and, for pairs of one array, how far apart they are.
struct LoadPattern {
    std::optional<std::uint64_t> each;
    std::optional<std::uint64_t> apart;
};

LoadPattern patternOf(const std::vector<const Transfer*>& loads) {
    std::map<std::uint16_t, std::vector<const Transfer*>> byThread;
    for (const Transfer* load : loads) byThread[load->thread].push_back(load);
    std::vector<std::uint64_t> counts;
    std::vector<std::uint64_t> gaps;
    for (const auto& [thread, own] : byThread) {
        counts.push_back(own.size());
        if (own.size() == 2 && own[0]->array == own[1]->array)
            gaps.push_back(distance(own[0]->index, own[1]->index));
    }
    return {agreed(counts), gaps.size() == counts.size() ? agreed(gaps) : std::nullopt};
}

/// The one operation that turns every thread's pair of loads into what it stores, if there is one.
std::optional<Operation> operationOnPairs(const BlockSteps& trace, const Step& step) {
    const std::vector<const Transfer*> stores = transfersOf(step, Kind::Store);
    std::map<std::uint16_t, std::vector<double>> loaded;
    for (const Transfer* load : transfersOf(step, Kind::Load))
        loaded[load->thread].push_back(load->value);
    if (stores.size() != step.activeThreads) return std::nullopt;
    std::vector<Operation> fitting{Operation::Sum, Operation::Min, Operation::Max};
    for (const Transfer* store : stores) {
        const std::vector<double>& pair = loaded[store->thread];
        std::erase_if(fitting, [&](Operation op) {
            return pair.size() != 2 ||
                   combine(op, trace.arrays[store->array].type, pair[0], pair[1]) != store->value;
        });
    }
    return fitting.size() == 1 ? std::optional(fitting[0]) : std::nullopt;
}

QString pairVerb(Operation op, bool one) {
    if (op == Operation::Sum) return one ? Narration::tr("adds %1") : Narration::tr("each add %1");
    if (op == Operation::Min)
        return one ? Narration::tr("keeps the smaller of %1")
                   : Narration::tr("each keep the smaller of %1");
    return one ? Narration::tr("keeps the larger of %1")
               : Narration::tr("each keep the larger of %1");
}

} // namespace

const MemoryRequest* worstRequest(const Step& step) {
    const auto worst =
        std::ranges::max_element(step.requests, {}, [](const MemoryRequest& request) {
            return std::tuple(request.shared, std::int64_t{request.cost} - request.ideal,
                              request.parts.size());
        });
    return worst == step.requests.end() ? nullptr : &*worst;
}

QString Narration::shortName(const BlockSteps& trace, int step) {
    if (step == 0 && touchesGlobal(trace, trace.steps[step], false)) return tr("load");
    const Step& shown = trace.steps[step];
    if (step + 1 == std::ssize(trace.steps) && touchesGlobal(trace, shown, true) &&
        transfersOf(shown, Kind::Shuffle).empty())
        return tr("store");
    return QString::number(step);
}

QStringList Narration::shortNames(const BlockSteps* trace) {
    QStringList names;
    for (int step = 0; trace && step < std::ssize(trace->steps); ++step)
        names << shortName(*trace, step);
    return names;
}

QString Narration::name(const BlockSteps& trace, int step) {
    const QString brief = shortName(trace, step);
    return brief == QString::number(step) ? tr("step %1").arg(step) : brief;
}

QString Narration::element(const BlockSteps& trace, std::uint16_t array, std::uint64_t index) {
    return toText(trace.arrays[array].name) + QString("[%1]").arg(index);
}

QString Narration::who(const BlockSteps& trace, const Step& step) {
    std::vector<std::uint64_t> threads;
    for (std::size_t warp = 0; warp < step.warps.size(); ++warp)
        for (const std::uint32_t lane : Lanes{step.warps[warp].active})
            threads.push_back(warp * trace.launch.lanes + lane);
    if (threads.size() == 1) return tr("thread %1").arg(threads[0]);
    std::vector<std::uint64_t> gaps;
    for (std::size_t i = 1; i < threads.size(); ++i) gaps.push_back(threads[i] - threads[i - 1]);
    const auto gap = agreed(gaps);
    if (threads.size() == 2) return tr("threads %1 and %2").arg(threads[0]).arg(threads[1]);
    if (gap == 1) return tr("threads %1–%2").arg(threads.front()).arg(threads.back());
    if (gap) return tr("threads %1, %2 … %3").arg(threads[0]).arg(threads[1]).arg(threads.back());
    return tr("%1 threads").arg(threads.size());
}

QString Narration::target(const BlockSteps& trace, const Transfers& transfers) {
    return transfers.size() == 1 ? element(trace, transfers[0]->array, transfers[0]->index)
                                 : arrayNames(trace, transfers);
}

QString Narration::shuffling(const Step& step, const Transfers& shuffles) {
    std::vector<std::uint64_t> gaps;
    for (const Transfer* moved : shuffles)
        if (moved->index != moved->thread) gaps.push_back(distance(moved->index, moved->thread));
    const auto gap = agreed(gaps);
    const QString from = gap ? tr("the lane %1 away").arg(*gap) : tr("another lane");
    return (step.activeThreads == 1 ? tr("shuffles in a value from %1")
                                    : tr("shuffle in a value from %1"))
        .arg(from);
}

QString Narration::storing(const BlockSteps& trace, const Step& step, const Transfers& stores) {
    const QString what = target(trace, stores);
    if (step.activeThreads == 1) return tr("writes %1").arg(what);
    std::set<std::uint16_t> writers;
    for (const Transfer* store : stores) writers.insert(store->thread);
    if (writers.size() >= step.activeThreads) return tr("write %1").arg(what);
    if (writers.size() == 1) return tr("thread %1 writes %2").arg(stores[0]->thread).arg(what);
    return tr("%1 of them write %2").arg(writers.size()).arg(what);
}

QString Narration::updating(const BlockSteps& trace, const Step& step, const Transfers& atomics) {
    const QString what = target(trace, atomics);
    if (step.activeThreads == 1) return tr("updates %1 atomically").arg(what);
    if (atomics.size() > 1) return tr("update %1 atomically").arg(what);
    return tr("thread %1 updates %2 atomically").arg(atomics[0]->thread).arg(what);
}

QString Narration::action(const BlockSteps& trace, const Step& step) {
    const bool one = step.activeThreads == 1;
    const Transfers stores = transfersOf(step, Kind::Store);
    QStringList parts;
    if (const Transfers loads = transfersOf(step, Kind::Load); !loads.empty()) {
        const LoadPattern pattern = patternOf(loads);
        const QString names = arrayNames(trace, loads);
        QString what = names;
        if (loads.size() == 1)
            what = target(trace, loads);
        else if (pattern.apart)
            what = tr("a pair %1 apart in %2").arg(*pattern.apart).arg(names);
        else if (pattern.each == 1)
            what = tr("one value of %1").arg(names);
        else if (pattern.each && step.omittedTransfers == 0)
            what = tr("%1 values of %2").arg(*pattern.each).arg(names);
        const bool each = pattern.each && loads.size() == *pattern.each * step.activeThreads;
        const std::optional<Operation> op =
            pattern.apart ? operationOnPairs(trace, step) : std::nullopt;
        if (op && arrayNames(trace, stores) == names) return pairVerb(*op, one).arg(what);
        parts << (one ? tr("reads %1") : each ? tr("each read %1") : tr("read %1")).arg(what);
    }
    if (const Transfers shuffles = transfersOf(step, Kind::Shuffle); !shuffles.empty())
        parts << shuffling(step, shuffles);
    if (!stores.empty()) parts << storing(trace, step, stores);
    if (const Transfers atomics = transfersOf(step, Kind::Atomic); !atomics.empty())
        parts << updating(trace, step, atomics);
    if (!step.held.empty() && std::ranges::none_of(step.transfers, &Transfer::writes))
        parts << (one ? tr("keeps the result in a register") : tr("keep the result in a register"));
    return listOf(parts);
}

QString Narration::waste(const BlockSteps& trace, const Step& step) {
    std::uint32_t unused = 0;
    for (const Step::Warp& warp : step.warps) unused += laneCount(warp.unused);
    if (step.divergentWarps > 1) return tr("%1 warps diverge.").arg(step.divergentWarps);
    if (step.divergentWarps == 1) {
        const auto split = std::ranges::find_if(step.warps, [&](const Step::Warp& warp) {
            return warp.active != 0 && warp.active != firstLanes(trace.launch.lanes);
        });
        return tr("The rest of warp %1 waits.").arg(split - step.warps.begin());
    }
    if (unused == 0) return {};
    if (unused == step.activeThreads) return tr("None of this reaches the result.");
    if (unused + 1 == step.activeThreads) return tr("Only one of their values reaches the result.");
    return tr("Only %1 of their values reach the result.").arg(step.activeThreads - unused);
}

QString Narration::conflict(const BlockSteps& trace, const Step& step) {
    const MemoryRequest* request = worstRequest(step);
    if (!request || !request->shared || request->cost <= request->ideal) return {};
    for (const MemoryRequest::Part& first : request->parts)
        for (const MemoryRequest::Part& second : request->parts)
            if (second.wavefront == first.wavefront + 1 && second.slot != first.slot &&
                second.slot % trace.launch.banks == first.slot % trace.launch.banks)
                return tr("%1 and %2 share bank %3, which takes %4 wavefronts.")
                    .arg(element(trace, request->array, first.index),
                         element(trace, request->array, second.index))
                    .arg(first.slot % trace.launch.banks)
                    .arg(request->cost);
    return {};
}

QString Narration::turn(const Step& step, const Frame& frame, std::uint32_t warp) {
    const std::uint32_t lanes = laneCount(step.warps[warp].active);
    const QString work = lanes == 0 ? tr("warp %1 has nothing to do").arg(warp)
                                    : tr("warp %1 works with %2 of its lanes").arg(warp).arg(lanes);
    const auto left = std::ssize(step.warpOrder) - frame.arrived(step);
    if (frame.phaseOf(step, warp) < 1) return tr("%1.").arg(work);
    if (step.barrierLine == 0) return tr("%1 and goes on: no barrier holds it.").arg(work);
    if (left <= 0)
        return tr("%1 and is the last to reach the barrier on line %2, so all go on.")
            .arg(work)
            .arg(step.barrierLine);
    return tr("%1, then waits at the barrier on line %2 for %3 more.")
        .arg(work)
        .arg(step.barrierLine)
        .arg(left);
}

QString Narration::sentence(const BlockSteps& trace, const Frame& frame) {
    const Step& step = trace.steps[frame.step];
    QString title = name(trace, frame.step);
    title[0] = title[0].toUpper();
    if (const auto warp = frame.movingWarp(step))
        return tr("%1: %2").arg(title, turn(step, frame, *warp));
    QStringList parts{step.activeThreads == 0
                          ? tr("%1: no thread moves a value.").arg(title)
                          : tr("%1: %2 %3.").arg(title, who(trace, step), action(trace, step)),
                      waste(trace, step), conflict(trace, step)};
    if (step.omittedTransfers > 0)
        parts << tr("%1 more accesses are not drawn.").arg(countText(step.omittedTransfers));
    if (trace.truncated && frame.step + 1 == std::ssize(trace.steps))
        parts << tr("The block goes on, but the picture ends here.");
    parts.removeAll(QString());
    return parts.join(' ');
}

QString Narration::transfer(const BlockSteps& trace, const Transfer& moved) {
    if (moved.kind == Kind::Shuffle)
        return tr("takes %1 from lane %2")
            .arg(valueText(trace.registerType, moved.value))
            .arg(moved.index % trace.launch.lanes);
    const QString verb = moved.kind == Kind::Load    ? tr("reads %1 = %2")
                         : moved.kind == Kind::Store ? tr("writes %1 = %2")
                                                     : tr("atomically leaves %1 = %2");
    return verb.arg(element(trace, moved.array, moved.index),
                    valueText(trace.arrays[moved.array].type, moved.value));
}

QString Narration::thread(const BlockSteps& trace, const Step& step, std::uint32_t thread) {
    constexpr int maxListed = 8;
    const auto triple = [](const Dim3& at) {
        return QString("(%1, %2, %3)").arg(at.x).arg(at.y).arg(at.z);
    };
    const std::uint32_t lane = thread % trace.launch.lanes;
    QStringList lines{
        tr("Thread %1: warp %2, lane %3").arg(thread).arg(thread / trace.launch.lanes).arg(lane),
        QString("threadIdx %1, blockIdx %2")
            .arg(triple(trace.launch.block.coordinatesOf(thread)),
                 triple(trace.launch.grid.coordinatesOf(trace.block)))};
    int count = 0;
    for (const Transfer& moved : step.transfers)
        if (moved.thread == thread && ++count <= maxListed) lines << transfer(trace, moved);
    if (count > maxListed) lines << tr("and %1 more").arg(count - maxListed);
    const Step::Warp& warp = step.warps[thread / trace.launch.lanes];
    if (!hasLane(warp.active, lane)) lines << tr("idle in this step");
    if (hasLane(warp.carried, lane)) lines << tr("goes on with its own earlier value");
    if (hasLane(warp.unused, lane)) lines << tr("its value never reaches the result");
    return lines.join('\n');
}

QString Narration::inputs(const InputSummary& summary) {
    if (!summary.complete) return tr("made of more inputs than can be followed");
    if (summary.count == 0) return tr("made of no input element");
    if (summary.count == 1) return tr("made of input %1").arg(summary.first);
    if (summary.count == 2)
        return tr("made of inputs %1 and %2").arg(summary.first).arg(summary.last);
    const QString count = countText(summary.count);
    if (summary.stride == 0)
        return tr("made of %1 inputs between %2 and %3")
            .arg(count)
            .arg(summary.first)
            .arg(summary.last);
    return tr("made of %1 inputs: %2, %3 … %4")
        .arg(count)
        .arg(summary.first)
        .arg(summary.first + summary.stride)
        .arg(summary.last);
}

} // namespace ww::ui
