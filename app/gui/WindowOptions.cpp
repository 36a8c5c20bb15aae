#include "app/gui/WindowOptions.h"

#include "app/formats/RecordingFile.h"
#include "app/formats/RequestOptions.h"
#include "app/formats/RequestSettings.h"
#include "app/gui/MainWindow.h"

#include <QGuiApplication>
#include <QRegularExpression>
#include <QScreen>

#include <algorithm>
#include <iterator>

namespace ww::app {
namespace {

QSize sizeFrom(const QString& text) {
    constexpr QSize smallest(1024, 640);
    constexpr QSize largest(7680, 4320);
    const auto match = QRegularExpression("^(\\d+)x(\\d+)$").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.expandedTo(smallest).boundedTo(largest) != size)
        throw Error(Engine::tr("--size takes WIDTHxHEIGHT from 1024x640 to 7680x4320, not '%1'.")
                        .arg(text.toStdString()));
    return size;
}

QScreen* screenFrom(const QString& text) {
    QStringList known;
    for (QScreen* screen : QGuiApplication::screens()) {
        const QString number = QString::number(known.size() + 1);
        if (text == number || text == screen->name()) return screen;
        known << (number + ' ' + screen->name()).trimmed();
    }
    throw Error(Engine::tr("There is no display '%1'. The displays are: %2.")
                    .arg(text.toStdString())
                    .arg(known.join(", ").toStdString()));
}

int stepFrom(const QString& text) {
    bool isNumber = false;
    const int step = text.toInt(&isNumber);
    if (!isNumber || step < 0)
        throw Error(
            Engine::tr("--step takes a whole number from 0, not '%1'.").arg(text.toStdString()));
    return step;
}

/// The user counts stops from 1, and the result from 0.
int stopFrom(const QString& text, const Lesson& lesson) {
    const int number = text.toInt();
    if (number < 1 || number > std::ssize(lesson.stops))
        throw Error(Engine::tr("--stop takes a number from 1 to %1, not '%2'.")
                        .arg(lesson.stops.size())
                        .arg(text.toStdString()));
    return number - 1;
}

ui::Theme::Mode themeFrom(const std::string& name) {
    const auto mode = Names<ui::Theme::Mode, 2>{{"light", "dark"}}.find(name);
    if (!mode) throw Error(Engine::tr("--theme takes light or dark, not '%1'.").arg(name));
    return *mode;
}

/// What the options of `run` say, for both sides of the Compare page.
Settings sharedByBothSides(Request request, bool variantNamed) {
    request.user.reset();
    Settings shared = settingsOf(request);
    if (!variantNamed) shared.erase("variant");
    return shared;
}

/// The saved comparison, with those of these settings that the command line names.
Settings savedComparison(Settings saved, const Settings& shared, const QCommandLineParser& parser) {
    const auto isNamed = [&](const auto& setting) {
        // A side's own settings have a prefix.
        const QString name = QString::fromStdString(setting.first).section('.', -1);
        return parser.optionNames().contains(name == "numbers" ? "input" : name);
    };
    std::erase_if(saved, isNamed);
    std::ranges::copy_if(shared, std::inserter(saved, saved.end()), isNamed);
    return saved;
}

Settings pageSettingsFrom(const QCommandLineParser& parser, const WindowOptions& options) {
    Settings settings;
    for (const QString& setting : parser.values("set")) {
        if (!setting.contains('='))
            throw Error(Engine::tr("--set takes NAME=VALUE, not '%1'.").arg(setting.toStdString()));
        settings[setting.section('=', 0, 0).toStdString()] = setting.section('=', 1).toStdString();
    }
    if (options.page == "compare") {
        Settings shared = sharedByBothSides(options.request, parser.isSet("variant"));
        if (options.work && options.work->pages.contains("compare"))
            shared = savedComparison(options.work->pages.at("compare"), shared, parser);
        settings.merge(shared);
    }
    return settings;
}

void readWorkOption(const QStringList& files, WindowOptions& options) {
    if (files.isEmpty()) return;
    if (files.size() > 1 || files.front().endsWith(".cu"))
        throw Error(Engine::tr("'%1' is not an option. To open a kernel, use --source FILE.")
                        .arg(files.back().toStdString()));
    options.workFile = files.front();
    options.work = readWork(options.workFile);
}

Request savedRequest(const WindowOptions& options, const std::string& page,
                     const Request& defaults) try {
    const bool saved = options.work && options.work->pages.contains(page);
    if (!saved) return defaults;
    Settings settings = options.work->pages.at(page);
    for (const char* ofPage : {"explores", "show"}) settings.erase(ofPage);
    return requestOf(settings, defaults);
} catch (const Error& error) {
    throw Error(Engine::tr("%1 cannot be opened. %2")
                    .arg(options.workFile.toStdString())
                    .arg(error.message()));
}

void readProgramOptions(const QCommandLineParser& parser, WindowOptions& options) {
    if (parser.isSet("launch") && !parser.isSet("program"))
        throw Error(Engine::tr("--%1 needs --program.").arg("launch"));
    if (parser.isSet("program")) {
        options.page = "program";
        options.program = ProgramText::open({parser.value("program")});
    }
    if (parser.isSet("launch"))
        options.launch = parseCount(parser.value("launch").toStdString(), Field::None);
    if (options.page == "program" && options.figure && !options.launch)
        throw Error(
            Engine::tr("A program has no picture until it has run. Give --program and --launch."));
}

/// It says only how the window is to look.
bool asksForNothing(const QCommandLineParser& parser) {
    static const QStringList looks{"theme", "language", "size", "screen", "screenshot"};
    return std::ranges::all_of(parser.optionNames(),
                               [](const QString& name) { return looks.contains(name); });
}

void readExportOptions(const QCommandLineParser& parser, WindowOptions& options) {
    for (const char* name : {"card", "handout"})
        if (parser.isSet(name) && !parser.isSet("export"))
            throw Error(Engine::tr("--%1 needs --export.").arg(name));
    if (!parser.isSet("export")) return;
    options.figure = ExportOrder{parser.value("export"), parser.isSet("handout")};
    std::ignore = options.figure->format();
    options.panel = parser.value("card");
}

} // namespace

void WindowOptions::addTo(QCommandLineParser& parser) {
    addRequestOptions(parser);
    parser.addOptions({
        {"page", MainWindow::tr("The page to open on."), "name"},
        {"set", MainWindow::tr("Set one of that page's controls, such as scene=waves."),
         "name=value"},
        {"program", MainWindow::tr("Open a whole program, from its file or folder."), "path"},
        {"launch", MainWindow::tr("Run that program, and show this launch, counted from 0."), "k"},
        {"recording", MainWindow::tr("Show the times in a file made by 'warpwalk-cli record'."),
         "file.json"},
        {"step", MainWindow::tr("The step to show, counted from 0."), "k"},
        {"lesson", MainWindow::tr("Start a built-in lesson, or one from a file."), "name"},
        {"stop", MainWindow::tr("The stop of that lesson, counted from 1."), "k", "1"},
        {"theme", MainWindow::tr("light or dark."), "name", "light"},
        {"present", MainWindow::tr("Start in Present mode; with --size, in a window.")},
        {"screen", MainWindow::tr("The display to present on, by its number from 1 or its name."),
         "display"},
        {"language", MainWindow::tr("en or zh_CN. Default: the system's."), "name"},
        {"size", MainWindow::tr("The window's size in pixels."), "WxH"},
        {"screenshot", MainWindow::tr("Save the window once its run is done, and exit."),
         "file.png"},
        {"export",
         MainWindow::tr("Save the page's picture as .png, .svg or .pdf, its animation as .gif or "
                        ".mp4, its charts' data as .csv, or the lesson or run as .html, and exit."),
         "file"},
        {"card", MainWindow::tr("Export this panel alone: a part of its title, or its number."),
         "name"},
        {"handout", MainWindow::tr("Export all steps, into a .pdf file.")},
    });
    parser.addPositionalArgument("file", MainWindow::tr("Saved work to open."), "[file.warpwalk]");
}

WindowOptions WindowOptions::from(const QCommandLineParser& parser) {
    WindowOptions options;
    readExportOptions(parser, options);
    readWorkOption(parser.positionalArguments(), options);
    // A kernel of the user's starts from the same defaults as on the command line.
    const Request opening = parser.isSet("source") ? Request{} : Session::openingRequest();
    options.request = requestFrom(parser, savedRequest(options, "reduction", opening));
    options.page = parser.isSet("page")     ? parser.value("page")
                   : options.work           ? QString::fromStdString(options.work->page)
                   : asksForNothing(parser) ? "lessons"
                                            : "reduction";
    readProgramOptions(parser, options);
    if (options.page == "explore")
        options.sweep = sweepSettingsOf(
            requestFrom(parser, savedRequest(options, "explore", sweepRequest({}))));
    options.settings = pageSettingsFrom(parser, options);
    if (parser.isSet("recording")) options.recording = readRecording(parser.value("recording"));
    options.screenshot = parser.value("screenshot");
    options.present = parser.isSet("present");
    if (parser.isSet("screen")) options.screen = screenFrom(parser.value("screen"));
    if (parser.isSet("size")) options.size = sizeFrom(parser.value("size"));
    if (parser.isSet("step")) options.step = stepFrom(parser.value("step"));
    if (options.step && options.work) options.work->step = *options.step;
    if (parser.isSet("lesson")) {
        options.lesson = readLesson(parser.value("lesson"));
        options.stop = stopFrom(parser.value("stop"), *options.lesson);
        if (options.step)
            options.lesson->stops[options.stop].step = *std::exchange(options.step, {});
    }
    if (parser.isSet("theme")) options.theme = themeFrom(parser.value("theme").toStdString());
    return options;
}

} // namespace ww::app
