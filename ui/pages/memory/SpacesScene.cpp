#include "ui/pages/memory/SpacesScene.h"

#include "ui/pages/memory/SpacesMap.h"
#include "ui/pages/memory/SpanChart.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/widgets/Panel.h"

#include <algorithm>

namespace ww::ui {

SpacesScene::SpacesScene()
    : MemoryScene("spaces", tr("Memory spaces")), m_map(new SpacesMap),
      m_bars(new SpanChart(tr("The latency of each memory space"))),
      m_barsPanel(panelOf(tr("Cycles a read"), m_bars)) {
    controls().addChoice("cache", tr("A read finds its value"),
                         {{"none", tr("in no cache")},
                          {"l2", tr("in the L2 cache")},
                          {"sm", tr("in the SM's own cache")}});
    controls().addNumber("thread", tr("Thread"), 1, 0, SpacesMap::threads - 1);
    Panel* mapPanel = panelOf(tr("Who sees it"), m_map);
    mapPanel->setNote(tr("filled threads see the filled memory"));
    addPanelRow({{mapPanel, 55}, {m_barsPanel, 45}});
    connect(m_map, &SpacesMap::threadChosen, this, [this](int thread) {
        controls().set("thread", std::to_string(thread));
        emit changed();
    });
}

SpacesScene::Question SpacesScene::question() const {
    constexpr Names<CacheLevel, 3> levels{{"sm", "l2", "none"}};
    return {controls().choice("cache", levels), controls().number("thread")};
}

void SpacesScene::showAnswer(const Answer& answer) {
    m_answer = answer;
    m_barsPanel->setNote(answer.origin);
}

QStringList SpacesScene::stepNames() const {
    return {tr("registers"), tr("local"), tr("shared"), tr("constant"), tr("global")};
}

const ReadLatency& SpacesScene::readOf(int step) const {
    const auto& all = m_answer.latencies;
    return *std::find_if(all.rbegin(), all.rend(), [&](const ReadLatency& read) {
        return static_cast<int>(read.space) == step && read.level <= m_answer.asked.level;
    });
}

QString SpacesScene::nameOf(const ReadLatency& read) const {
    QString space = stepNames().at(static_cast<int>(read.space));
    if (!isCached(read.space)) return space;
    if (read.level == CacheLevel::OnSm) return tr("%1, on the SM").arg(space);
    return (read.level == CacheLevel::L2 ? tr("%1, in L2") : tr("%1, uncached")).arg(space);
}

void SpacesScene::showFrame(const Frame& frame) {
    const ReadLatency& shown = readOf(frame.step);
    m_map->setRead({m_answer.asked.thread, shown.space, shown.level, frame.phase});
    SpanChart::Content content{.unit = SpanChart::Unit::Cycles, .origin = m_answer.origin};
    content.rows.reserve(m_answer.latencies.size());
    for (const ReadLatency& read : m_answer.latencies) {
        const bool current = &read == &shown;
        const double share = read.space == shown.space ? frame.phase : read.space < shown.space;
        const auto tone = current ? SpanChart::Tone::Strong : SpanChart::Tone::Soft;
        content.rows.push_back({nameOf(read),
                                {{0, read.cycles, {}, tone, nameOf(read)}},
                                ratioText(read.cycles),
                                current,
                                share * read.cycles});
    }
    m_bars->setContent(std::move(content));
}

QString SpacesScene::caption(int step) const {
    const ReadLatency& read = readOf(step);
    const QString cycles = ratioText(read.cycles);
    const auto byLevel = [&](const QString& onSm, const QString& inL2, const QString& uncached) {
        return std::array{onSm, inL2, uncached}
            .at(static_cast<std::size_t>(read.level))
            .arg(cycles);
    };
    switch (read.space) {
    case MemorySpace::Registers:
        return tr("A thread's plain variables live in registers, which are its own. Nothing is "
                  "loaded: a multiply-add's result is ready for the next after %1 cycles.")
            .arg(cycles);
    case MemorySpace::Local:
        if (read.level == CacheLevel::OnSm && m_answer.asked.level != CacheLevel::OnSm)
            return tr("Local memory is private but off the chip: a miss goes as far as a global "
                      "one. In this test L1 always kept it: %1 cycles.")
                .arg(cycles);
        return byLevel(tr("Local memory is a thread's own, for spills and arrays indexed at run "
                          "time. It lies off the chip, but a read that L1 serves takes %1 cycles."),
                       tr("Local memory is a thread's own, for spills and arrays indexed at run "
                          "time. It lies off the chip; a read that L2 serves takes %1 cycles."),
                       tr("Local memory is a thread's own, for spills and arrays indexed at run "
                          "time. Local does not mean near: uncached, a read takes %1 cycles."));
    case MemorySpace::Shared:
        return tr("Shared memory lies on the SM, so it never misses: %1 cycles. The threads of one "
                  "block see it; since Hopper, so can the other blocks of a cluster.")
            .arg(cycles);
    case MemorySpace::Constant:
        return byLevel(tr("The host writes constant memory, and every thread can read it. Its own "
                          "cache answers in %1 cycles, and serves a warp one address at a time."),
                       tr("The host writes constant memory, and every thread can read it. A read "
                          "that misses the constant cache and finds L2 takes %1 cycles."),
                       tr("The host writes constant memory, and every thread can read it. Only its "
                          "cache makes it fast: uncached, a read takes %1 cycles."));
    case MemorySpace::Global: break;
    }
    return byLevel(tr("Every thread can read and write global memory, and the host can copy it. "
                      "From L1 a read takes %1 cycles, %2 times as long as from shared memory."),
                   tr("Every thread can read and write global memory, and the host can copy it. "
                      "From L2 a read takes %1 cycles, %2 times as long as from shared memory."),
                   tr("Every thread can read and write global memory, and the host can copy it. "
                      "Uncached, a read takes %1 cycles, %2 times as long as from shared memory."))
        .arg(ratioText(facts(step).at("times_shared")));
}

std::vector<int> SpacesScene::lines(int step) const {
    constexpr std::array reads{"i = i * i", "i = inLocal", "i = inShared", "i = inConstant",
                               "i = inGlobal"};
    constexpr std::array declarations{"unsigned i =", "unsigned inLocal", "unsigned inShared",
                                      "unsigned inConstant", "unsigned* inGlobal"};
    return {linesFrom(reads.at(step))[0], linesFrom(declarations.at(step))[0]};
}

Facts SpacesScene::facts(int step) const {
    const ReadLatency& read = readOf(step);
    const SpacesMap::Read followed{m_answer.asked.thread, read.space};
    int seeing = 0;
    for (int thread = 0; thread < SpacesMap::threads; ++thread)
        if (followed.isSeenBy(thread)) ++seeing;
    return {{"cycles", read.cycles},
            {"times_shared", read.cycles / readOf(static_cast<int>(MemorySpace::Shared)).cycles},
            {"threads_that_see", seeing}};
}

} // namespace ww::ui
