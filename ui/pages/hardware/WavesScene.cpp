#include "ui/pages/hardware/WavesScene.h"

#include "ui/pages/explore/SweepText.h"
#include "ui/pages/hardware/BlockLook.h"
#include "ui/pages/hardware/LimitsView.h"
#include "ui/pages/hardware/ScheduleView.h"
#include "ui/pages/topic/SettingsRow.h"
#include "ui/views/CellKey.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace ww::ui {

WavesScene::WavesScene()
    : Scene("waves", tr("Blocks in waves")), m_machine(new MachineView),
      m_timeline(new ScheduleView(ScheduleView::Colouring::ByState)), m_limits(new LimitsView),
      m_machinePanel(panelOf(tr("Grid to device"), m_machine)),
      m_limitsPanel(panelOf(tr("Blocks an SM"), m_limits)) {
    QList<SettingsRow::Choice> devices;
    for (const int sms : {2, 3, 4})
        devices.append({QString("toy%1").arg(sms), tr("Toy, %1 SMs").arg(sms)});
    for (const GpuModel& gpu : knownGpus()) devices.append({toText(gpu.id), SweepText::gpu(gpu)});
    controls().addChoice("device", tr("GPU"), devices);
    controls()
        .addText("blocks", tr("Blocks"), "auto", 6)
        ->setToolTip(tr("A number, or auto for two waves and a quarter."));
    controls().addNumber("block", tr("Threads a block"), 256, 1, 1024);
    controls().addNumber("registers", tr("Registers"), 32, 16, 255);
    controls().addNumber("shared", tr("Shared KiB"), 0, 0, 227);
    controls().addSwitch("uneven", tr("Uneven work"), false);

    m_machinePanel->addTool(new CellKey({{symbolOf(BlockLook::Queued), tr("queued")},
                                         {symbolOf(BlockLook::Resident), tr("resident")},
                                         {symbolOf(BlockLook::Retired), tr("retired")},
                                         {symbolOf(BlockLook::Barred), tr("unusable")}}));
    m_timeline->setObjectName("waves-timeline");
    Panel* timelinePanel = panelOf(tr("Waves"), m_timeline);
    timelinePanel->setNote(tr("modelled; a row for each place that a block can take"));
    timelinePanel->addTool(new CellKey({{ScheduleView::drawTail, tr("tail: empty places")}}));
    stageColumn().addWidget(m_machinePanel, 1);
    stageColumn().addWidget(timelinePanel, 1);
    sideColumn().addWidget(m_limitsPanel);
}

WavesScene::Question WavesScene::question() const {
    const std::string id = controls().text("device");
    const bool isToy = id.starts_with("toy");
    Question asked{.device = findGpuModel(isToy ? "t4" : id),
                   .needs = {controls().count("block"), controls().count("registers"),
                             controls().count("shared") * 1024},
                   .uneven = controls().isOn("uneven")};
    if (isToy) {
        asked.device.sms = id.back() - '0';
        asked.device.name = tr("toy GPU").toStdString();
    }
    if (const std::string blocks = controls().text("blocks"); !blocks.empty() && blocks != "auto")
        asked.blocks = parseCount(blocks, Field::Grid);
    return asked;
}

void WavesScene::showAnswer(const Answer& answer) {
    m_launch = answer;
    m_machine->setLaunch(answer);
    m_timeline->setSchedule(answer.schedule);
    m_limits->setOccupancy(answer.occupancy);
    m_machinePanel->setNote(tr("modelled; a block's warps lie under it"));
    m_limitsPanel->setNote(tr("%1 of %2 warps: occupancy %3")
                               .arg(answer.occupancy.warpsPerSm)
                               .arg(answer.device.threadsPerSm / lanesPerWarp)
                               .arg(percentText(answer.occupancy.fraction)));
}

QStringList WavesScene::stepNames() const {
    return QStringList{tr("launch")} << numbersUpTo(qRound(m_launch.schedule.span)) << tr("end");
}

void WavesScene::showFrame(const Frame& frame) {
    m_machine->setMoment(frame.step - 1, frame.phase);
    m_timeline->setTime(frame.position() - 1);
}

QString WavesScene::caption(int step) const {
    const BlockSchedule& plan = m_launch.schedule;
    const int time = step - 1;
    const QString places = countText(plan.slotCount());
    if (step == 0)
        return tr("The launch queues the grid's blocks, %1 in all. An SM has the %2 for %3 of them "
                  "at a time, so the %4 SMs have %5 places.")
            .arg(countText(plan.blocks()), LimitsView::nameOf(m_launch.occupancy.limitedBy))
            .arg(plan.slotsPerSm)
            .arg(plan.sms)
            .arg(places);
    if (time >= plan.span)
        return (plan.tailStart() < plan.span
                    ? tr("The grid ends at block time %1, and its places were in use for %2 of "
                         "that. The fewer the waves, the more the tail costs.")
                    : tr("The grid ends at block time %1, and its places were in use for %2 of "
                         "that: there is no tail. Try one block more."))
            .arg(plan.span)
            .arg(percentText(plan.usedShare()));

    const QString resident = countText(plan.residentAt(time));
    const QString queued = countText(plan.queuedAt(time));
    if (step == 1)
        return tr("Blocks take %1 of the %2 places, leaving %3 in the queue. A block stays on one "
                  "SM until it ends, and its warps are shared out among the SM's 4 schedulers.")
            .arg(resident, places, queued);
    if (time >= plan.tailStart())
        return tr("The tail: the queue is empty, and only %1 of the %2 places can be kept busy. "
                  "The launch is not over until its last block is.")
            .arg(resident, places);
    const std::uint32_t ended = plan.retiredAt(time) - plan.retiredAt(time - 1);
    if (ended == plan.slotCount())
        return tr("A whole wave retires, and the next %1 blocks take its places. That leaves %2 in "
                  "the queue.")
            .arg(resident, queued);
    return tr("Blocks that end free %1 of the %2 places, and each is refilled at once: nothing "
              "waits for a whole wave. That leaves %3 in the queue.")
        .arg(countText(ended), places, queued);
}

Scene::Source WavesScene::source() const { return Source::builtIn("hardware/waves.cu"); }

std::vector<int> WavesScene::lines(int step) const {
    if (step == 0) return source().linesWith("void stay");
    return source().linesWith(step > m_launch.schedule.span ? "log[" : "while (");
}

Facts WavesScene::facts(int step) const {
    const BlockSchedule& plan = m_launch.schedule;
    const int time = step - 1;
    return {{"blocks", plan.blocks()},
            {"sms", plan.sms},
            {"blocks_per_sm", plan.slotsPerSm},
            {"warps_per_sm", m_launch.occupancy.warpsPerSm},
            {"occupancy_percent", 100 * m_launch.occupancy.fraction},
            {"places", plan.slotCount()},
            {"waves", plan.waves()},
            {"last_wave_blocks", (plan.blocks() - 1) % plan.slotCount() + 1},
            {"span_block_times", plan.span},
            {"used_percent", 100 * plan.usedShare()},
            {"queued_blocks", plan.queuedAt(time)},
            {"resident_blocks", plan.residentAt(time)},
            {"retired_blocks", plan.retiredAt(time)},
            {"busy_sms", plan.busySmsAt(time)}};
}

} // namespace ww::ui
