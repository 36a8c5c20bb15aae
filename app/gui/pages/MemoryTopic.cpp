#include "app/gui/pages/TopicController.h"
#include "app/gui/pages/Topics.h"
#include "cuda/topics/TopicRun.h"
#include "ui/pages/memory/CopiesScene.h"
#include "ui/pages/memory/LifeScene.h"
#include "ui/pages/memory/OverlapScene.h"
#include "ui/pages/memory/SpacesScene.h"
#include "ui/pages/memory/StaleScene.h"
#include "ui/pages/memory/TripScene.h"
#include "ui/widgets/Text.h"

namespace ww::app {
namespace {

template <typename Answer>
Readings memoryReadings(const char* scene, const Answering<Answer>& job) {
    std::optional<Readings> found = job.runner.readings(memoryExperiment(scene), job.progress);
    if (!found)
        throw Error(Engine::tr("There is no GPU here, and no recording of this measurement."));
    return std::move(*found);
}

void solveLife(const int& elements, const Answering<ui::LifeScene::Answer>& job) {
    topics::TopicArray d{"d", std::vector<std::int32_t>(shownCells)};
    for (int i = 0; i < shownCells; ++i) d.values[i] = lifeInput(i);
    const ptx::Kernel square = topics::decodeTopicKernel(job.runner.compiler(), memoryFile("life"),
                                                         "square", job.progress);
    const topics::TopicRun run =
        topics::runTopicKernel(square, {.block = {256}}, {d, std::int64_t{shownCells}});
    const Readings readings = memoryReadings("life", job);
    job.reply({ui::originText(readings), elements, readLife(readings.table, elements),
               run.arrays.at("d")});
}

void solveSpaces(const ui::SpacesScene::Question& asked,
                 const Answering<ui::SpacesScene::Answer>& job) {
    const Readings readings = memoryReadings("spaces", job);
    job.reply({ui::originText(readings), asked, readLatencies(readings.table)});
}

void solveCopies(const bool& asynchronous, const Answering<ui::CopiesScene::Answer>& job) {
    const Readings readings = memoryReadings("copies", job);
    const auto from = [&](HostMemory memory) {
        return readCopies(readings.table, memory, asynchronous);
    };
    job.reply({ui::originText(readings),
               asynchronous,
               {from(HostMemory::Pageable), from(HostMemory::Pinned), from(HostMemory::Unified)}});
}

void solveOverlap(const ui::OverlapScene::Question& asked,
                  const Answering<ui::OverlapScene::Answer>& job) {
    const Readings readings = memoryReadings("overlap", job);
    ui::OverlapScene::Answer answer{ui::originText(readings), asked};
    for (const int chunks : overlapChunks)
        answer.pipelines[chunks] = readPipeline(readings.table, asked.memory, chunks);
    job.reply(std::move(answer));
}

void solveStale(const ui::StaleScene::Question& asked,
                const Answering<ui::StaleScene::Answer>& job) {
    const Readings readings = memoryReadings("stale", job);
    job.reply({ui::originText(readings), asked,
               readEarlyReads(readings.table, asked.memory, asked.elements)});
}

void solveTrip(const TripData& data, const Answering<ui::TripScene::Answer>& job) {
    const Readings readings = memoryReadings("trip", job);
    job.reply({ui::originText(readings), data, readRoundTrips(readings.table)});
}

} // namespace

PageController* makeMemoryTopic(Session& session) {
    auto* topic = new TopicController(session, "memory");
    topic->addScene<ui::LifeScene>(solveLife);
    topic->addScene<ui::SpacesScene>(solveSpaces);
    topic->addScene<ui::CopiesScene>(solveCopies);
    topic->addScene<ui::OverlapScene>(solveOverlap);
    topic->addScene<ui::StaleScene>(solveStale);
    topic->addScene<ui::TripScene>(solveTrip);
    return topic;
}

} // namespace ww::app
