#include "ui/pages/hardware/PlacementScene.h"

#include "ui/pages/hardware/FirstBlocksView.h"
#include "ui/pages/hardware/ScheduleView.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/views/CellKey.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>

#include <algorithm>

namespace ww::ui {

PlacementScene::PlacementScene()
    : Scene("placement", tr("On a real GPU")), m_firstBlocks(new FirstBlocksView),
      m_modelView(new ScheduleView(ScheduleView::Colouring::ByIndex)),
      m_gpuView(new ScheduleView(ScheduleView::Colouring::ByIndex)),
      m_firstPanel(panelOf(tr("Block to SM"), m_firstBlocks)),
      m_realPanel(panelOf(tr("GPU"), m_gpuView)) {
    const auto fill = [](GridFill each) { return toText(gridFillNames(each)); };
    controls().addChoice("grid", tr("Grid"),
                         {{fill(GridFill::Tail), tr("Two waves and a quarter")},
                          {fill(GridFill::Half), tr("Half a wave")},
                          {fill(GridFill::Full), tr("Exactly one wave")},
                          {fill(GridFill::OneMore), tr("One wave and one block")},
                          {fill(GridFill::Uneven), tr("Blocks of uneven work")}});
    QList<SettingsRow::Choice> sizes;
    for (const std::uint32_t threads : PlacementTrial::blockSizes)
        sizes.append({QString::number(threads), QString::number(threads)});
    controls().addChoice("block", tr("Threads a block"), sizes);

    const auto shade = [](double share) {
        return [share](QPainter& painter, const QRectF& box) {
            drawBox(painter, box, ScheduleView::indexColour(share));
        };
    };
    m_firstPanel->addTool(new CellKey({{shade(0), tr("a wave's first blocks")},
                                       {shade(1), tr("its last")},
                                       {ScheduleView::drawTail, tr("tail")}}));
    m_modelView->setObjectName("modelled-placement");
    m_gpuView->setObjectName("real-placement");
    Panel* modelPanel = panelOf(tr("Model"), m_modelView);
    modelPanel->setNote(tr("modelled: in index order, SM by SM"));
    stageColumn().addWidget(m_firstPanel);
    addPanelRow({{modelPanel}, {m_realPanel}});
}

PlacementScene::Question PlacementScene::question() const {
    return {controls().choice("grid", gridFillNames), controls().count("block")};
}

void PlacementScene::showAnswer(const Answer& answer) {
    m_answer = answer;
    m_firstBlocks->setSchedules(answer.model, answer.gpu);
    m_modelView->setSchedule(answer.model);
    m_gpuView->setSchedule(answer.gpu, originText(answer.readings));
    m_firstPanel->setNote(
        tr("%1 blocks, %2 places")
            .arg(countText(answer.gpu.blocks()), countText(answer.model.slotCount())));
    m_realPanel->setNote(originText(answer.readings));
}

double PlacementScene::gpuTime(double modelTime) const {
    return modelTime / m_answer.model.span * m_answer.gpu.span;
}

int PlacementScene::blocksAsModelled() const {
    int same = 0;
    for (std::uint32_t block = 0; block < m_answer.gpu.blocks(); ++block)
        if (m_answer.gpu.stays[block].sm == m_answer.model.stays[block].sm) ++same;
    return same;
}

QStringList PlacementScene::stepNames() const {
    return numbersUpTo(qRound(m_answer.model.span)) << tr("end");
}

void PlacementScene::showFrame(const Frame& frame) {
    m_modelView->setTime(frame.position());
    m_gpuView->setTime(gpuTime(frame.position()));
    // The blocks that start in this step, or else the last that did.
    const std::vector<BlockStay>& stays = m_answer.model.stays;
    const double start = std::min<double>(frame.step, stays.back().start);
    m_firstBlocks->showFrom(std::ranges::lower_bound(stays, start, {}, &BlockStay::start) -
                                stays.begin(),
                            start == frame.step ? frame.phase : 1);
}

QString PlacementScene::caption(int step) const {
    const BlockSchedule& gpu = m_answer.gpu;
    const BlockSchedule& model = m_answer.model;
    const QString origin = originText(m_answer.readings);
    if (step >= model.span)
        return tr("The grid took %1 (%2), or %3 times a block's shortest stay; the model says %4. "
                  "It named the right SM for %5 of %6 blocks.")
            .arg(durationText(gpu.span), origin)
            .arg(1000 * gpu.span / PlacementTrial::blockNanoseconds, 0, 'f', 2)
            .arg(model.span)
            .arg(countText(blocksAsModelled()), countText(gpu.blocks()));
    const double middle = gpuTime(step + 0.5);
    const QString resident = countText(gpu.residentAt(middle));
    const QString modelled = countText(model.residentAt(step));
    if (step == 0)
        return tr("The GPU starts %1 blocks at once, and the model %2. Block 0 ran on SM %3: CUDA "
                  "promises no order and no place, so a kernel must not count on either.")
            .arg(resident, modelled)
            .arg(gpu.stays.front().sm);
    if (step >= model.tailStart())
        return tr("The tail: after %1 (%2) the grid uses only %3 of the %4 places, and in the "
                  "model %5. The other places have nothing left to do.")
            .arg(durationText(middle), origin, resident, countText(model.slotCount()), modelled);
    return tr("A place is refilled as soon as its block ends. After %1 (%2), %3 blocks are "
              "resident; the model says %4.")
        .arg(durationText(middle), origin, resident, modelled);
}

Scene::Source PlacementScene::source() const { return Source::builtIn("hardware/waves.cu"); }

std::vector<int> PlacementScene::lines(int step) const {
    if (step == 0) return source().linesWith("%%");
    return source().linesWith(step >= m_answer.model.span ? "log[" : "while (");
}

Facts PlacementScene::facts(int step) const {
    const BlockSchedule& gpu = m_answer.gpu;
    return {{"blocks", gpu.blocks()},
            {"sms", gpu.sms},
            {"places", m_answer.model.slotCount()},
            {"span_block_times", m_answer.model.span},
            {"span_microseconds", gpu.span},
            {"first_block_sm", gpu.stays.front().sm},
            {"blocks_as_modelled", blocksAsModelled()},
            {"resident_blocks", gpu.residentAt(gpuTime(step + 0.5))},
            {"busy_sms", gpu.busySmsAt(gpuTime(step + 0.5))}};
}

} // namespace ww::ui
