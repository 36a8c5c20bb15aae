#include "app/gui/pages/LessonsController.h"

#include "ui/widgets/Text.h"

namespace ww::app {
namespace {

std::vector<ui::LessonsPage::Entry> lessonEntries() {
    std::vector<ui::LessonsPage::Entry> entries;
    for (const Lesson& lesson : builtInLessons())
        entries.push_back({lesson.name, lessonText(lesson.title), lessonText(lesson.summary),
                           static_cast<int>(lesson.stops.size()), lesson.isExercise()});
    return entries;
}

} // namespace

LessonsController::LessonsController(Session& session, LessonPlayer& player)
    : PageController(session), m_player(player), m_page(new ui::LessonsPage(lessonEntries())) {
    connect(&player, &LessonPlayer::finished, m_page, &ui::LessonsPage::markFinished);
    connect(m_page, &ui::LessonsPage::lessonChosen, this, [this](const QString& chosen) {
        m_page->setProblem({});
        m_reader.start(
            [this, chosen](const Worker::Job& job) {
                job.deliver([this, lesson = readLesson(chosen)] { m_player.start(lesson); });
            },
            [this](const Error& error) { m_page->setProblem(ui::toText(error.message())); });
    });
}

Settings LessonsController::settings() const {
    const Lesson* lesson = m_player.lesson();
    if (lesson == nullptr || lesson->name.isEmpty()) return {};
    return {{"lesson", lesson->name.toStdString()},
            {"stop", std::to_string(m_player.stopNumber() + 1)}};
}

void LessonsController::open(const Settings& settings) {
    Settings given = settings;
    const QString name = ui::toText(given["lesson"]);
    if (name.isEmpty()) return;
    const auto lesson = std::ranges::find(builtInLessons(), name, &Lesson::name);
    if (lesson == builtInLessons().end())
        throw Error(Engine::tr("There is no lesson '%1'.").arg(name.toStdString()));
    const int stops = static_cast<int>(lesson->stops.size());
    m_player.resume(*lesson, std::clamp(ui::toText(given["stop"]).toInt(), 1, stops) - 1);
}

} // namespace ww::app
