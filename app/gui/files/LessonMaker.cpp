#include "app/gui/files/LessonMaker.h"

#include "app/formats/Json.h"
#include "app/formats/SourceFile.h"
#include "app/formats/Utf8.h"
#include "app/formats/WriteFile.h"
#include "app/gui/LessonPlayer.h"
#include "app/gui/MainWindow.h"
#include "app/gui/Warning.h"
#include "ui/pages/lessons/LessonForm.h"
#include "ui/widgets/FileDialog.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/Text.h"

#include <QDir>
#include <QJsonDocument>

namespace ww::app {

LessonMaker::LessonMaker(MainWindow& window, QObject* parent) : QObject(parent), m_window(window) {}

void LessonMaker::askForNew() {
    ui::askForFile(
        m_window, {tr("Where to keep the new lesson"), tr("Lessons (*.json)"), "lesson.json"},
        [this](const QString& path) {
            edit(path, {{"format", lessonFormat}, {"title", QFileInfo(path).completeBaseName()}});
        });
}

void LessonMaker::askForExisting() {
    ui::askForFile(m_window, {tr("Change a lesson"), tr("Lessons (*.json)")},
                   [this](const QString& path) {
                       attempt(m_window, [&] {
                           // One that is half made must open, but no other kind of file may be
                           // written over.
                           const QJsonObject lesson =
                               parseJson(readTextFile(path, maxLessonBytes).toUtf8()).object;
                           if (lesson["format"] != lessonFormat || !lesson["stops"].isArray())
                               readLesson(path);
                           edit(path, lesson);
                           try {
                               readLesson(path);
                           } catch (const Error& fault) {
                               showFault(fault);
                           }
                       });
                   });
}

void LessonMaker::edit(const QString& path, const QJsonObject& lesson) {
    delete m_form;
    m_path = QFileInfo(path).absoluteFilePath();
    m_form = new ui::LessonForm(lesson, m_window);
    m_form->setAttribute(Qt::WA_DeleteOnClose);
    m_form->showStatus(
        tr("Set up a view in the main window, then add it here. Every change is saved."), false);
    connect(m_form, &ui::LessonForm::changed, this, [this] { save(false); });
    connect(m_form, &ui::LessonForm::trialRequested, this, [this] { save(true); });
    connect(m_form, &ui::LessonForm::viewRequested, this, &LessonMaker::addView);
    connect(m_form, &ui::LessonForm::referenceRequested, this, &LessonMaker::askForReference);
    m_form->show();
}

void LessonMaker::addView() {
    if (m_window.pageName() == u"lessons")
        return m_form->showStatus(tr("Turn the main window to the page that the stop is to show."),
                                  true);
    const PageController& shown = m_window.current();
    const int step = shown.page().playhead().frame().step;
    Settings settings = shown.settings();
    const QString caption = shown.page().caption().simplified().left(400);
    QJsonObject stop{{"page", m_window.pageName()},
                     {"step", step},
                     {"say", caption.isEmpty() ? tr("Look at this.") : caption}};
    if (m_window.pageName() == u"reduction") {
        stop["with"] =
            settings.contains("show") ? text(settings["show"]).section(',', 0, 0) : "source";
        // An exercise is marked as the reduction that its kernel is now.
        if (const auto& report = m_window.session().report();
            report && report->request.op != Operation::None)
            settings["op"] = operationNames(report->request.op);
    }
    QJsonObject set;
    for (const auto& [name, value] : settings) set[text(name)] = text(value);
    stop["set"] = set;
    QStringList facts;
    for (const auto& [name, value] : shown.facts(step))
        facts << text(name) + " = " + QString::number(value);
    m_form->addStop(stop, facts);
}

void LessonMaker::askForReference() {
    ui::askForFile(
        *m_form, {tr("A right kernel"), tr("CUDA sources (*.cu)")}, [this](const QString& path) {
            attempt(*m_form, [&] {
                const QString source = readSourceFile(path);
                const QDir folder = QFileInfo(m_path).dir();
                QString name = QFileInfo(path).completeBaseName() + ".cu";
                while (folder.exists(name) && readSourceFile(folder.filePath(name)) != source)
                    name.prepend('_');
                if (!folder.exists(name)) writeFile(folder.filePath(name), source.toUtf8());
                m_form->setReference(name);
            });
        });
}

void LessonMaker::save(bool thenTry) {
    m_writer.start(
        [this, thenTry, writing = m_writing, path = m_path, json = m_form->lesson(),
         stop = m_form->currentStop()](const Worker::Job& job) {
            const std::scoped_lock lock(*writing);
            job.progress.check();
            writeFile(path, QJsonDocument(json).toJson());
            job.deliver([this, thenTry, stop, lesson = readLesson(path)] {
                if (m_form) m_form->showStatus(tr("Saved as %1.").arg(m_path), false);
                if (thenTry) m_window.lessons().start(lesson, stop);
            });
        },
        [this](const Error& error) { showFault(error); });
}

void LessonMaker::showFault(const Error& error) {
    if (m_form)
        m_form->showStatus(ui::toText(error.message()).remove(m_path + ": "), true);
    else
        warn(m_window, error);
}

} // namespace ww::app
