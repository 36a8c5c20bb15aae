#include "app/gui/program/ProgramFiles.h"

#include "app/formats/SourceFile.h"
#include "app/formats/Utf8.h"
#include "app/gui/Warning.h"
#include "ui/pages/program/CodePanel.h"
#include "ui/pages/program/ProgramBar.h"
#include "ui/pages/program/ProgramPage.h"
#include "ui/widgets/FileDialog.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QStandardPaths>

namespace ww::app {
namespace {

QString programFilter() {
    return ProgramFiles::tr("CUDA and C++ (%1);;All files (*)").arg(sourcePatterns().join(' '));
}

ProgramText textOfDraft(const UserKernel& draft) {
    ProgramText program{.main = text(draft.fileName), .folder = text(draft.includeFolder)};
    program.files[program.main] = {text(draft.source), true};
    for (const auto& [name, source] : draft.headers)
        program.files[text(name)] = {text(source), true};
    return program;
}

} // namespace

ProgramFiles::ProgramFiles(ProgramText& text, ui::ProgramPage& page, QObject* parent)
    : QObject(parent), m_text(text), m_page(page),
      m_drafts(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
               "/warpwalk/program-drafts") {
    fillMenus();
    m_draftDue.setSingleShot(true);
    m_draftDue.setInterval(std::chrono::milliseconds(400));
    connect(&m_draftDue, &QTimer::timeout, this, [this] {
        m_draftWriter.start(
            [this, unsaved = draft()](const Worker::Job& job) {
                const std::scoped_lock lock(m_draftsInUse);
                job.progress.check(); // writeDraft() may have overtaken it
                m_drafts.keep(unsaved);
            },
            [this](const Error&) {
                m_page.bar().showVerdict(tr("Your edits have no backup, so save them yourself."),
                                         ui::Look::Bad);
            });
    });
    connect(&page.code(), &ui::CodePanel::edited, this,
            [this](const QString& name, const QString& source) {
                m_text.files[name].text = source;
                if (!std::exchange(m_text.files[name].edited, true)) showWhatIsEdited();
                if (!m_draftDue.isActive()) m_draftDue.start();
                emit edited();
            });
    connect(&page.code(), &ui::CodePanel::turned, this, [this](const QString& name) {
        if (m_text.files.contains(name) && definesMain(m_text.files[name].text)) m_text.main = name;
    });
    connect(&page.bar(), &ui::ProgramBar::saveRequested, this, &ProgramFiles::save);
    connect(&page.bar().arguments(), &QLineEdit::textChanged, this,
            [this](const QString& words) { m_text.arguments = words; });
    QPlainTextEdit* input = &page.reports().input();
    connect(input, &QPlainTextEdit::textChanged, this,
            [this, input] { m_text.input = input->toPlainText(); });
}

ProgramFiles::~ProgramFiles() {
    try {
        writeDraft();
    } catch (const Error& error) {
        qWarning("%s", error.what());
    }
}

QList<std::pair<QString, QString>> ProgramFiles::examples() {
    return {{"vector_add", tr("Vector add, with a first mistake")},
            {"transpose", tr("Transpose")},
            {"tiled_product", tr("Tiled matrix product")},
            {"convolution", tr("Convolution")},
            {"histogram", tr("Histogram")},
            {"scan", tr("Scan")}};
}

ProgramText ProgramFiles::example(const QString& name) {
    const QString file = name + ".cu";
    return {{{file, {readSourceFile(":/examples/" + file)}}}, file};
}

void ProgramFiles::askForFile() {
    ui::askForFile(m_page, {tr("Open a program"), programFilter()},
                   [this](const QString& path) { open({path}); });
}

void ProgramFiles::fillMenus() {
    QMenu& menu = m_page.bar().openMenu();
    m_page.addAction(
        menu.addAction(tr("A file…"), QKeySequence::Open, this, &ProgramFiles::askForFile));
    menu.addAction(tr("A folder…"), this, [this] {
        auto* dialog = new QFileDialog(&m_page, tr("Open a program's folder"), m_text.folder);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::Directory);
        connect(dialog, &QFileDialog::fileSelected, this,
                [this](const QString& path) { open({path}); });
        dialog->open();
    });
    menu.addAction(tr("What is on the clipboard"), this,
                   [this] {
                       attempt(m_page, [this] {
                           const QString source = QGuiApplication::clipboard()->text();
                           requireWithinLimit(source.size(), limits::sourceBytes,
                                              tr("The clipboard").toStdString());
                           replace({{{"program.cu", {source, true}}}, "program.cu"});
                       });
                   })
        ->setObjectName("paste");
    m_restore = menu.addAction({}, this, [this] {
        const Drafts::Left left = *m_offered;
        attempt(m_page, [&] {
            replace(textOfDraft(left.kernel));
            Drafts::discard(left.path);
        });
    });
    m_restore->setObjectName("restoreDraft");
    m_discard = menu.addAction(tr("Discard that draft"), this,
                               [this] { Drafts::discard(m_offered->path); });
    connect(&menu, &QMenu::aboutToShow, this, &ProgramFiles::offerDraft);
    for (QAction* action : {m_restore, m_discard}) action->setVisible(false);

    for (const auto& [name, title] : examples())
        m_page.bar()
            .examplesMenu()
            .addAction(title, this,
                       [this, file = name] { attempt(m_page, [&] { replace(example(file)); }); })
            ->setObjectName(name);
}

void ProgramFiles::offerDraft() {
    const std::scoped_lock lock(m_draftsInUse);
    m_offered = m_drafts.latestLeft();
    if (m_offered)
        m_restore->setText(
            tr("The unsaved draft of %1").arg(text(m_offered->kernel.fileName).replace('&', "&&")));
    for (QAction* action : {m_restore, m_discard}) action->setVisible(m_offered.has_value());
}

UserKernel ProgramFiles::asKernel(const QString& main) const {
    UserKernel all{main.toStdString(), m_text.folder.toStdString(),
                   m_text.files.at(main).text.toStdString()};
    for (const auto& [name, file] : m_text.files)
        if (name != main) all.headers[name.toStdString()] = file.text.toStdString();
    return all;
}

std::optional<UserKernel> ProgramFiles::draft() const {
    return m_text.edited() ? std::optional(asKernel(m_text.main)) : std::nullopt;
}

void ProgramFiles::writeDraft() {
    m_draftDue.stop();
    m_draftWriter.cancel();
    const std::scoped_lock lock(m_draftsInUse);
    m_drafts.keep(draft());
}

void ProgramFiles::replace(ProgramText text) {
    writeDraft();
    m_drafts.release();
    m_text = std::move(text);
    // The last state brings back a text whose draft is there already.
    const std::optional<Drafts::Left> left = m_text.edited() ? m_drafts.latestLeft() : std::nullopt;
    if (!left || left->kernel != draft() || !m_drafts.adopt(left->path)) writeDraft();
    m_page.code().showFiles({});
    show();
    m_page.code().turnTo(m_text.main);
    m_page.bar().arguments().setText(QString(m_text.arguments));
    m_page.reports().input().setPlainText(QString(m_text.input));
    emit replaced();
}

void ProgramFiles::open(const QStringList& paths) {
    m_reader.start(
        [this, paths](const Worker::Job& job) {
            job.deliver([this, read = ProgramText::open(paths)] {
                attempt(m_page, [&] { replace(read); });
            });
        },
        [this](const Error& error) { warn(m_page, error); });
}

void ProgramFiles::reread() {
    m_text.reread();
    show();
}

void ProgramFiles::show() {
    std::map<QString, QString> texts;
    for (const auto& [name, file] : m_text.files) texts[name] = file.text;
    m_page.code().showFiles(texts);
    showWhatIsEdited();
}

void ProgramFiles::showWhatIsEdited() {
    QStringList names;
    for (const auto& [name, file] : m_text.files)
        if (file.edited) names << name;
    m_page.code().markEdited(names);
}

void ProgramFiles::save() {
    for (const auto& [name, file] : std::map(m_text.files)) {
        const QString path = QDir(m_text.folder).filePath(name);
        const bool isNew = m_text.folder.isEmpty() ? name == m_text.main : !QFile::exists(path);
        if (m_text.folder.isEmpty() && !isNew)
            continue; // the main file comes first, and gives the folder
        if (!isNew && !file.edited) continue;
        // The dialog asks before it replaces what something else has written meanwhile.
        if (m_text.folder.isEmpty() || (!isNew && file.fileTime != QFileInfo(path).lastModified()))
            return saveAs(name);
        attempt(m_page, [&, saved = name] { saveTo(saved, path); });
    }
}

void ProgramFiles::saveAs(const QString& name) {
    ui::askForFile(m_page,
                   {tr("Save %1").arg(name), programFilter(), QDir(m_text.folder).filePath(name)},
                   [this, name](const QString& path) {
                       if (!m_text.files.contains(name))
                           return; // another program was opened meanwhile
                       attempt(m_page, [&] {
                           const bool isFirst = m_text.folder.isEmpty();
                           saveTo(name, path);
                           if (!isFirst) return;
                           for (auto& [other, file] : m_text.files)
                               file.edited = file.edited || other != m_text.main;
                           save();
                       });
                   });
}

void ProgramFiles::saveTo(const QString& name, const QString& path) {
    const QFileInfo written(path);
    QDir().mkpath(written.path());
    writeSourceFile(path, m_text.files[name].text);
    if (m_text.folder.isEmpty()) m_text.folder = written.absolutePath();
    const QString now = QDir(m_text.folder).relativeFilePath(path);
    if (now.startsWith("..")) return; // a copy elsewhere: the program's own file is as it was
    m_text.files[now] = {m_text.files[name].text, false, QFileInfo(path).lastModified()};
    if (now != name) {
        m_text.files.erase(name);
        if (m_text.main == name) m_text.main = now;
        emit edited();
    }
    show();
    writeDraft();
}

} // namespace ww::app
