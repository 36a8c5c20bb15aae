#include "app/gui/pages/TopicController.h"
#include "app/gui/pages/Topics.h"
#include "ui/pages/chapters/ChapterScene.h"

namespace ww::app {
namespace {

void solveChapter(const ui::ChapterScene::Question& asked,
                  const Answering<ui::ChapterScene::Answer>& job) {
    const chapters::Chapter& chapter = *asked.chapter;
    ui::ChapterScene::Answer answer{asked.rungs};
    for (const chapters::Chapter::Rung& rung : chapter.rungs)
        answer.runs.push_back(
            &chapters::interpret(chapter, rung, job.runner.compiler(), job.progress));
    for (const std::size_t rung : asked.rungs)
        answer.ways.push_back(chapters::walk(chapter.rungs[rung], *answer.runs[rung], asked.block,
                                             asked.thread, job.progress));
    job.reply(answer);
    answer.readings = job.runner.readings(chapter.experiment(), job.progress);
    job.reply(std::move(answer));
}

} // namespace

PageController* makeChaptersTopic(Session& session) {
    auto* topic = new TopicController(session, "chapters");
    for (const chapters::Chapter& chapter : chapters::all())
        topic->addScene<ui::ChapterScene>(solveChapter, chapter);
    return topic;
}

} // namespace ww::app
