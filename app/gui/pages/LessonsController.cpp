#include "app/gui/pages/LessonsController.h"

#include "ui/widgets/Text.h"
#include <QSettings>

namespace ww::app {
namespace {

/// Settings of that name and a file's hold the kernels of a user's own lesson.
constexpr std::string_view sourcePrefix = "source.";

QSettings progressFile() {
    return {QSettings::IniFormat, QSettings::UserScope, "warpwalk", "lessons"};
}

Lesson ownLessonIn(const Settings& settings) {
    return parseLesson(ui::toText(settings.at("text")), [&](const QString& file) {
        const auto found = settings.find(std::string(sourcePrefix) + file.toStdString());
        if (found == settings.end())
            throw Error(Engine::tr("The lesson's kernel %1 is missing.").arg(file.toStdString()));
        return ui::toText(found->second);
    });
}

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
    for (const QString& name : progressFile().value("finished").toStringList())
        m_page->markFinished(name);
    connect(&player, &LessonPlayer::finished, this, [this](const QString& name) {
        m_page->markFinished(name);
        QSettings progress = progressFile();
        const QStringList finished = progress.value("finished").toStringList();
        if (name.isEmpty() || finished.contains(name)) return;
        progress.setValue("format", 1);
        progress.setValue("finished", finished + QStringList{name});
    });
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
    if (lesson == nullptr) return {};
    Settings all{{"stop", std::to_string(m_player.stopNumber() + 1)}};
    if (!lesson->name.isEmpty()) {
        all["lesson"] = lesson->name.toStdString();
        return all;
    }
    all["text"] = lesson->text.toStdString();
    for (const auto& [file, source] : lesson->sources)
        all[std::string(sourcePrefix) + file.toStdString()] = source.toStdString();
    return all;
}

void LessonsController::open(const Settings& settings) {
    Settings given = settings;
    const auto resume = [&](const Lesson& lesson) {
        const int stops = static_cast<int>(lesson.stops.size());
        m_player.resume(lesson, std::clamp(ui::toText(given["stop"]).toInt(), 1, stops) - 1);
    };
    if (given.contains("text")) return resume(ownLessonIn(given));
    const QString name = ui::toText(given["lesson"]);
    if (name.isEmpty()) return;
    const auto lesson = std::ranges::find(builtInLessons(), name, &Lesson::name);
    if (lesson == builtInLessons().end())
        throw Error(Engine::tr("There is no lesson '%1'.").arg(name.toStdString()));
    resume(*lesson);
}

} // namespace ww::app
