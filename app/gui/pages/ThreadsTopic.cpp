#include "app/gui/pages/TopicController.h"
#include "app/gui/pages/Topics.h"
#include "cuda/topics/ThreadTopics.h"
#include "ui/pages/threads/AccessScene.h"
#include "ui/pages/threads/MappingScene.h"
#include "ui/pages/threads/PathsScene.h"

namespace ww::app {
namespace {

template <typename... Scenes> void addObservedScenes(TopicController& topic) {
    constexpr auto solve = [](const auto& question, const auto& answering) {
        answering.reply(topics::observe(answering.runner.compiler(), question, answering.progress));
    };
    (topic.addScene<Scenes>(solve), ...);
}

} // namespace

PageController* makeThreadsTopic(Session& session) {
    auto* topic = new TopicController(session, "threads");
    addObservedScenes<ui::MappingScene, ui::SectorsScene, ui::BanksScene, ui::BranchScene,
                      ui::SyncScene, ui::LockScene>(*topic);
    return topic;
}

} // namespace ww::app
