#include "ui/pages/memory/OverlapScene.h"

#include "ui/pages/memory/SpanChart.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/views/Chart.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>

#include <cmath>

namespace ww::ui {

OverlapScene::OverlapScene()
    : MemoryScene("overlap", tr("Overlap")), m_whole(new SpanChart(tr("The work in one piece"))),
      m_cut(new SpanChart(tr("The work in chunks"))), m_totals(new Chart),
      m_totalsPanel(panelOf(tr("Total time"), m_totals)) {
    addCounts("chunks", tr("Chunks"), std::span(overlapChunks).subspan(1));
    addMemoryChoice();
    addMeasuredPanel(tr("%1 in one piece").arg(bytesText(overlapBytes)), m_whole, 1);
    m_cutPanel = addMeasuredPanel({}, m_cut, 1);
    sideColumn().addWidget(m_totalsPanel);
}

OverlapScene::Question OverlapScene::question() const {
    return {chosenMemory(), controls().number("chunks")};
}

void OverlapScene::showAnswer(const Answer& answer) {
    m_answer = answer;
    showOrigin(answer.origin);
    m_totalsPanel->setNote(answer.origin);
    m_cutPanel->setTitle(tr("In %1 chunks of %2")
                             .arg(answer.asked.chunks)
                             .arg(bytesText(1.0 * overlapBytes / answer.asked.chunks)));
    Chart::Content content{.x = {tr("chunks"), true},
                           .y = {tr("time (ms)")},
                           .series = {{tr("copy in, kernel and copy out")}},
                           .origin = answer.origin};
    for (const auto& [chunks, pipeline] : answer.pipelines) {
        content.x.ticks[chunks] = QString::number(chunks);
        content.series[0].points.append({1.0 * chunks, pipeline.end() / 1000});
    }
    m_totals->setContent(std::move(content));
    m_totals->setCursorAt(answer.asked.chunks);
}

QStringList OverlapScene::stepNames() const {
    return {tr("first chunk"), tr("the rest"), tr("last chunk"), tr("compare")};
}

void OverlapScene::showFrame(const Frame& frame) {
    const std::array ends{0.0, cut().chunks.front()[0].end, cut().chunks.back()[0].end, cut().end(),
                          std::max(cut().end(), whole().end())};
    const double now = std::lerp(ends.at(frame.step), ends.at(frame.step + 1), frame.phase);
    showPipeline(*m_whole, whole(), now);
    showPipeline(*m_cut, cut(), now);
}

void OverlapScene::showPipeline(SpanChart& view, const ChunkPipeline& pipeline, double now) const {
    SpanChart::Content content{.rows = {{tr("Copy in")}, {tr("Kernel")}, {tr("Copy out")}},
                               .now = now,
                               .extent = std::max(cut().end(), whole().end()),
                               .origin = m_answer.origin};
    const std::array meanings{tr("Chunk %1 goes to the device"), tr("The kernel works on chunk %1"),
                              tr("Chunk %1 comes back")};
    for (std::size_t chunk = 0; chunk < pipeline.chunks.size(); ++chunk) {
        for (std::size_t stage = 0; stage < meanings.size(); ++stage) {
            const auto [start, end] = pipeline.chunks[chunk][stage];
            content.rows[stage].spans.push_back(
                {start, end,
                 pipeline.chunks.size() == 1 ? durationText(end - start) : QString::number(chunk),
                 chunk % 2 == 0 ? SpanChart::Tone::Strong : SpanChart::Tone::Soft,
                 meanings[stage].arg(chunk),
                 pipeline.chunks.size() == 1 ? QString() : QString::number(chunk)});
        }
    }
    content.rows.back().total = tr("done: %1").arg(durationText(pipeline.end()));
    view.setContent(std::move(content));
}

QString OverlapScene::caption(int step) const {
    const double share = facts(step).at("overlap_percent") / 100;
    const bool overlaps = share > 0.05;
    switch (step) {
    case Fill:
        return tr("A kernel cannot start before its data is there. The first chunk has arrived "
                  "after %1; the whole array needs %2.")
            .arg(durationText(cut().chunks[0][0].end), durationText(whole().chunks[0][0].end));
    case Stream:
        if (overlaps)
            return tr("Copy engines work apart from the SMs, so one chunk travels while another is "
                      "computed. A copy runs during %1 of the kernels' time.")
                .arg(percentText(share));
        return m_answer.asked.memory == HostMemory::Pageable
                   ? tr("Hardly anything overlaps. A copy back to pageable memory holds the host "
                        "until it is done, so the next chunk is not even queued.")
                   : tr("Hardly anything overlaps: this GPU and its driver ran the copies and the "
                        "kernels in turn.");
    case Drain:
        return tr("The last chunk has no successor to overlap with. Its kernel and its way back "
                  "end %1 after the last copy in.")
            .arg(durationText(cut().end() - cut().chunks.back()[0].end));
    default:
        return (overlaps && cut().end() < whole().end()
                    ? tr("In chunks the work takes %1, against %2 in one piece: %3 times as fast. "
                         "The same bytes travel and the same work is done, but side by side.")
                    : tr("In chunks the work takes %1, against %2 in one piece: %3 times as fast. "
                         "Chunks pay only where the copies, from pinned memory, overlap the work."))
            .arg(durationText(cut().end()), durationText(whole().end()),
                 ratioText(whole().end() / cut().end()));
    }
}

std::vector<int> OverlapScene::lines(int step) const {
    switch (step) {
    case Fill: return linesFrom("cudaMemcpyAsync(d", 2);
    case Stream: return linesFrom("cudaStreamWaitEvent(s.run", 3);
    case Drain: return linesFrom("cudaMemcpyAsync(h", 2);
    default: return linesFrom("cudaDeviceSynchronize");
    }
}

Facts OverlapScene::facts(int /*step*/) const {
    double kernels = 0;
    for (const auto& chunk : cut().chunks) kernels += chunk[1].end - chunk[1].start;
    return {{"whole_microseconds", whole().end()},
            {"chunked_microseconds", cut().end()},
            {"speedup", whole().end() / cut().end()},
            {"overlap_percent", kernels > 0 ? 100 * cut().overlapped() / kernels : 0}};
}

} // namespace ww::ui
