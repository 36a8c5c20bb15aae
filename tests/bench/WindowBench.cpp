// Times the real window. docs/measurements.md gives the method and the figures.

#include "cuda/reduction/Catalogue.h"
#include "cuda/topics/Mapping.h"
#include "tests/bench/Pulse.h"
#include "tests/bench/ScratchHome.h"
#include "tests/support/ProgramDriver.h"
#include "ui/views/source/CodeView.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <algorithm>
#include <cstdio>

namespace {

using namespace ww;
using app::ReductionController;
using test::WindowDriver;

constexpr QSize screen(1920, 1080);

double millisecondsOf(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

void printTimes(const char* name, const std::vector<double>& times) {
    std::printf("%s: median %.0f ms, worst %.0f ms of %zu (goal 100)\n", name, quantile(times, 0.5),
                quantile(times, 1), times.size());
}

double millisecondsToPaint(const std::function<void()>& change) {
    QElapsedTimer clock;
    clock.start();
    change();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    return millisecondsOf(clock);
}

void settle(const WindowDriver& user) {
    if (!QTest::qWaitFor([&] { return !user.window->busy(); }, 120'000) || !user.settle())
        qFatal("The run did not end.");
}

/// Returns once the next picture has been laid out and painted.
void awaitPicture(const WindowDriver& user) {
    QEventLoop loop;
    QObject::connect(&user.window->reduction(), &ReductionController::pictureShown, &loop,
                     &QEventLoop::quit);
    QObject::connect(&user.window->reduction(), &ReductionController::failed, &loop,
                     [](const Error& error) { qFatal("%s", error.what()); });
    loop.exec();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
}

/// The child's side: a line at the first picture, then its peak memory in KiB.
int openAndReport() {
    const WindowDriver user(screen, Backend::Auto);
    awaitPicture(user);
    std::puts("shown");
    std::fflush(stdout);
    settle(user);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%ld\n", usage.ru_maxrss);
    return 0;
}

void benchOpening() {
    constexpr int runs = 7;
    std::vector<double> times;
    double mebibytes = 0;
    for (int run = 0; run < runs; ++run) {
        const QTemporaryDir emptyCache;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CACHE_HOME", emptyCache.path());
        QProcess child;
        child.setProcessEnvironment(environment);
        QElapsedTimer clock;
        clock.start();
        child.start(QCoreApplication::applicationFilePath(), {"--open"});
        if (!child.waitForReadyRead()) qFatal("The window did not open.");
        times.push_back(millisecondsOf(clock));
        child.waitForFinished();
        child.readLine();
        mebibytes = std::max(mebibytes, child.readLine().toDouble() / 1024);
    }
    std::printf("first picture, empty cache: median %.0f ms, worst %.0f ms of %d (goal 1000)\n",
                quantile(times, 0.5), quantile(times, 1), runs);
    std::printf("peak memory at the opening example: %.0f MiB (goal 300)\n", mebibytes);
}

void benchChanges(const WindowDriver& user) {
    std::vector<double> times;
    for (const char* variant : {"divergent", "strided", "sequential", "shuffle"}) {
        user.chooseVariant(variant);
        settle(user);
        for (const std::uint64_t n : {256, 1024, 4096})
            for (const std::uint32_t threads : {32, 64, 256, 1024}) {
                QElapsedTimer clock;
                clock.start();
                user.window->openRequest(
                    {.variant = variant, .n = n, .block = Dim3{threads}, .backend = Backend::Sim});
                awaitPicture(user);
                times.push_back(millisecondsOf(clock));
                settle(user);
            }
    }
    printTimes("changed launch on screen", times);
}

void benchFrames(const WindowDriver& user, const char* variant) {
    constexpr int framesPerStep = 100; // as when playing at normal speed
    user.window->openRequest(
        {.variant = variant, .n = 4096, .block = Dim3{1024}, .backend = Backend::Sim});
    settle(user);
    std::vector<double> times;
    for (int frame = 0; frame <= user.playhead().steps() * framesPerStep; ++frame)
        times.push_back(millisecondsToPaint(
            [&] { user.playhead().seek(static_cast<double>(frame) / framesPerStep); }));
    std::printf(
        "frames, %s, 1024 threads: median %.1f ms, 99%% under %.1f ms, worst %.1f ms of %zu "
        "(goal: 99%% under 16)\n",
        variant, quantile(times, 0.5), quantile(times, 0.99), quantile(times, 1), times.size());
}

void benchCrowdedThreads(const WindowDriver& user) {
    std::vector<double> times;
    for (std::uint32_t elements = 512; elements <= maxMapped; elements *= 2) {
        user.window->openPage(
            "threads",
            {{"scene", "mapping"}, {"size", std::to_string(elements)}, {"block", "256"}});
        settle(user);
        ui::Playhead& playhead = user.window->current().page().playhead();
        for (int step = 0; step < playhead.steps(); ++step)
            times.push_back(millisecondsToPaint([&] { playhead.seek(step + 0.5); }));
    }
    printTimes("frames, thread to element", times);
}

void benchPresenting(const WindowDriver& user) {
    std::vector<double> times;
    for (const Variant& variant : variants())
        for (const std::uint32_t threads : {64, 256, 1024}) {
            user.window->openRequest({.variant = std::string(variant.name),
                                      .n = 4096,
                                      .block = Dim3{threads},
                                      .backend = Backend::Sim});
            settle(user);
            do times.push_back(millisecondsToPaint([&] { user.press(Qt::Key_F5); }));
            while (ui::theme().presenting);
        }
    printTimes("into or out of Present mode", times);
}

/// In milliseconds, from the action until a second after the runs that it starts.
double longestStall(const WindowDriver& user, const std::function<void()>& action) {
    test::GuiPulse pulse;
    action();
    for (QDeadlineTimer rest(1000); !rest.hasExpired();) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        if (user.window->busy()) rest.setRemainingTime(1000);
    }
    test::Clock::duration longest = test::Pulse::shortestGap;
    for (const test::Gap& gap : pulse.takeGaps()) longest = std::max(longest, gap.length());
    return std::chrono::duration<double, std::milli>(longest).count();
}

void benchPtx(const WindowDriver& user) {
    std::vector<double> times;
    user.click("showPtx");
    for (const Variant& variant : variants()) {
        times.push_back(longestStall(user, [&] {
            user.window->openRequest(
                {.variant = std::string(variant.name), .n = 4096, .backend = Backend::Sim});
        }));
        for (const QSize size : {screen * 0.75, screen})
            times.push_back(longestStall(user, [&] { user.window->resize(size); }));
    }
    if (!user.find("ptx").isVisible()) qFatal("The PTX is not on show.");
    user.click("showPtx");
    printTimes("stalls on opening and resizing with PTX on show", times);
}

void benchStall(const WindowDriver& user, const char* name, const std::function<void()>& action) {
    std::printf("long source, %s: stalls of at most %.0f ms (goal 100)\n", name,
                longestStall(user, action));
}

void benchLongSource(const WindowDriver& user) {
    constexpr int lines = 2000;
    std::string source = "__global__ void mix(const int* in, int* out, int n) {\n"
                         "  unsigned v = in[threadIdx.x];\n";
    for (int line = 0; line < lines; ++line)
        source += "  v = (v >> 3) ^ (v * 31 + " + std::to_string(line) +
                  "); // a remark that is long enough to be wrapped\n";
    source += "  __syncthreads();\n  out[threadIdx.x] = v;\n}\n";
    Request request{.n = 64, .block = Dim3{64}, .backend = Backend::Sim};
    request.op = Operation::None;
    request.user = UserKernel{.fileName = "mix.cu", .source = source};
    auto& editor = user.find<ui::CodeView>("source");

    benchStall(user, "opening", [&] { user.window->openRequest(request); });
    benchStall(user, "the last step", [&] { user.playhead().seek(user.playhead().steps()); });
    benchStall(user, "PTX", [&] { user.click("showPtx"); });
    if (user.find<ui::CodeView>("ptx").lines() < lines) qFatal("The PTX is not on show.");
    benchStall(user, "back from PTX", [&] { user.click("showPtx"); });
    benchStall(user, "resizing", [&] { user.window->resize(screen * 0.75); });
    benchStall(user, "presenting", [&] { user.press(Qt::Key_F5); });
    if (!ui::theme().presenting) qFatal("F5 did not present.");
    benchStall(user, "back from presenting", [&] { user.press(Qt::Key_F5); });
    editor.setFocus();
    benchStall(user, "going to the end", [&] { user.press(Qt::Key_End, Qt::ControlModifier); });
    benchStall(user, "typing a fault", [&] { user.press(Qt::Key_X); });
    if (editor.marked(ui::CodeView::Faulty).empty()) qFatal("No fault was typed.");
    benchStall(user, "undoing it", [&] { user.press(Qt::Key_Z, Qt::ControlModifier); });
}

void benchProgram(int side) {
    const test::ProgramDriver user(screen);
    user.part<QAction>("tiled_product").trigger();
    user.part<QLineEdit>("arguments").setText(QString::number(side));
    user.push("run");
    if (user.part<QLabel>("verdict").text() != "No findings") qFatal("The product did not run.");
    std::vector<double> blocks;
    for (std::uint64_t block = 1; block <= 20; ++block)
        blocks.push_back(millisecondsToPaint([&] {
            QEventLoop loop;
            QObject::connect(&user.window->program(), &app::PageController::pictureShown, &loop,
                             &QEventLoop::quit);
            emit user.page().blockPicked(block * 11);
            loop.exec();
        }));
    std::vector<double> steps;
    for (const int by : {1, -1})
        for (int k = 0; k < 300; ++k)
            steps.push_back(millisecondsToPaint([&] {
                user.page().playhead().showStep(user.page().playhead().frame().step + by);
            }));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("product of %d: a step, 99%% under %.1f ms (goal 16); another block, median %.0f "
                "ms, worst %.0f ms; peak memory %ld MiB\n",
                side, quantile(steps, 0.99), quantile(blocks, 0.5), quantile(blocks, 1),
                usage.ru_maxrss / 1024);
}

} // namespace

int main(int argc, char** argv) {
    const test::ScratchHome home;
    const QApplication application(argc, argv);
    if (QApplication::arguments().contains("--open")) return openAndReport();
    for (const int side : {256, 1024}) benchProgram(side);
    if (QApplication::arguments().contains("--program")) return 0;
    benchOpening();
    const WindowDriver user(screen);
    settle(user);
    benchChanges(user);
    for (const char* variant : {"strided", "sequential", "shuffle"}) benchFrames(user, variant);
    benchCrowdedThreads(user);
    benchPresenting(user);
    benchPtx(user);
    benchLongSource(user);
}
