#include "app/gui/pages/TopicController.h"
#include "app/gui/pages/Topics.h"
#include "app/process/GpuRunner.h"
#include "cuda/models/Occupancy.h"
#include "cuda/topics/GridBarrierTrace.h"
#include "ui/pages/hardware/GridBarrierScene.h"
#include "ui/pages/hardware/LatencyScene.h"
#include "ui/pages/hardware/PlacementScene.h"
#include "ui/pages/hardware/WavesScene.h"

#include <algorithm>

namespace ww::app {
namespace {

void solveWaves(const ui::WavesScene::Question& asked,
                const Answering<ui::WavesScene::Answer>& answering) {
    constexpr std::uint64_t maxBlocks = 20'000;
    constexpr std::uint64_t maxWaves = 40;
    const Occupancy occupancy = occupancyOf(asked.device, asked.needs);
    if (occupancy.blocksPerSm == 0)
        throw Error(Engine::tr("No SM has the registers for a block of %1 threads with %2 each, so "
                               "a GPU would refuse this launch.")
                        .arg(asked.needs.threads)
                        .arg(asked.needs.registers));
    const std::uint32_t places = occupancy.blocksPerSm * asked.device.sms;
    const std::uint64_t blocks = asked.blocks.value_or(PlacementTrial().blocks(places));
    if (const std::uint64_t most = std::min(maxBlocks, maxWaves * places);
        blocks < 1 || blocks > most)
        throw Error(Engine::tr("On this GPU the picture holds from 1 to %1 such blocks, not %2.")
                        .arg(most)
                        .arg(blocks));
    answering.reply({asked.device, asked.needs, occupancy,
                     BlockSchedule::modelled(asked.device.sms, occupancy.blocksPerSm, blocks,
                                             asked.uneven ? unevenLengths : 1)});
}

void solvePlacement(const PlacementTrial& trial,
                    const Answering<ui::PlacementScene::Answer>& answering) {
    const std::optional<Readings> readings =
        answering.runner.readings(trial.experiment(), answering.progress);
    if (!readings) throw Error(Engine::tr("This launch was never recorded, and there is no GPU."));
    const BlockSchedule gpu = BlockSchedule::measured(*readings);
    const GpuModel& device = readings->device;
    const std::uint32_t places = device.residentBlocks(trial.threads, 0);
    if (places == 0 || gpu.stays.empty() || gpu.blocks() != trial.blocks(places))
        throw Error(Engine::tr("These readings are of another grid than the %1 calls for.")
                        .arg(device.name));
    answering.reply(
        {*readings, gpu,
         BlockSchedule::modelled(device.sms, places / device.sms, gpu.blocks(), trial.lengths())});
}

void solveLatency(const ui::LatencyScene::Question& asked,
                  const Answering<ui::LatencyScene::Answer>& answering) {
    ui::LatencyScene::Answer answer{WarpIssue(asked.warps, asked.loads)};
    if (gpuStatus().device) answering.reply(answer);
    answer.readings = answering.runner.readings(bandwidthByWarpsExperiment(), answering.progress);
    if (answer.readings) {
        const Table& table = answer.readings->table;
        const std::vector<double> loads = table.column("loads");
        const std::vector<double> warps = table.column("warps");
        const std::vector<double> bytes = table.column("bytes");
        const std::vector<double> microseconds = table.column("microseconds");
        for (std::size_t k = 0; k < loads.size(); ++k)
            if (microseconds[k] > 0)
                answer.bandwidth[qRound(loads[k])][qRound(warps[k])] =
                    bytes[k] / microseconds[k] / 1000;
    }
    answering.reply(answer);
}

void solveGridBarrier(const GridBarrier& setup,
                      const Answering<ui::GridBarrierScene::Answer>& answering) {
    ui::GridBarrierScene::Answer answer{
        topics::traceGridBarrier(setup, answering.runner.compiler(), answering.progress)};
    answering.reply(answer);
    if (answer.run.steps.back().act != GridBarrierRun::Act::Refuse) return;
    const std::optional<Readings> readings =
        answering.runner.readings(cooperativeLimitExperiment(), answering.progress);
    if (!readings || readings->table.column("accepted") != std::vector{1.0, 0.0}) return;
    const std::vector<double> blocks = readings->table.column("blocks");
    answer.limit = {static_cast<std::uint32_t>(blocks[0]), static_cast<std::uint32_t>(blocks[1]),
                    *readings};
    answering.reply(answer);
}

} // namespace

PageController* makeHardwareTopic(Session& session) {
    auto* topic = new TopicController(session, "hardware");
    topic->addScene<ui::WavesScene>(solveWaves);
    topic->addScene<ui::PlacementScene>(solvePlacement);
    topic->addScene<ui::LatencyScene>(solveLatency);
    topic->addScene<ui::GridBarrierScene>(solveGridBarrier);
    return topic;
}

} // namespace ww::app
