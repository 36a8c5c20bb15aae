#include "ui/pages/memory/CopiesScene.h"

#include "ui/pages/memory/SpanChart.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/views/Chart.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

namespace ww::ui {
namespace {

constexpr std::array hostMemories{HostMemory::Pageable, HostMemory::Pinned, HostMemory::Unified};

} // namespace

CopiesScene::CopiesScene()
    : MemoryScene("copies", tr("Copies")), m_chart(new Chart),
      m_race(new SpanChart(tr("When each call returns, and when its data arrives"))) {
    controls().addChoice("call", tr("Call"),
                         {{"blocking", tr("blocking (cudaMemcpy)")},
                          {"async", tr("asynchronous (cudaMemcpyAsync)")}});
    addMeasuredPanel(tr("Bandwidth from host to device"), m_chart, 1);
    m_racePanel = addMeasuredPanel({}, m_race, 0);
}

CopiesScene::Question CopiesScene::question() const { return controls().text("call") == "async"; }

QString CopiesScene::nameOf(HostMemory memory) {
    return std::array{tr("pageable"), tr("pinned"), tr("unified")}.at(
        static_cast<std::size_t>(memory));
}

const TimedCopy& CopiesScene::transfer(HostMemory memory, int step) const {
    return m_answer.transfers.at(static_cast<std::size_t>(memory)).at(step);
}

void CopiesScene::showAnswer(const Answer& answer) {
    m_answer = answer;
    showOrigin(answer.origin);
    Chart::Content content{
        .x = {tr("size (bytes)"), true}, .y = {tr("GB/s")}, .origin = answer.origin};
    for (const int bytes : copySizes) content.x.ticks[bytes] = bytesText(bytes);
    for (const HostMemory memory : hostMemories) {
        Chart::Series& series = content.series.emplace_back(Chart::Series{nameOf(memory)});
        for (const TimedCopy& each : answer.transfers.at(static_cast<std::size_t>(memory)))
            series.points.append({each.bytes, each.gigabytesPerSecond()});
    }
    m_chart->setContent(std::move(content));
}

QStringList CopiesScene::stepNames() const {
    QStringList names;
    for (const int bytes : copySizes) names << bytesText(bytes);
    return names;
}

void CopiesScene::showFrame(const Frame& frame) {
    const int bytes = copySizes.at(frame.step);
    m_chart->setCursorAt(bytes);
    m_racePanel->setTitle(tr("Sending %1").arg(bytesText(bytes)));
    SpanChart::Content content{.origin = m_answer.origin};
    content.rows.reserve(hostMemories.size());
    for (const HostMemory memory : hostMemories) {
        const TimedCopy& each = transfer(memory, frame.step);
        content.rows.push_back(
            {nameOf(memory),
             {{0, each.returned, tr("host held"), SpanChart::Tone::Waiting,
               tr("The host is inside the call")},
              {each.returned, each.arrived, tr("host free"), SpanChart::Tone::Soft,
               tr("The call has returned, and the data may still be on its way")}},
             durationText(each.arrived)});
        content.now = std::max(content.now, frame.phase * each.arrived);
    }
    m_race->setContent(std::move(content));
}

QString CopiesScene::caption(int step) const {
    const TimedCopy& pageable = transfer(HostMemory::Pageable, step);
    const TimedCopy& pinned = transfer(HostMemory::Pinned, step);
    const TimedCopy& unified = transfer(HostMemory::Unified, step);
    const auto rate = [](const TimedCopy& each) {
        return bandwidthText(each.gigabytesPerSecond());
    };
    const QString size = bytesText(pinned.bytes);
    switch (step) {
    case 0:
        return tr("Every copy has a fixed cost. Even %1 takes %2 from pinned memory, which is only "
                  "%3: send few large copies, not many small ones.")
            .arg(size, durationText(pinned.arrived), rate(pinned));
    case 1:
        return tr("Four times the data takes %1 times as long from pinned memory: at %2 the fixed "
                  "cost still counts.")
            .arg(ratioText(pinned.arrived / transfer(HostMemory::Pinned, 0).arrived), size);
    case 2:
        return tr("The system may move pageable memory (malloc), so the driver first copies it to "
                  "a buffer of its own. %1 arrives after %2.")
            .arg(size, durationText(pageable.arrived));
    case 3:
        return tr("Pinned memory (cudaMallocHost) stays put, so the GPU fetches it directly. %1 "
                  "arrives after %2, against %3 from pageable memory.")
            .arg(size, durationText(pinned.arrived), durationText(pageable.arrived));
    case 4:
        return tr("Unified memory (cudaMallocManaged) needs no copy call, but the data still "
                  "travels, on demand. A kernel that touches %1 is done after %2.")
            .arg(size, durationText(unified.arrived));
    case 5:
        return (m_answer.asynchronous
                    ? tr("From pinned memory, cudaMemcpyAsync returns after %1 and the data "
                         "arrives after %2. In between, the host is free for other work.")
                    : tr("From pinned memory, cudaMemcpy holds the host for %1, until the data "
                         "has arrived; all is done after %2. Try the asynchronous call."))
            .arg(durationText(pinned.returned), durationText(pinned.arrived));
    case 6:
        return (m_answer.asynchronous
                    ? tr("From pageable memory even cudaMemcpyAsync holds the host, for %1, while "
                         "the driver fills its buffer. From pinned memory it returns after %2.")
                    : tr("From pageable memory the CPU itself must copy every byte into the "
                         "driver's buffer, and the call holds it for %1. From pinned memory it "
                         "returns after %2."))
            .arg(durationText(pageable.returned), durationText(pinned.returned));
    default:
        return tr("At %1, pinned memory reaches %2, which is %3 times the %4 of pageable memory. "
                  "Unified memory, on demand, reaches %5.")
            .arg(size, rate(pinned), ratioText(pageable.arrived / pinned.arrived), rate(pageable),
                 rate(unified));
    }
}

std::vector<int> CopiesScene::lines(int step) const {
    constexpr int unifiedStep = 4;
    if (step == unifiedStep) return linesFrom("touch<<<", 3);
    return linesFrom(m_answer.asynchronous ? "cudaMemcpyAsync(" : "cudaMemcpy(", 3);
}

Facts CopiesScene::facts(int step) const {
    const TimedCopy& pageable = transfer(HostMemory::Pageable, step);
    const TimedCopy& pinned = transfer(HostMemory::Pinned, step);
    return {{"bytes", pinned.bytes},
            {"pageable_gb_per_s", pageable.gigabytesPerSecond()},
            {"pinned_gb_per_s", pinned.gigabytesPerSecond()},
            {"unified_gb_per_s", transfer(HostMemory::Unified, step).gigabytesPerSecond()},
            {"pinned_speedup", pageable.arrived / pinned.arrived},
            {"pageable_held_percent", 100 * pageable.returned / pageable.arrived},
            {"pinned_held_percent", 100 * pinned.returned / pinned.arrived}};
}

} // namespace ww::ui
