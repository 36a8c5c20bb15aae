#include "app/formats/TextFile.h"
#include "app/gui/Appearance.h"
#include "app/gui/GpuController.h"
#include "app/gui/Language.h"
#include "app/gui/LessonPlayer.h"
#include "app/gui/MainWindow.h"
#include "app/gui/Presenter.h"
#include "app/gui/WindowOptions.h"
#include "app/gui/files/FileMenu.h"
#include "app/gui/pages/ExploreController.h"
#include "app/gui/pages/ReductionController.h"
#include "app/gui/program/ProgramController.h"
#include "ui/export/Figure.h"
#include "ui/pages/reduction/DetailsBar.h"
#include "ui/views/source/SourcePanel.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/Text.h"

#include <QApplication>
#include <QDir>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QThreadPool>

#include <iostream>
#include <span>

#ifdef Q_OS_WIN
#include "app/windows/CompilerOffer.h"
#endif

namespace {

using namespace ww;
using app::MainWindow;

constexpr int badInput = 2;
constexpr int noGpu = 3;

int complain(const Error& error) {
    std::cerr << "warpwalk: " << ui::toText(error.message()).toStdString() << '\n';
    return error.kind() == Error::Kind::NoGpu ? noGpu : badInput;
}

void showStep(MainWindow& window, int step) {
    ui::Playhead& playhead = window.current().page().playhead();
    playhead.showStep(step);
    if (step >= playhead.steps())
        throw Error(Engine::tr("There is no step %1: this picture has %2, counted from 0.")
                        .arg(step)
                        .arg(playhead.steps()));
}

void awaitEveryJob(const MainWindow& window) {
    while (window.busy()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    // Layouts settle from the inside out, one level a pass.
    for (int pass = 0; pass < 8; ++pass) QApplication::processEvents();
}

void takeScreenshot(MainWindow& window, const QString& path) {
    app::requireNoInput(path);
    if (!window.grab().save(path))
        throw Error(Engine::tr("Cannot write the picture to '%1'. Its folder must exist, and its "
                               "name should end in .png.")
                        .arg(path.toStdString()));
}

int exportFigure(MainWindow& window, const app::WindowOptions& options) {
    int status = 0;
    app::Exporter exporter;
    QObject::connect(&exporter, &app::Exporter::failed,
                     [&](const Error& error) { status = complain(error); });
    ui::Page& page = window.current().page();
    exporter.start(*options.figure, page,
                   options.panel.isEmpty() ? nullptr : ui::Figure::findPanel(page, options.panel));
    while (exporter.busy()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return status;
}

/// A run that was refused gets its screenshot but no figure, and sets the exit status.
int writeFiles(MainWindow& window, const app::WindowOptions& options, const int& status) {
    window.reduction().page().source().withholdOffers();
    awaitEveryJob(window);
    if (!options.screenshot.isEmpty()) takeScreenshot(window, options.screenshot);
    return status == 0 && options.figure ? exportFigure(window, options) : status;
}

int interact(MainWindow& window, const app::WindowOptions& options) {
    if (options.work) window.files().rememberFile();
    if (QApplication::arguments().size() == 1) window.files().resume();
#ifdef Q_OS_WIN
    // A shortcut starts it in its own folder, which is where file dialogs would open.
    if (QApplication::arguments().size() == 1 &&
        QApplication::applicationDirPath().startsWith(QDir::currentPath()))
        QDir::setCurrent(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
#endif
    const int status = QApplication::exec();
    try {
        window.files().keeper().keepLastState();
    } catch (const Error& error) {
        complain(error);
    }
    return status;
}

QSettings preferences() { return QSettings("warpwalk", "warpwalk"); }

int run(const app::WindowOptions& options) {
    const QSize screen = QApplication::primaryScreen()->availableSize();
    const QSize size = options.size.value_or(
        options.batch() ? QSize(1920, 1080) : (screen * 0.92).boundedTo({2560, 1440}));
    // A picture that a script asks for is the same for every user.
    using Looks = app::Appearance::Choice;
    const Looks looks = options.batch() ? Looks() : Looks::from(preferences());
    ui::applyTheme(options.theme.value_or(looks.mode), MainWindow::scaleFor(size));

    int status = 0;
    MainWindow window;
#ifdef Q_OS_WIN
    new app::CompilerOffer(window);
#endif
    if (options.work) window.files().adopt(*options.work, options.workFile);
    const auto once = Qt::SingleShotConnection;
    const app::PageController* first = &window.controller(options.page);
    const auto failWith = [&](const app::PageController* page) {
        if (!options.batch()) return;
        QObject::connect(
            page, &app::PageController::failed, &window,
            [&](const Error& error) { status = complain(error); }, once);
    };
    failWith(first);
    QObject::connect(
        first, &app::PageController::pictureShown, &window,
        [&] {
            try {
                if (options.step) showStep(window, *options.step);
            } catch (const Error& error) {
                status = complain(error);
            }
        },
        once);
    if (options.page == "explore") window.explore().setSettings(options.sweep);
    if (options.page == "explore" && options.request.user && !options.work)
        window.explore().exploreOwnKernel(true);
    if (options.recording) window.explore().useRecording(*options.recording);
    window.openRequest(options.request);
    if (options.program) {
        Settings settings = options.settings;
        if (options.launch) settings["launch"] = std::to_string(*options.launch);
        window.setUpPage("program", {});
        window.program().open(*options.program, settings);
        if (options.launch) window.program().start(options.launch);
    } else if (!options.settings.empty()) {
        Settings settings = options.settings;
        if (!settings.contains("scene") && options.page != "compare")
            settings.merge(first->settings());
        window.openPage(options.page, settings);
    }
    // What is exported need not have been asked for on screen.
    if (ui::DetailsBar& details = window.reduction().page().details();
        !options.panel.isEmpty() ||
        (options.figure && options.figure->format() == app::ExportOrder::Format::Csv))
        details.setNames(details.names() + ',' + ui::DetailsBar::allPanels);
    window.showPage(options.page);
    if (options.lesson) window.lessons().start(*options.lesson, options.stop);
    if (&window.current() != first) failWith(&window.current());
    window.resize(size);
    window.appearance().setZoom(looks.zoom);
    QThreadPool writer; // settings wait for the disk; one thread keeps them in order
    writer.setMaxThreadCount(1);
    QObject::connect(&window.appearance(), &app::Appearance::chosen, &writer,
                     [&writer](const Looks& chosen) {
                         writer.start([chosen] {
                             QSettings settings = preferences();
                             chosen.writeTo(settings);
                         });
                     });
    window.show();
    window.presenter().chooseScreen(options.screen);
    using enum app::Presenter::Room;
    if (options.present)
        window.presenter().start(options.size || options.batch() ? Window : Screen);
    window.activateWindow();
    return options.batch() ? writeFiles(window, options, status) : interact(window, options);
}

} // namespace

int main(int argc, char** argv) {
    for (const std::string_view word : std::span(argv, argc)) // these need no display
        if (word == "--help" || word == "-h" || word == "--version" || word == "-v")
            qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setApplicationName("warpwalk");
    QApplication::setApplicationVersion(WARPWALK_VERSION);
    QApplication::setDesktopFileName("warpwalk");
    app::GpuController::restoreCommand();
    app::useLanguage();
    QCommandLineParser parser;
    parser.setApplicationDescription(
        MainWindow::tr("Shows what a CUDA kernel does, warp by warp."));
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    app::WindowOptions::addTo(parser);
    try {
        if (!parser.parse(QApplication::arguments()))
            throw Error(Message::verbatim(parser.errorText().toStdString()));
        if (parser.isSet("language")) app::useLanguage(parser.value("language"));
        if (parser.isSet(help)) parser.showHelp();
        if (parser.isSet(version)) parser.showVersion();
        return run(app::WindowOptions::from(parser));
    } catch (const Error& error) {
        return complain(error);
    }
}
