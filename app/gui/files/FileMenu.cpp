#include "app/gui/files/FileMenu.h"
#include "app/formats/TextFile.h"

#include "app/formats/RequestSettings.h"
#include "app/gui/MainWindow.h"
#include "app/gui/Warning.h"
#include "app/gui/files/LessonMaker.h"
#include "app/gui/pages/ReductionController.h"
#include "app/gui/program/ProgramController.h"
#include "app/process/GpuRunner.h"
#include "ui/export/Figure.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/FileDialog.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/Panel.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QPointer>
#include <QProgressBar>
#include <QProgressDialog>
#include <QSettings>
#include <QShortcut>
#include <QToolButton>

namespace ww::app {
namespace {

constexpr qsizetype maxRecentFiles = 10;
constexpr const char* recentKey = "recent";

QSettings fileSettings() {
    return {QSettings::IniFormat, QSettings::UserScope, "warpwalk", "files"};
}

/// A menu would take an ampersand for a mnemonic, and a tab for the start of a shortcut.
QString menuText(const QString& text) { return text.simplified().replace(u'&', "&&"); }

QStringList pictureFilters() {
    return {FileMenu::tr("PNG picture (*.png)"), FileMenu::tr("SVG drawing (*.svg)"),
            FileMenu::tr("PDF drawing (*.pdf)")};
}

QStringList workFilters() { return {FileMenu::tr("Saved work (*.warpwalk)")}; }

Error cannotOpen(const QString& path, const Error& cause) {
    return Error(
        Engine::tr("%1 cannot be opened. %2").arg(path.toStdString()).arg(cause.message()));
}

/// While these live, the pages need not read their numbers again; see NumberList.h.
std::vector<Input> numbersIn(const SavedWork& work, const QString& path) try {
    std::vector<Input> all;
    for (const auto& [page, settings] : work.pages)
        for (const auto& [name, value] : settings)
            if (name.ends_with("numbers")) all.push_back(requestOf({{"numbers", value}}, {}).input);
    return all;
} catch (const Error& error) {
    throw cannotOpen(path, error);
}

} // namespace

FileMenu::FileMenu(MainWindow& window, QObject* parent)
    : QObject(parent), m_window(window), m_buttons(new QWidget),
      m_measure(ui::linkButton("measureHere", tr("Run on this GPU"),
                               tr("Nothing of the opened file has run on this GPU. Run its kernels "
                                  "here, and show their times in place of the saved ones."))),
      m_menu(new QMenu(m_buttons)), m_keeper(window, this) {
    QToolButton* button =
        ui::linkButton("fileMenu", tr("File"), tr("Saved work and figures (Alt+F)"));
    button->setMenu(m_menu);
    button->setPopupMode(QToolButton::InstantPopup);
    connect(new QShortcut(Qt::ALT | Qt::Key_F, button), &QShortcut::activated, button,
            &QToolButton::showMenu);
    auto* row = new QHBoxLayout(m_buttons);
    row->setContentsMargins({});
    row->addWidget(m_measure);
    row->addWidget(button);
    m_measure->hide();
    connect(m_measure, &QToolButton::clicked, this, [this] {
        m_measure->hide();
        attempt(m_window, [this] { m_keeper.measureAfresh(); });
    });

    addWorkActions();
    m_menu->addSeparator();
    auto* maker = new LessonMaker(window, this);
    addAction("makeLesson", tr("Make a &lesson…"), {}, [maker] { maker->askForNew(); });
    addAction("changeLesson", tr("Chan&ge a lesson…"), {}, [maker] { maker->askForExisting(); });
    m_menu->addSeparator();
    addFigureActions();
    connect(m_menu, &QMenu::aboutToShow, this, &FileMenu::refresh);
    connect(&m_exporter, &Exporter::failed, this,
            [this](const Error& error) { warn(m_window, error); });
}

QAction* FileMenu::addAction(const char* name, const QString& text, const QKeySequence& keys,
                             const std::function<void()>& action) {
    QAction* added = m_menu->addAction(text, keys, this, action);
    added->setObjectName(name);
    m_window.addAction(added);
    return added;
}

/// Ctrl+O and Ctrl+S are the source panel's, for .cu files.
void FileMenu::addWorkActions() {
    addAction("openCudaProgram", tr("Open a CUDA &program…"), {}, [this] {
        m_window.showPage("program");
        m_window.program().files().askForFile();
    });
    addAction("startKernel", tr("New &kernel"), QKeySequence::New,
              [this] { m_window.startKernel(); });
    m_menu->addSeparator();
    addAction("openWork", tr("&Open work…"), Qt::CTRL | Qt::ALT | Qt::Key_O, [this] {
        askForFile(tr("Open work"), workFilters(), {}, [this](const QString& path) { open(path); });
    });
    m_recent = m_menu->addMenu(tr("&Recent work"));
    m_recent->setObjectName("recentWork");
    addAction("saveWork", tr("&Save work"), Qt::CTRL | Qt::ALT | Qt::Key_S, [this] {
        // The dialog asks before it replaces what something else has written meanwhile.
        if (m_path.isEmpty() || QFileInfo(m_path).lastModified() != m_fileTime)
            saveAs();
        else
            saveTo(m_path);
    });
    addAction("saveWorkAs", tr("Save work &as…"), {}, [this] { saveAs(); });
}

void FileMenu::addFigureActions() {
    addAction("exportPicture", tr("&Export the picture…"), Qt::CTRL | Qt::Key_E,
              [this] { askForFigure(pictureFilters(), false); });
    m_exportPanel = m_menu->addMenu(tr("Export one pa&nel"));
    m_needSteps << addAction("exportHandout", tr("Export all steps as a &handout…"), {},
                             [this] { askForFigure({tr("PDF handout (*.pdf)")}, true); });
    m_needSteps << addAction("exportAnimation", tr("Export the ani&mation…"), {}, [this] {
        askForFigure({tr("GIF animation (*.gif)"), tr("MP4 video (*.mp4)")}, false);
    });
    addAction("exportWebPage", tr("Export the lesson or run as a &web page…"), {},
              [this] { askForFigure({tr("Web page (*.html)")}, false); });
    m_exportData = m_menu->addMenu(tr("Export a chart's da&ta"));
    m_menu->addSeparator();
    addAction("copyPicture", tr("&Copy the picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
              [this] { copyFigure(nullptr); });
    m_copyPanel = m_menu->addMenu(tr("Co&py one panel"));
}

void FileMenu::refresh() {
    const std::array lists{m_recent, m_exportPanel, m_copyPanel, m_exportData};
    for (QMenu* list : lists) list->clear();
    for (const QString& path : recentFiles())
        m_recent->addAction(menuText(path), this, [this, path] { open(path); });
    ui::Page& page = m_window.current().page();
    for (ui::Panel* panel : ui::Figure::panelsOf(page)) {
        const QString title = menuText(panel->title());
        // With the panel as their context, these end with it.
        m_exportPanel->addAction(tr("%1…").arg(title), panel,
                                 [this, panel] { askForFigure(pictureFilters(), false, panel); });
        m_copyPanel->addAction(title, panel, [this, panel] { copyFigure(panel); });
        if (!ui::Figure(page, panel).table().columns.isEmpty())
            m_exportData->addAction(tr("%1…").arg(title), panel, [this, panel] {
                askForFigure({tr("CSV table (*.csv)")}, false, panel);
            });
    }
    for (QMenu* list : lists) list->setEnabled(!list->isEmpty());
    for (QAction* action : m_needSteps) action->setEnabled(page.playhead().steps() > 0);
}

void FileMenu::open(const QString& path) {
    m_reader.start(
        [this, path](const Worker::Job& job) {
            const auto work = std::make_shared<SavedWork>(readWork(path));
            job.deliver([this, path, work, readAhead = numbersIn(*work, path)] {
                attempt(m_window, [&] {
                    adopt(std::move(*work), path);
                    rememberFile();
                });
            });
        },
        [this](const Error& error) { warn(m_window, error); });
}

void FileMenu::adopt(SavedWork work, const QString& path) {
    const QDateTime modified = work.fileTime;
    try {
        m_keeper.show(std::move(work));
    } catch (const Error& error) {
        throw cannotOpen(path, error);
    }
    setFile(path, modified);
    offerMeasuring();
}

void FileMenu::resume() {
    attempt(m_window, [this] { m_keeper.restoreLastState(); });
    if (m_window.pageName() != u"lessons") m_resumedPage = m_window.pageName();
    m_window.showPage("lessons");
    emit recentChanged();
    const Measurements opened = m_window.runner().measurements().contents().opened;
    const auto& kernel = m_window.session().request().user;
    if (!opened.runs.empty() || !opened.readings.empty() || opened.sweeps ||
        (kernel && kernel->untrusted))
        offerMeasuring();
}

void FileMenu::offerMeasuring() {
    m_gpuSearch.start(
        [this](const Worker::Job& job) {
            job.deliver([this, present = gpuStatus(job.progress).device.has_value()] {
                m_measure->setVisible(present);
            });
        },
        [this](const Error& error) { warn(m_window, error); });
}

void FileMenu::saveAs() {
    askForFile(tr("Save work"), workFilters(), m_path.isEmpty() ? m_window.pageName() : m_path,
               [this](const QString& path) { saveTo(path); });
}

void FileMenu::saveTo(const QString& path) {
    m_saver.start(
        [this, path, sameFile = path == m_path,
         work = m_keeper.gather()](const Worker::Job& job) mutable {
            work.packHeaders();
            if (!path.endsWith(".warpwalk", Qt::CaseInsensitive) && !sameFile) requireNoInput(path);
            writeWork(work, path);
            job.deliver([this, path, modified = QFileInfo(path).lastModified()] {
                setFile(path, modified);
                rememberFile();
            });
        },
        [this](const Error& error) { warn(m_window, error); });
}

void FileMenu::setFile(const QString& path, const QDateTime& modified) {
    const QFileInfo file(path);
    m_fileTime = modified;
    m_path = file.absoluteFilePath();
    m_folder = file.absolutePath();
    m_window.setWindowTitle(tr("%1 – Warpwalk").arg(file.fileName()));
}

QStringList FileMenu::recentFiles() { return fileSettings().value(recentKey).toStringList(); }

void FileMenu::rememberFile() {
    QSettings settings = fileSettings();
    QStringList recent = settings.value(recentKey).toStringList();
    recent.removeAll(m_path);
    recent.prepend(m_path);
    settings.setValue(recentKey, recent.mid(0, maxRecentFiles));
    emit recentChanged();
}

void FileMenu::askForFigure(const QStringList& filters, bool handout, ui::Panel* panel) {
    askForFile(
        tr("Export"), filters, m_window.pageName(),
        [this, handout, whole = panel == nullptr, kept = QPointer(panel)](const QString& path) {
            if (whole || kept) exportFigure({path, handout}, kept);
        });
}

void FileMenu::exportFigure(const ExportOrder& order, ui::Panel* panel) {
    attempt(m_window, [&] {
        m_exporter.start(order, m_window.current().page(), panel);
        // Modal, so that the page stays as it is until the last frame.
        auto* dialog = new QProgressDialog(&m_window);
        dialog->setObjectName("exportProgress");
        dialog->setWindowTitle(tr("Export"));
        dialog->setLabel(ui::plainLabel(tr("Writing %1…").arg(QFileInfo(order.path).fileName())));
        dialog->setCancelButtonText(tr("Cancel"));
        // QProgressDialog::setValue would run the event loop from inside the exporter.
        auto* bar = new QProgressBar;
        bar->setTextVisible(false);
        dialog->setBar(bar);
        connect(&m_exporter, &Exporter::progressed, bar,
                [bar](double fraction) { bar->setValue(qRound(fraction * bar->maximum())); });
        connect(dialog, &QProgressDialog::canceled, &m_exporter, &Exporter::cancel);
        connect(dialog, &QProgressDialog::canceled, dialog, &QObject::deleteLater);
        connect(dialog, &QDialog::rejected, dialog, &QProgressDialog::canceled);
        connect(&m_exporter, &Exporter::finished, dialog, &QObject::deleteLater);
        connect(&m_exporter, &Exporter::failed, dialog, &QObject::deleteLater);
        dialog->setWindowModality(Qt::WindowModal);
        dialog->setMinimumWidth(ui::theme().px(340));
        dialog->show();
    });
}

void FileMenu::copyFigure(ui::Panel* panel) {
    attempt(m_window, [&] {
        const ui::Figure figure(m_window.current().page(), panel);
        figure.requireCurrent();
        QGuiApplication::clipboard()->setImage(figure.image(Exporter::enlargement));
    });
}

void FileMenu::askForFile(const QString& title, const QStringList& filters,
                          const QString& suggestion,
                          const std::function<void(const QString&)>& use) {
    ui::askForFile(m_window, {title, filters.join(";;"), suggestion, m_folder},
                   [this, use](const QString& path) {
                       m_folder = QFileInfo(path).absolutePath();
                       use(path);
                   });
}

} // namespace ww::app
