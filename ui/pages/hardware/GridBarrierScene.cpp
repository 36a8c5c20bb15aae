#include "ui/pages/hardware/GridBarrierScene.h"

#include "ui/pages/hardware/BlockLook.h"
#include "ui/pages/hardware/GridBarrierView.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/views/CellKey.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>

#include <algorithm>

namespace ww::ui {

GridBarrierScene::GridBarrierScene()
    : Scene("barrier", tr("No global barrier")), m_view(new GridBarrierView),
      m_gpu(panelOf(tr("Toy GPU"), m_view)) {
    const auto name = [](GridBarrier::Method each) {
        return toText(GridBarrier::methodNames(each));
    };
    controls().addChoice("method", tr("Barrier"),
                         {{name(GridBarrier::Method::Spin), tr("Spin on a counter")},
                          {name(GridBarrier::Method::TwoLaunches), tr("Two launches")},
                          {name(GridBarrier::Method::Cooperative), tr("Cooperative launch")}});
    controls().addNumber("blocks", tr("Blocks"), 6, 2, 17);
    controls().addNumber("sms", tr("SMs"), 3, 2, 4);
    controls().addNumber("blocks_per_sm", tr("Blocks an SM"), 2, 1, 4);
    m_gpu->addTool(new CellKey({{symbolOf(BlockLook::Queued), tr("queued")},
                                {symbolOf(BlockLook::Resident), tr("resident")},
                                {symbolOf(BlockLook::Held), tr("spins")},
                                {symbolOf(BlockLook::Retired), tr("retired")}}));
    stageColumn().addWidget(m_gpu, 1);
}

GridBarrierScene::Question GridBarrierScene::question() const {
    return {controls().choice("method", GridBarrier::methodNames), controls().count("sms"),
            controls().count("blocks_per_sm"), controls().count("blocks")};
}

void GridBarrierScene::showAnswer(const Answer& answer) {
    m_answer = answer;
    m_view->setRun(answer.run);
    m_gpu->setNote(answer.run.setup.method == GridBarrier::Method::Spin
                       ? tr("in the interpreter, never on a GPU")
                       : tr("in the interpreter"));
}

QStringList GridBarrierScene::stepNames() const {
    const std::array words{tr("launch"), tr("start"), tr("write"), tr("arrive"),
                           tr("sum"),    tr("end"),   tr("stuck"), tr("error")};
    const std::vector<GridBarrierRun::Step>& steps = m_answer.run.steps;
    // Words would run into each other on a long timeline.
    if (steps.size() > 8) return numbersUpTo(static_cast<int>(steps.size()));
    QStringList names;
    for (const GridBarrierRun::Step& step : steps)
        names << words[static_cast<std::size_t>(step.act)];
    return names;
}

void GridBarrierScene::showFrame(const Frame& frame) { m_view->setFrame(frame); }

int GridBarrierScene::blocksAfter(Act act, int step) const {
    int count = 0;
    for (std::uint32_t block = 0; block < m_answer.run.setup.blocks; ++block)
        if (m_answer.run.lastAct(block, step) == act) ++count;
    return count;
}

QString GridBarrierScene::launchCaption(std::uint32_t launch) const {
    const GridBarrier& setup = m_answer.run.setup;
    if (launch > 0)
        return tr("Launch 2 is in the same stream, so it starts only when every block of launch 1 "
                  "has ended. That is the barrier, and no block holds a place while it waits.");
    const std::array words{
        tr("Each of %1 blocks writes a part, and then needs all the parts. To wait for each other "
           "they count themselves in and spin. The GPU has places for %2."),
        tr("The work is cut in two at the barrier. In launch 1, each of %1 blocks only writes its "
           "part. The GPU has places for %2."),
        tr("A cooperative launch promises that all %1 blocks are resident together, so it first "
           "checks them against the GPU's %2 places.")};
    return words[static_cast<std::size_t>(setup.method)].arg(setup.blocks).arg(setup.resident());
}

QString GridBarrierScene::retireCaption(int step) const {
    const GridBarrierRun& run = m_answer.run;
    if (step + 1 < std::ssize(run.steps))
        return tr("These blocks end and free their places, because they wait for nobody. What they "
                  "wrote stays in global memory.");
    if (run.setup.method == GridBarrier::Method::TwoLaunches)
        return tr("Every total is %1. Two launches work for a grid of any size on any GPU, for the "
                  "price of one more launch.")
            .arg(run.total.front());
    return (run.setup.method == GridBarrier::Method::Spin
                ? tr("Every total is %1. It worked only because all %2 blocks were resident at "
                     "once, which an ordinary launch does not promise. Try %3 blocks.")
                : tr("Every total is %1. The barrier is safe, because the launch made sure that "
                     "all %2 blocks fit. Try %3 blocks."))
        .arg(run.total.front())
        .arg(run.setup.blocks)
        .arg(run.setup.resident() + 1);
}

QString GridBarrierScene::caption(int step) const {
    const GridBarrierRun& run = m_answer.run;
    const GridBarrierRun::Step& now = run.steps[step];
    const std::uint32_t blocks = run.setup.blocks;
    const int queued = blocksAfter(Act::Launch, step);
    switch (now.act) {
    case Act::Launch: return launchCaption(now.launch);
    case Act::Start:
        if (now.blocks.size() == blocks) return tr("All %1 blocks find a place.").arg(blocks);
        if (queued == 0) return tr("The rest of the grid takes the places that were freed.");
        return tr("The places fill up, which leaves %1 of the %2 blocks in the queue. A queued "
                  "block starts only when a resident one ends.")
            .arg(queued)
            .arg(blocks);
    case Act::Write: return tr("Each resident block writes its part to global memory.");
    case Act::Arrive:
        return (queued == 0 ? tr("Each block counts itself in, then spins. The count reaches %1 of "
                                 "%2, and all of them go on.")
                            : tr("Each resident block counts itself in, then spins. The count "
                                 "stops at %1 of %2."))
            .arg(now.blocks.size())
            .arg(blocks);
    case Act::Sum:
        return tr("All %1 parts are there, so each resident block reads them all and adds them up.")
            .arg(blocks);
    case Act::Retire: return retireCaption(step);
    case Act::Deadlock:
        return tr("Deadlock. The resident blocks wait for block %1, and block %1 waits for one of "
                  "their places. This is why an ordinary launch has no barrier for the whole grid.")
            .arg(now.blocks.size());
    case Act::Refuse: break;
    }
    if (!m_answer.limit)
        return tr("The launch is refused: %1 blocks do not fit in %2 places. An error is better "
                  "than a hang.")
            .arg(blocks)
            .arg(run.setup.resident());
    return tr("The launch is refused: %1 blocks do not fit in %2 places. A GPU ran a grid of %3, "
              "but refused one of %4 (%5).")
        .arg(blocks)
        .arg(run.setup.resident())
        .arg(countText(m_answer.limit->accepted), countText(m_answer.limit->refused),
             originText(m_answer.limit->readings));
}

Scene::Source GridBarrierScene::source() const {
    return Source::builtIn(m_answer.run.setup.file());
}

std::vector<int> GridBarrierScene::lines(int step) const {
    const GridBarrierRun::Step& now = m_answer.run.steps[step];
    if (!now.lines.empty()) return now.lines;
    if (now.act == Act::Refuse) return source().linesWith("refuses");
    if (now.act == Act::Retire) return {};
    return {source().linesWith("void ").at(now.launch)};
}

Facts GridBarrierScene::facts(int step) const {
    const GridBarrierRun& run = m_answer.run;
    const int queued = blocksAfter(Act::Launch, step);
    const int retired = blocksAfter(Act::Retire, step);
    int arrived = 0;
    for (std::uint32_t block = 0; block < run.setup.blocks; ++block)
        if (run.hasDone(block, Act::Arrive, step)) ++arrived;
    const Act ending = run.steps.back().act;
    return {{"blocks", run.setup.blocks},
            {"places", run.setup.resident()},
            {"launches", run.steps.back().launch + 1},
            {"deadlock", ending == Act::Deadlock},
            {"refused", ending == Act::Refuse},
            {"right_totals",
             std::ranges::count(run.total, run.setup.blocks * (run.setup.blocks + 1) / 2)},
            {"total", run.total.front()},
            {"queued_blocks", queued},
            {"resident_blocks", run.setup.blocks - queued - retired},
            {"retired_blocks", retired},
            {"arrived_blocks", arrived}};
}

} // namespace ww::ui
