#include "app/gui/pages/StartController.h"

#include "app/gui/MainWindow.h"
#include "app/gui/files/FileMenu.h"
#include "app/gui/program/ProgramFiles.h"
#include "ui/widgets/FileDialog.h"
#include "ui/widgets/Text.h"
#include <QAction>
#include <QFileInfo>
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

std::vector<ui::LessonTile::Entry> lessonEntries() {
    std::vector<ui::LessonTile::Entry> entries;
    for (const Lesson& lesson : builtInLessons())
        entries.push_back({lesson.name, ui::lessonText(lesson.title),
                           ui::lessonText(lesson.summary), lesson.isExercise()});
    return entries;
}

} // namespace

StartController::StartController(MainWindow& window)
    : PageController(window.session()), m_window(window), m_player(window.lessons()),
      m_page(new ui::StartPage(lessonEntries(), offers())) {
    for (const QString& name : progressFile().value("finished").toStringList())
        m_page->markFinished(name);
    connect(&m_player, &LessonPlayer::finished, this, [this](const QString& name) {
        m_page->markFinished(name);
        QSettings progress = progressFile();
        const QStringList finished = progress.value("finished").toStringList();
        if (name.isEmpty() || finished.contains(name)) return;
        progress.setValue("format", 1);
        progress.setValue("finished", finished + QStringList{name});
    });
    connect(m_page, &ui::StartPage::lessonChosen, this, &StartController::startLesson);
    connect(&window.files(), &FileMenu::recentChanged, this, &StartController::offerRecentWork);
    offerRecentWork();
}

ui::StartPage::Offers StartController::offers() {
    const auto ofMenu = [this](const char* name, const QString& text) {
        return ui::StartPage::Offer{
            name, text, [this, name] { m_window.findChild<QAction*>(name)->trigger(); }};
    };
    ui::StartPage::Offers all{
        .beginnings = {ofMenu("openCudaProgram", tr("Open a program…")),
                       ofMenu("startKernel", tr("New kernel")),
                       ofMenu("tutorial", tr("Ten-minute tutorial"))},
        .teaching = {{"openLesson", tr("Open a lesson file…"),
                      [this] {
                          ui::askForFile(*m_page, {tr("Open a lesson"), tr("Lessons (*.json)")},
                                         [this](const QString& path) { startLesson(path); });
                      }},
                     ofMenu("makeLesson", tr("Make a lesson…"))}};
    for (const auto& [name, title] : ProgramFiles::examples())
        all.examples.push_back({"example-" + name, title, [this, example = name.toStdString()] {
                                    m_window.openPage("program", {{"example", example}});
                                }});
    return all;
}

void StartController::offerRecentWork() {
    constexpr qsizetype mostFiles = 4;
    std::vector<ui::StartPage::Offer> recent;
    if (const QString page = m_window.files().resumedPage(); !page.isEmpty())
        recent.push_back(
            {"resume", tr("Go on where you left off"), [this, page] { m_window.showPage(page); }});
    for (const QString& path : FileMenu::recentFiles().mid(0, mostFiles))
        recent.push_back({"recent", QFileInfo(path).fileName(),
                          [this, path] { m_window.files().open(path); }, path});
    m_page->showRecent(recent);
}

void StartController::startLesson(const QString& nameOrPath) {
    m_page->setProblem({});
    m_reader.start(
        [this, nameOrPath](const Worker::Job& job) {
            job.deliver([this, lesson = readLesson(nameOrPath)] { m_player.start(lesson); });
        },
        [this](const Error& error) { m_page->setProblem(ui::toText(error.message())); });
}

Settings StartController::settings() const {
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

void StartController::open(const Settings& settings) {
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
