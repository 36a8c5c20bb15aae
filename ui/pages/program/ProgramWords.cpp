#include "ui/pages/program/ProgramWords.h"

#include "ui/pages/program/IndexPicker.h"
#include "ui/views/source/FindingsPanel.h"
#include "ui/widgets/Text.h"

namespace ww::ui {
namespace {

using replay::Touch;
using Tone = Remark::Tone;

} // namespace

QString ProgramWords::usesText(const replay::ThreadSteps& steps,
                               const std::vector<replay::ThreadSteps::Use>& uses) {
    constexpr qsizetype mostNamed = 3;
    std::map<Touch::Kind, QStringList> named;
    for (const replay::ThreadSteps::Use& use : uses) {
        if (use.thread != steps.thread() || named[use.kind].size() > mostNamed) continue;
        const replay::Array& array = steps.trace().arrays[use.array];
        const QString value = toText(steps.trace().textOf(
            array, use.element, use.tick + (use.kind == Touch::Kind::Load ? 0 : 1)));
        const QString name = toText(array.nameOf(use.element));
        if (named[use.kind].size() == mostNamed)
            named[use.kind] << "…";
        else
            named[use.kind] << (value == "?" ? tr("%1, which nothing has written").arg(name)
                                             : name + " = " + value);
    }
    QStringList sentences;
    for (const auto& [kind, names] : named) {
        const std::array patterns{tr("It reads %1."), tr("It writes %1."),
                                  tr("Its warp's atomics leave %1.")};
        sentences << patterns.at(static_cast<std::size_t>(kind)).arg(names.join(tr(", ")));
    }
    return sentences.join(' ');
}

QString ProgramWords::caption(const replay::ThreadSteps& steps, int step,
                              const std::vector<replay::ThreadSteps::Use>& uses) {
    const replay::BlockTrace& trace = steps.trace();
    const QString block = indexText(trace.launch.grid, trace.block);
    const replay::Stop* stop = steps.stopAt(step);
    if (step > steps.lines())
        return tr("All blocks of %1 have finished. The arrays are as the launch leaves them.")
            .arg(toText(trace.kernel));
    if (!stop && trace.finished)
        return tr("Block %1 has finished. One more step shows what all the blocks leave.")
            .arg(block);
    if (!stop)
        return trace.truncated ? tr("The block goes on, but its trace ends here, at the limit.")
                               : tr("Block %1 gets no further: see the findings.").arg(block);

    QStringList parts{tr("Thread %1 is about to run line %2.")
                          .arg(indexText(trace.launch.block, steps.thread()))
                          .arg(stop->line.number)};
    for (const replay::Mishap& mishap : trace.mishaps)
        if (steps.stepAt(mishap.tick) == step &&
            std::ranges::count(mishap.places, trace.placeOf(stop->line)) > 0)
            parts << tr("Its warp meets a fault here: %1.").arg(titleOf(mishap.kind).toLower());
    parts << usesText(steps, uses);
    if (stop->hasBarrier) parts << tr("It waits here for the rest of its block.");
    const LaneMask present = trace.launch.lanesOf(trace.warp);
    if (stop->active != present)
        parts << tr("Only %1 of its warp's %2 lanes take part.")
                     .arg(laneCount(stop->active))
                     .arg(laneCount(present));
    parts.removeAll(QString());
    return parts.join(' ');
}

QString ProgramWords::verdict(const RunSummary& run) {
    QStringList parts{run.findings.empty()       ? tr("No findings")
                      : run.findings.size() == 1 ? tr("1 finding")
                                                 : tr("%1 findings").arg(run.findings.size())};
    if (run.exitStatus != 0)
        parts << (run.exitStatus ? tr("exit status %1").arg(*run.exitStatus) : tr("stopped"));
    return parts.join(" · ");
}

QString ProgramWords::linesText(const std::vector<Place>& places) {
    QStringList lines;
    for (const Place& place : places)
        if (place.line != 0) lines << QString::number(place.line);
    if (lines.isEmpty()) return {};
    return (lines.size() == 1 ? tr("line %1") : tr("lines %1")).arg(lines.join(tr(", ")));
}

void ProgramWords::addChanges(std::vector<Remark>& remarks, const RunSummary& run,
                              const RunSummary& before) {
    QStringList better;
    QStringList worse;
    for (std::size_t k = 0; k < findingNames.spellings.size(); ++k) {
        const auto kind = static_cast<FindingKind>(k);
        const auto now = std::ranges::count(run.findings, kind, &RunSummary::Fault::kind);
        const auto then = std::ranges::count(before.findings, kind, &RunSummary::Fault::kind);
        if (now != then)
            (now < then ? better : worse)
                << tr("%1: %2 → %3").arg(titleOf(kind)).arg(then).arg(now);
    }
    std::map<QString, std::array<std::array<std::uint64_t, 3>, 2>> totals;
    for (const std::size_t side : {0, 1})
        for (const RunSummary::KernelLaunch& launch : (side == 0 ? before : run).launches) {
            auto& [sectors, conflicts, instructions] = totals[launch.kernel].at(side);
            sectors += launch.total.sectors;
            conflicts += launch.total.conflicts;
            instructions += launch.total.instructions;
        }
    const std::array patterns{tr("sectors in %1: %2 → %3"), tr("bank conflicts in %1: %2 → %3"),
                              tr("warp instructions in %1: %2 → %3")};
    if (run.findings.size() != before.findings.size()) totals.clear(); // they did other work
    for (const auto& [kernel, sides] : totals)
        for (std::size_t k = 0; k < patterns.size(); ++k)
            if (const auto [then, now] = std::pair(sides[0].at(k), sides[1].at(k));
                then != now && sides[0][2] != 0 && sides[1][2] != 0)
                (now < then ? better : worse)
                    << patterns.at(k).arg(kernel, countText(then), countText(now));
    if (!better.isEmpty())
        remarks.push_back(
            {tr("Fewer than in the last run."), better.join(tr("; ")), {}, {}, Tone::Good});
    if (!worse.isEmpty())
        remarks.push_back({tr("More than in the last run."), worse.join(tr("; "))});
}

std::vector<Remark> ProgramWords::report(const RunSummary& run, const RunSummary* before,
                                         const Links& links) {
    std::vector<Remark> remarks;
    for (const RunSummary::Fault& fault : run.findings) {
        QStringList details{fault.fix};
        for (const QString& consequence : fault.consequences)
            details << tr("As a result: %1").arg(consequence);
        const QString lines = linesText(fault.places);
        remarks.push_back({lines.isEmpty() ? tr("%1.").arg(titleOf(fault.kind))
                                           : tr("%1, %2.").arg(titleOf(fault.kind), lines),
                           fault.message, [fault, go = links.finding] { go(fault); },
                           details.join('\n').trimmed(), Tone::Bad});
    }
    const auto leadTo = [&](const Place& place) {
        return place.line == 0 ? std::function<void()>() : [place, go = links.note] { go(place); };
    };
    if (run.stop)
        remarks.push_back(
            {tr("Stopped."), run.stop->message, leadTo(run.stop->place), {}, Tone::Bad});
    if (run.findings.empty() && !run.stop)
        remarks.push_back(
            {tr("No findings."), tr("Whether its answer is right, only its own output can tell.")});
    // A program that fails tends to say why just before.
    if (const QString last =
            run.output.trimmed().section('\n', run.exitStatus == 0 ? -1 : -3).right(300);
        !last.isEmpty())
        remarks.push_back({tr("It printed last:"), last});
    if (before) addChanges(remarks, run, *before);
    for (const RunSummary::Note& note : run.notes)
        remarks.push_back({tr("Note."), note.message, leadTo(note.place), {}, Tone::Quiet});
    return remarks;
}

QString ProgramWords::deed(Touch::Kind kind, const QString& who, int line) {
    const std::array patterns{tr("Thread %1 reads it on line %2."),
                              tr("Thread %1 writes it on line %2."),
                              tr("Thread %1 updates it by an atomic on line %2.")};
    return patterns.at(static_cast<std::size_t>(kind)).arg(who, QString::number(line));
}

Remark ProgramWords::origin(const RunSummary& run, std::uint64_t address,
                            const replay::CellHistory& history, const Links& links) {
    using Writer = replay::Entry::Writer;
    const QString heading = tr("Before this launch:");
    if (const std::optional<replay::CellUse>& write = history.earlierWrite;
        write && write->launch < run.launches.size()) {
        const RunSummary::KernelLaunch& launch = run.launches[write->launch];
        const QString who = tr("%1 of block %2 in launch %3 (%4)")
                                .arg(indexText(launch.shape.block, write->thread),
                                     indexText(launch.shape.grid, write->block),
                                     QString::number(write->launch), launch.kernel);
        return {heading, deed(write->kind, who, write->place.line),
                [use = *write, address, go = links.write] { go(use, address); }};
    }
    if (history.earlierWriter == Writer::Call && history.earlierCall < run.calls.size()) {
        const RunSummary::Call& call = run.calls[history.earlierCall];
        return {heading, tr("%1 wrote it on line %2.").arg(call.name).arg(call.place.line),
                [number = history.earlierCall, go = links.call] { go(number); }};
    }
    if (history.earlierWriter == Writer::Host)
        return {heading, tr("Host code, or its initialiser, gave it its value.")};
    return {heading, history.earlierWriter ? tr("Something wrote it that this run did not keep.")
                                           : tr("Nothing had changed it since it was allocated.")};
}

std::vector<Remark> ProgramWords::cell(const RunSummary& run, const replay::BlockTrace& trace,
                                       std::uint32_t array, std::uint64_t element, replay::Tick now,
                                       const replay::CellHistory* history, const Links& links) {
    constexpr std::size_t mostListed = 40;
    const replay::Array& in = trace.arrays[array];
    const std::uint64_t first = element * in.element->bytes;
    const bool shared = in.space == ptx::Space::Shared;
    std::vector<Remark> uses;
    std::optional<Remark> maker;
    std::array<std::uint64_t, 2> counts{}; // reads, writes
    for (const Touch& touch : trace.touches)
        if (touch.array == array)
            trace.forEachLane(touch, [&](std::uint32_t thread, std::uint64_t offset) {
                if (offset >= first + in.element->bytes || offset + touch.bytes <= first) return;
                const bool writes = touch.kind != Touch::Kind::Load;
                const bool listed = ++counts.at(writes ? 1 : 0) <= mostListed;
                if (!listed && !writes) return;
                const Remark remark{
                    {},
                    deed(touch.kind, indexText(trace.launch.block, thread), touch.line.number),
                    [thread, touch, go = links.touch] { go(thread, touch); }};
                if (listed) uses.push_back(remark);
                if (writes && touch.tick < now) maker = remark;
            });

    std::vector<Remark> remarks{
        {toText(in.nameOf(element) + " = " + trace.textOf(in, element, now)), {}}};
    const auto ofLaunch = [&](const replay::CellUse& use) -> Remark {
        const QString who = tr("%1 of block %2")
                                .arg(indexText(trace.launch.block, use.thread),
                                     indexText(trace.launch.grid, use.block));
        return {{},
                deed(use.kind, who, use.place.line),
                [use, address = in.address + first, go = links.write] { go(use, address); }};
    };
    if (history && history->lastWrite && now == replay::afterLaunch)
        maker = ofLaunch(*history->lastWrite);
    if (maker) remarks.emplace_back(*maker).heading = tr("This value:");
    if (!maker && shared) remarks.front().text = tr("No thread has written it yet.");
    if (!shared)
        remarks.push_back(
            history ? origin(run, in.address + first, *history, links)
                    : Remark{{}, tr("Looking through the whole launch…"), {}, {}, Tone::Quiet});
    remarks.push_back({tr("In this block:"),
                       tr("reads %1, writes %2.").arg(countText(counts[0]), countText(counts[1]))});
    std::ranges::copy(uses, std::back_inserter(remarks));
    if (!history) return remarks;
    remarks.push_back(
        {tr("In the whole launch:"),
         tr("reads %1, writes %2.").arg(countText(history->reads), countText(history->writes))});
    for (const replay::CellUse& use : history->uses)
        if (use.block != trace.block) remarks.push_back(ofLaunch(use));
    return remarks;
}

} // namespace ww::ui
