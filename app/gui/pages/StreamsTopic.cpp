#include "app/gui/pages/TopicController.h"
#include "app/gui/pages/Topics.h"
#include "ui/pages/streams/StreamScene.h"

namespace ww::app {
namespace {

void solveStreams(const ui::StreamScene::Question& question,
                  const Answering<ui::StreamStory>& answering) {
    const StreamProgram& program = question.program;
    answering.reply({program, std::nullopt, question.prefer});
    if (program.calls.empty()) return;
    if (auto readings = answering.runner.readings(program.experiment(), answering.progress))
        answering.reply({program, std::move(readings), question.prefer});
}

} // namespace

PageController* makeStreamsTopic(Session& session) {
    using ui::StreamScene;
    auto* topic = new TopicController(session, "streams");
    topic->addScene<StreamScene>(solveStreams, "order", StreamScene::tr("One stream"));
    topic->addScene<StreamScene>(solveStreams, "overlap", StreamScene::tr("Overlap"));
    topic->addScene<StreamScene>(solveStreams, "default", StreamScene::tr("The default stream"));
    topic->addScene<StreamScene>(solveStreams, "events", StreamScene::tr("Events"));
    topic->addScene<StreamScene>(solveStreams, "queues", StreamScene::tr("Hardware queues"));
    return topic;
}

} // namespace ww::app
