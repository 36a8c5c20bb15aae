#include "ui/pages/memory/LifeScene.h"

#include "ui/pages/memory/HostDeviceView.h"
#include "ui/pages/memory/SpanChart.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>

#include <algorithm>

namespace ww::ui {

LifeScene::LifeScene()
    : MemoryScene("life", tr("Life of a program")), m_memories(new HostDeviceView),
      m_turns(new SpanChart(tr("The time of each call"))) {
    addCounts("n", tr("Elements"), lifeSizes);
    stageColumn().addWidget(panelOf({}, m_memories), 1);
    addMeasuredPanel(tr("Whose turn it is, call by call"), m_turns, 0);
}

LifeScene::Question LifeScene::question() const {
    return static_cast<int>(parseCount(controls().text("n"), Field::Elements));
}

void LifeScene::showAnswer(const Answer& answer) {
    m_answer = answer;
    showOrigin(answer.origin);
}

QStringList LifeScene::stepNames() const {
    return {tr("allocate"), tr("copy in"), tr("launch"), tr("wait"), tr("copy out"), tr("free")};
}

void LifeScene::showFrame(const Frame& frame) {
    showMemories(frame);
    showTurns(frame);
}

void LifeScene::showMemories(const Frame& frame) {
    using enum LifeCalls::Call;
    using Cell = HostDeviceView::Cell;
    using Flow = HostDeviceView::Flow;
    const int step = frame.step;
    const std::array hostDoes{tr("asks for device memory"), tr("waits for the copy"),
                              tr("queues the kernel"),      tr("waits for the kernel"),
                              tr("waits for the copy"),     tr("gives the memory back")};
    const std::array deviceDoes{tr("idle"),
                                tr("receives the input"),
                                tr("gets a thread ready for each element"),
                                tr("runs the kernel"),
                                tr("sends the result"),
                                tr("idle")};
    const bool hostsTurn = step == Allocate || step == Launch || step == Free;
    const Flow flow = step == CopyIn ? Flow::ToDevice : step == CopyOut ? Flow::ToHost : Flow::None;
    HostDeviceView::Picture picture{
        .host = {hostDoes.at(step), {}, hostsTurn},
        .device = {deviceDoes.at(step), tr("values from the interpreter"), !hostsTurn},
        .flow = flow,
        .link = flow == Flow::None ? tr("two separate memories")
                                   : tr("%1 over the link").arg(bytesText(4.0 * m_answer.elements)),
        .threads = step == Wait || (step == Launch && frame.phase > 0.5)};
    if (m_answer.elements > shownCells)
        picture.host.note =
            tr("the first %1 of %2 elements").arg(shownCells).arg(countText(m_answer.elements));
    for (int i = 0; i < shownCells; ++i) {
        // A copy goes element after element; the threads work all at once.
        const double share = flow == Flow::None
                                 ? 2 * frame.phase
                                 : 2 * frame.phase - static_cast<double>(i) / shownCells;
        const auto past = [&](int call) { return step > call || (step == call && share >= 1); };
        const Cell input{Cell::Input, lifeInput(i)};
        const Cell result{Cell::Result, m_answer.squares.at(i)};
        picture.host.cells[i] = past(CopyOut) ? result : input;
        if (past(Allocate) && !past(Free))
            picture.device.cells[i] = past(Wait)     ? result
                                      : past(CopyIn) ? input
                                                     : Cell{Cell::Unset};
        if (flow != Flow::None) picture.travel[i] = std::clamp(share, 0.0, 1.0);
    }
    m_memories->setPicture(std::move(picture));
}

void LifeScene::showTurns(const Frame& frame) {
    const LifeCalls& calls = m_answer.calls;
    constexpr std::array rowOfCall{0, 1, 0, 2, 1, 0};
    const std::array<QString, LifeCalls::Count> meanings{"cudaMalloc",
                                                         tr("cudaMemcpy to the device"),
                                                         tr("The launch"),
                                                         "cudaDeviceSynchronize",
                                                         tr("cudaMemcpy to the host"),
                                                         "cudaFree"};
    SpanChart::Content content{.rows = {{tr("Host")}, {tr("Link")}, {tr("Device")}},
                               .now = calls.startOf(frame.step) +
                                      frame.phase * calls.durations.at(frame.step),
                               .origin = m_answer.origin};
    const QStringList names = stepNames();
    for (int call = 0; call < LifeCalls::Count; ++call)
        content.rows[rowOfCall[call]].spans.push_back(
            {calls.startOf(call), calls.startOf(call + 1),
             tr("%1, %2").arg(names[call], durationText(calls.durations[call])),
             call == frame.step ? SpanChart::Tone::Strong : SpanChart::Tone::Soft, meanings[call],
             names[call]});
    m_turns->setContent(std::move(content));
}

double LifeScene::copyShare() const {
    const LifeCalls& calls = m_answer.calls;
    return (calls.durations[LifeCalls::CopyIn] + calls.durations[LifeCalls::CopyOut]) /
           calls.startOf(LifeCalls::Count);
}

QString LifeScene::caption(int step) const {
    const LifeCalls& calls = m_answer.calls;
    const QString time = durationText(calls.durations.at(step));
    const QString size = bytesText(4.0 * m_answer.elements);
    switch (step) {
    case LifeCalls::Allocate:
        return tr("The GPU has a memory of its own. cudaMalloc reserves %1 of it in %2, and does "
                  "not clear it. The host holds the pointer d, but cannot read through it.")
            .arg(size, time);
    case LifeCalls::CopyIn:
        return tr("cudaMemcpy sends the input over the link to the GPU. The call holds the host "
                  "for %1.")
            .arg(time);
    case LifeCalls::Launch:
        return tr("The launch only queues the kernel, and returns after %1 without waiting for it. "
                  "The host could do other work now.")
            .arg(time);
    case LifeCalls::Wait:
        return tr("Each thread squares one element of d while the host waits another %1. The "
                  "host's own array h has not changed.")
            .arg(time);
    case LifeCalls::CopyOut:
        return tr("A second cudaMemcpy brings the result back, in %1. It would have waited for the "
                  "kernel by itself, had the host not done so.")
            .arg(time);
    default:
        return tr("cudaFree gives the memory back. Of %1 in all, the copies took %2, and launching "
                  "and waiting for the kernel took %3.")
            .arg(durationText(calls.startOf(LifeCalls::Count)), percentText(copyShare()),
                 durationText(calls.durations[LifeCalls::Launch] +
                              calls.durations[LifeCalls::Wait]));
    }
}

std::vector<int> LifeScene::lines(int step) const {
    switch (step) {
    case LifeCalls::Allocate: return linesFrom("cudaMalloc");
    case LifeCalls::CopyIn: return linesFrom("cudaMemcpy(d", 2);
    case LifeCalls::Launch: return linesFrom("<<<", 2);
    case LifeCalls::Wait: return {linesFrom("if (i < n)")[0], linesFrom("Synchronize")[0]};
    case LifeCalls::CopyOut: return linesFrom("cudaMemcpy(h", 2);
    default: return linesFrom("cudaFree");
    }
}

Facts LifeScene::facts(int step) const {
    const LifeCalls& calls = m_answer.calls;
    return {{"call_microseconds", calls.durations.at(step)},
            {"total_microseconds", calls.startOf(LifeCalls::Count)},
            {"copy_percent", 100 * copyShare()},
            {"host_first_value", step >= LifeCalls::CopyOut ? m_answer.squares[0] : lifeInput(0)}};
}

} // namespace ww::ui
