#include "ui/pages/memory/StaleScene.h"

#include "ui/pages/memory/HostDeviceView.h"
#include "ui/pages/memory/SpanChart.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>

#include <algorithm>
#include <cmath>

namespace ww::ui {

StaleScene::StaleScene()
    : MemoryScene("stale", tr("Stale read")), m_memories(new HostDeviceView),
      m_times(new SpanChart(tr("What the host does, and what it sees"))) {
    addCounts("n", tr("Elements"), staleSizes);
    addMemoryChoice();
    stageColumn().addWidget(panelOf({}, m_memories), 1);
    addMeasuredPanel(tr("One run, on the host's clock"), m_times, 0);
}

StaleScene::Question StaleScene::question() const {
    return {chosenMemory(), static_cast<int>(parseCount(controls().text("n"), Field::Elements))};
}

void StaleScene::showAnswer(const Answer& answer) {
    m_answer = answer;
    showOrigin(answer.origin);
}

QStringList StaleScene::stepNames() const {
    return {tr("queue"), tr("read at once"), tr("watch"), tr("wait")};
}

double StaleScene::timeAt(const Frame& frame) const {
    const auto& looks = m_answer.reads.looks;
    // The watch stops halfway, so that a class can look at an array that is half there.
    const std::array ends{0.0, looks[0].time, looks[0].time, looks[(looks.size() - 1) / 2].time,
                          looks.back().time};
    return std::lerp(ends.at(frame.step), ends.at(frame.step + 1), frame.phase);
}

EarlyReads::Look StaleScene::lookAt(const Frame& frame) const {
    EarlyReads::Look latest;
    latest.values.fill(staleValue);
    const double now = timeAt(frame);
    for (const EarlyReads::Look& look : m_answer.reads.looks)
        if (look.time <= now) latest = look;
    return latest;
}

double StaleScene::freshAt() const {
    const auto& looks = m_answer.reads.looks;
    return std::ranges::find(looks.begin(), looks.end() - 1, 0, &EarlyReads::Look::stale)->time;
}

void StaleScene::showFrame(const Frame& frame) {
    showMemories(frame);
    showTimes(frame);
}

void StaleScene::showMemories(const Frame& frame) {
    using Cell = HostDeviceView::Cell;
    const EarlyReads::Look look = lookAt(frame);
    const int apart = m_answer.asked.elements / shownCells;
    const std::array hostDoes{tr("queues the kernel and the copy"), tr("reads h without waiting"),
                              tr("reads h again and again"), tr("waits, then reads h")};
    const bool arrived = look.stale() == 0;
    HostDeviceView::Picture picture{
        .host = {hostDoes.at(frame.step),
                 apart > 1 ? tr("one element in %1").arg(countText(apart)) : QString(), true},
        .device = {arrived ? tr("done") : tr("works through its queue"),
                   tr("as the kernel leaves it"), !arrived},
        .flow = HostDeviceView::Flow::ToHost,
        .link = tr("%1 of %2 have arrived").arg(shownCells - look.stale()).arg(shownCells),
        .firstIndex = apart - 1,
        .indexStep = apart};
    for (int i = 0; i < shownCells; ++i) {
        const bool old = look.values[i] == staleValue;
        // An old value is no fault until somebody reads it.
        const bool read = frame.step > Read || (frame.step == Read && frame.phase * shownCells > i);
        picture.host.cells[i] = {old ? (read ? Cell::Stale : Cell::Input) : Cell::Result,
                                 look.values[i]};
        picture.device.cells[i] = {Cell::Result, m_answer.reads.looks.back().values[i]};
        picture.travel[i] = old ? 0 : 1;
    }
    m_memories->setPicture(std::move(picture));
}

void StaleScene::showTimes(const Frame& frame) {
    using enum SpanChart::Tone;
    const double returned = m_answer.reads.looks.front().time;
    const double end = m_answer.reads.looks.back().time;
    SpanChart::Row sees{tr("It sees")};
    if (freshAt() > returned)
        sees.spans.push_back({returned, freshAt(), tr("stale values"), Waiting,
                              tr("Some of h still holds what it held before")});
    sees.spans.push_back({freshAt(), end, tr("the result"), Strong, tr("All of h is up to date")});
    const SpanChart::Row host{
        tr("The host"),
        {{0, returned, tr("in the calls"), Strong, tr("The launch and cudaMemcpyAsync")},
         {returned, end, tr("reads h"), Soft, tr("The host reads h until the stream is done")}}};
    m_times->setContent({.rows = {host, sees}, .now = timeAt(frame), .origin = m_answer.origin});
}

QString StaleScene::caption(int step) const {
    const EarlyReads& reads = m_answer.reads;
    const EarlyReads::Look look = lookAt({step});
    switch (step) {
    case Queue:
        return tr("The host queues a kernel that writes %1 everywhere, and an asynchronous copy of "
                  "the result into h. Both calls have returned after %2.")
            .arg(freshValue)
            .arg(durationText(look.time));
    case Read:
        if (look.stale() > 0)
            return tr("The host reads h at once, and finds the old %1 in %2 of %3 places. Nothing "
                      "reports an error. It read a stale value in %4 of %5 runs.")
                .arg(staleValue)
                .arg(look.stale())
                .arg(shownCells)
                .arg(reads.staleRuns)
                .arg(staleRuns);
        return (m_answer.asked.memory == HostMemory::Pageable
                    ? tr("The values are right, because a copy to pageable memory held the host "
                         "until it was done (%1 of %2 runs were stale). Pin h, and the bug shows.")
                    : tr("The values are right, but only because the copy won the race. The host "
                         "read a stale value in %1 of %2 runs."))
            .arg(reads.staleRuns)
            .arg(staleRuns);
    case Watch:
        if (look.stale() == 0)
            return tr("After %1 all the values are there. That is how this run went, not a "
                      "promise: only waiting makes it certain.")
                .arg(durationText(look.time));
        return tr("After %1, %2 of the %3 values are still stale. What the host gets depends on "
                  "when it looks, and where.")
            .arg(durationText(look.time))
            .arg(look.stale())
            .arg(shownCells);
    default:
        return tr("cudaStreamSynchronize returns once the stream is done, here after %1. Only from "
                  "then on is h safe to read.")
            .arg(durationText(look.time));
    }
}

std::vector<int> StaleScene::lines(int step) const {
    switch (step) {
    case Queue: return linesFrom("<<<", 3);
    case Read: return linesFrom("the bug");
    case Watch: return linesFrom("while (", 2);
    default: return linesFrom("cudaStreamSynchronize", 2);
    }
}

Facts StaleScene::facts(int step) const {
    const EarlyReads::Look look = lookAt({step});
    return {{"last_value", look.values.back()},
            {"stale_values", look.stale()},
            {"stale_runs", m_answer.reads.staleRuns},
            {"microseconds", look.time}};
}

} // namespace ww::ui
