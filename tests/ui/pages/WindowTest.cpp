#include "tests/support/Basics.h"
#include "tests/support/WindowDriver.h"

#include "cuda/reduction/Catalogue.h"
#include "ui/pages/reduction/TimingPanel.h"
#include "ui/theme/Look.h"
#include "ui/views/block/BankView.h"
#include "ui/views/block/BlockView.h"
#include "ui/views/block/GridView.h"
#include "ui/views/block/WarpView.h"
#include "ui/views/source/KernelDialog.h"
#include "ui/widgets/StaleOverlay.h"
#include "ui/widgets/playback/Timeline.h"

#include <QProcess>
#include <QPushButton>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QToolTip>

using namespace ww;
using namespace ww::ui;

/// The sizes at which a widget has been painted.
struct PaintedSizes : QObject {
    explicit PaintedSizes(QWidget& widget) { widget.installEventFilter(this); }
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint) all.insert(static_cast<QWidget*>(watched)->size());
        return false;
    }
    QSet<QSize> all;
};

class WindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowDriver> m_user;

    [[nodiscard]] BlockView& picture() const { return m_user->find<BlockView>(); }
    [[nodiscard]] QString note(const QString& panel) const {
        return m_user->find<Panel>(panel).note();
    }

    void countUpwards() const {
        m_user->choose("input", static_cast<int>(InputKind::Iota));
        QVERIFY(m_user->settle());
    }
    void showStep(int step) const {
        auto& timeline = m_user->find<Timeline>();
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, timeline.pointOf(step + 1).toPoint());
    }
    /// The tooltip for a point of the block's picture.
    [[nodiscard]] QString pointAt(QPointF point) const {
        const QPoint inView = point.toPoint() - picture().scrollOffset();
        QTest::mouseMove(m_user->window->windowHandle(),
                         picture().viewport()->mapTo(m_user->window.get(), inView));
        return QToolTip::text();
    }
    void clickInGrid(GridView::Box::Kind kind, Watch watch) const {
        auto& grid = m_user->find<GridView>();
        for (const GridView::Box& box : grid.boxes())
            if (box.kind == kind && box.watch == watch)
                QTest::mouseClick(&grid, Qt::LeftButton, {}, box.place.center().toPoint());
        QVERIFY(m_user->settle());
    }
    static int runProgram(const QStringList& arguments, QString* errors = nullptr) {
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/warpwalk", arguments);
        if (!program.waitForFinished(120'000) || program.exitStatus() != QProcess::NormalExit)
            return -1;
        if (errors) *errors = program.readAllStandardError();
        return program.exitCode();
    }

private slots:
    void init() {
        m_user = std::make_unique<test::WindowDriver>();
        QVERIFY(QTest::qWaitForWindowActive(m_user->window.get()));
        QVERIFY(m_user->settle());
    }
    void cleanup() { m_user.reset(); }

    void opensOnAnExampleThatCanBeRead() {
        QCOMPARE(m_user->window->size(), QSize(1280, 720));
        QCOMPARE(m_user->text("launch"), "strided<<<4, 64, 256>>>");
        const BlockGeometry& geometry = *picture().layoutOfPicture();
        for (int row = 0; row < std::ssize(geometry.picture().rows()); ++row)
            QVERIFY(geometry.row(row).digitSize > 0);
        countUpwards();
        QCOMPARE(m_user->text("verdict"), QString("✓ %1, as on the CPU").arg(256 * 257 / 2));
    }

    void aCellStaysAtItsAddress() {
        for (const char* variant : {"sequential", "divergent", "first-add"}) {
            m_user->window->openPage("reduction",
                                     {{"variant", variant}, {"n", "256"}, {"block", "64"}});
            QVERIFY(m_user->settle());
            const BlockGeometry& geometry = *picture().layoutOfPicture();
            for (int row = 0; row < std::ssize(geometry.picture().rows()); ++row) {
                const auto& cells = geometry.picture().rows()[row].cells;
                const BlockGeometry::Row& placed = geometry.row(row);
                for (int k = 1; k < geometry.picture().rows()[row].segments[0].count; ++k)
                    if (cells[k].live)
                        QCOMPARE(static_cast<int>(
                                     (placed.cells[k].center().x() - BlockGeometry::gutter()) /
                                     placed.pitch),
                                 k);
            }
        }
    }

    void keysStepThroughTheTree() {
        for (int i = 0; i < 3; ++i) m_user->press(Qt::Key_Right);
        QTRY_COMPARE(m_user->playhead().position(), 4.0);
        VERIFY_CONTAINS(m_user->text("narration"), "Step 3: threads 0–7 each add a pair 4 apart");
        VERIFY_CONTAINS(m_user->text("narration"),
                        "sdata[0] and sdata[32] share bank 0, which takes 2 wavefronts");
        VERIFY_CONTAINS(note("warpPanel"), "8 of 32 issued lanes work (25%)");
        VERIFY_CONTAINS(note("bankPanel"), "2 wavefronts");
        QCOMPARE(m_user->find<WarpView>().status(0), "divergent");
        QCOMPARE(m_user->find<WarpView>().status(1), "skips it");
        m_user->press(Qt::Key_Left);
        VERIFY_CONTAINS(m_user->text("narration"), "Step 2: threads 0–15");
        m_user->press(Qt::Key_End);
        VERIFY_CONTAINS(m_user->text("narration"), "Store: thread 0");
        m_user->press(Qt::Key_Home);
        VERIFY_CONTAINS(m_user->text("narration"), "Load: threads 0–63");
        VERIFY_CONTAINS(note("bankPanel"), "no conflict");
    }

    void playsPausesAndChangesSpeed() {
        m_user->click("play");
        QTRY_VERIFY(m_user->playhead().position() > 0);
        m_user->press(Qt::Key_Space);
        QVERIFY(!m_user->playhead().moving());
        for (int i = 0; i < 8; ++i) m_user->press(Qt::Key_BracketRight);
        QCOMPARE(m_user->playhead().speed(), Playhead::fastest);
        m_user->press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(!m_user->playhead().playing(), 60'000);
        QCOMPARE(m_user->playhead().position(), 8.0);
    }

    void scrubbingMovesValuesAndTakesTurns() {
        auto& timeline = m_user->find<Timeline>();
        const auto dragTo = [&](double position) {
            QTest::mousePress(&timeline, Qt::LeftButton, {}, timeline.pointOf(1).toPoint());
            QTest::mouseMove(&timeline, timeline.pointOf(position).toPoint());
            QTest::mouseRelease(&timeline, Qt::LeftButton, {},
                                timeline.pointOf(position).toPoint());
            return picture().grab().toImage();
        };
        const QImage early = dragTo(1.3);
        QCOMPARE(m_user->find<BankView>().served(), 1U);
        QVERIFY(dragTo(1.4) != early);
        dragTo(1.8);
        QCOMPARE(m_user->find<BankView>().served(), 2U);
        QCOMPARE(dragTo(1.3), early);
    }

    void warpsWaitAtTheBarrier() {
        m_user->press(Qt::Key_W);
        m_user->press(Qt::Key_Right);
        QTRY_COMPARE(m_user->playhead().position(), 1.5);
        const auto& warps = m_user->find<WarpView>();
        QCOMPARE((QSet{warps.status(0), warps.status(1)}),
                 (QSet<QString>{"at barrier", "not yet"}));
        VERIFY_CONTAINS(m_user->text("narration"), "waits at the barrier");
        m_user->click("forward");
        QTRY_COMPARE(m_user->playhead().position(), 2.0);
        VERIFY_CONTAINS(m_user->text("narration"), "so all go on");
    }

    void pointingExplainsThreadsAndCells() {
        countUpwards();
        showStep(2);
        const BlockGeometry& geometry = *picture().layoutOfPicture();
        const QRectF twelfth = geometry.row(geometry.picture().bands()[2].result).cells[12];
        const QString thread = pointAt(geometry.band(2).threads[3]);
        VERIFY_CONTAINS(thread, "threadIdx (3, 0, 0)");
        VERIFY_CONTAINS(thread, QString("reads sdata[14] = %1").arg(15 + 16));
        const QString cell = pointAt(twelfth.center());
        VERIFY_CONTAINS(cell, QString("sdata[12] = %1").arg(13 + 14 + 15 + 16));
        VERIFY_CONTAINS(cell, "4 inputs: 12, 13 … 15");
    }

    void anyBlockOfAnyLaunchOpens() {
        countUpwards();
        const auto lastValue = [this] {
            return picture().layoutOfPicture()->picture().rows().back().cells.front().value;
        };
        clickInGrid(GridView::Box::Kind::Block, {0, 2});
        QCOMPARE(m_user->find<Panel>("blockPanel").title(), "Block 2");
        QCOMPARE(lastValue(), (129 + 192) * 64 / 2);
        clickInGrid(GridView::Box::Kind::Launch, {1, 0});
        VERIFY_CONTAINS(m_user->text("launch"), "<<<1, 64");
        QCOMPARE(lastValue(), 256 * 257 / 2);
    }

    void aBlockOfTheLaunchBeforeIsNotOpened() {
        m_user->type("elements", "64");
        clickInGrid(GridView::Box::Kind::Block, {0, 3});
        QVERIFY(!m_user->find("staleOverlay").isVisible());
        QCOMPARE(m_user->find<Panel>("blockPanel").title(), "Block 0");

        m_user->type("block", "many");
        clickInGrid(GridView::Box::Kind::Block, {0, 0});
        QVERIFY(m_user->find("staleOverlay").isVisible());
    }

    void aSmallerGpuDropsTheWatchedBlock() {
        // Its grid follows the GPU's SMs: 132 on an H200, 40 on a T4.
        m_user->window->reduction().open(
            Settings{{"variant", "grid-sync"}, {"n", "2^18"}, {"block", "1024"}, {"watch", "100"}});
        QVERIFY(m_user->settle());
        QCOMPARE(m_user->find<Panel>("blockPanel").title(), "Block 100");
        auto& machine = m_user->find<QComboBox>("machine");
        machine.setCurrentIndex(machine.findData("t4"));
        emit machine.activated(machine.currentIndex());
        QVERIFY(m_user->settle());
        QVERIFY(!m_user->find("staleOverlay").isVisible());
        QCOMPARE(m_user->find<Panel>("blockPanel").title(), "Block 0");
    }

    void aWalkedArrayShowsOnlyThePartOfEachStep() {
        constexpr int threads = 256;
        constexpr int steps = 128;
        Request request{.n = threads * steps,
                        .block = Dim3{threads},
                        .grid = Dim3{1},
                        .op = Operation::None,
                        .backend = Backend::Sim};
        request.user = UserKernel{.source = R"(
            __global__ void twice(int* in, int* out, int n) {
              for (int i = threadIdx.x; i < n; i += blockDim.x) {
                in[i] *= 2;
                __syncthreads();
              }
            })"};
        m_user->window->openRequest(request);
        QVERIFY(m_user->settle());
        const BlockPicture& shown = picture().layoutOfPicture()->picture();
        QCOMPARE(std::ssize(shown.bands()), steps);
        for (const BlockPicture::Row& row : shown.rows()) QCOMPARE(std::ssize(row.cells), threads);
        QCOMPARE(shown.rows().back().cells.back().index, threads * steps - 1U);
    }

    void aDotProductsInputsStandInOrder() {
        m_user->window->openRequest(
            {.variant = "sequential", .n = 256, .op = Operation::Dot, .backend = Backend::Sim});
        QVERIFY(m_user->settle());
        m_user->playhead().showStep(0);
        const BlockPicture& shown = picture().layoutOfPicture()->picture();
        QStringList names;
        for (const BlockPicture::Segment& segment : shown.rows().front().segments)
            names << QString::fromStdString(shown.trace().arrays[segment.array].name);
        QCOMPARE(names, (QStringList{"in", "in2"}));
        VERIFY_CONTAINS(m_user->text("narration"), "in[\u00a0] and in2[\u00a0]");
    }

    void guessingEverythingKeepsAKernelUntrusted() {
        const UserKernel sent{
            .source = "text", .kernel = "k", .sharedBytes = 64, .untrusted = true};
        KernelDialog dialog(sent, {});
        for (QPushButton* button : dialog.findChildren<QPushButton*>())
            if (button->text() == "Guess everything") button->click();
        QVERIFY(dialog.kernel() == (UserKernel{.source = "text", .untrusted = true}));
    }

    void zoomingBringsOutTheValuesOfALargeBlock() {
        m_user->type("elements", "4096");
        m_user->type("block", "32x32");
        QVERIFY(m_user->settle());
        VERIFY_CONTAINS(m_user->text("launch"), "<<<4, dim3(32, 32), 4096>>>");
        QCOMPARE(picture().layoutOfPicture()->row(0).digitSize, 0);
        for (int i = 0; i < 5; ++i) m_user->press(Qt::Key_Plus);
        QVERIFY(picture().layoutOfPicture()->row(0).digitSize > 0);
        m_user->click("fit");
        QCOMPARE(picture().zoom(), 1.0);
    }

    void aNewRunDoesNotMoveThePicture() {
        const QRect before = m_user->find("blockPanel").geometry();
        for (const char* threads : {"1025", "48", "64"}) {
            m_user->type("block", threads);
            QVERIFY(m_user->settle());
            QTest::qWait(20);
            QCOMPARE(m_user->find("blockPanel").geometry(), before);
        }
    }

    void aShorterRunDoesNotLoseThePlace() {
        showStep(5);
        for (const char* threads : {"2", "256"}) {
            m_user->type("block", threads);
            QVERIFY(m_user->settle());
        }
        QCOMPARE(m_user->playhead().frame().step, 5);
    }

    void anIllegalLaunchIsRefusedBesideItsControl() {
        m_user->type("block", "1025");
        QVERIFY(m_user->settle());
        VERIFY_CONTAINS(m_user->text("note"), "at most 1024");
        QCOMPARE(m_user->find("note").x(), m_user->find("block").x());
        QVERIFY(m_user->text("verdict").isEmpty());
        QVERIFY(m_user->find("staleOverlay").isVisible());
        m_user->type("block", "128");
        QVERIFY(m_user->settle());
        QVERIFY(!m_user->find("staleOverlay").isVisible());
    }

    void aWrongResultSaysWhyAndLeadsToItsMoment() {
        m_user->chooseVariant("sequential");
        m_user->type("block", "100");
        countUpwards();
        VERIFY_CONTAINS(m_user->text("verdict"), QString("but the CPU has %1").arg(256 * 257 / 2));
        QCOMPARE(ui::lookOf(&m_user->find("note")), ui::Look::Bad);
        const std::uint64_t tick = m_user->window->session().report()->trace()->steps[2].lastTick;
        m_user->window->reduction().goTo({.watch = {0, 1}, .threads = {0}, .tick = tick - 1});
        QVERIFY(m_user->settle());
        QCOMPARE(m_user->find<Panel>("blockPanel").title(), "Block 1");
        QCOMPARE(m_user->playhead().frame().step, 2);
    }

    void aBrokenSourceKeepsTheLastPictureDimmed() {
        m_user->window->session().setUserKernel(UserKernel{.source = "__global__ void k( {"});
        QVERIFY(m_user->settle());
        VERIFY_CONTAINS(m_user->find<StaleOverlay>("staleOverlay").reason(), "Out of date");
        QVERIFY(picture().layoutOfPicture());
    }

    void theTypeShownIsTheOneThatTheKernelDeclares() {
        m_user->window->session().setUserKernel(UserKernel{
            .source = "__global__ void k(const double* in, double* out, int n) { *out = 1; }"});
        QVERIFY(m_user->settle());
        QCOMPARE(m_user->find<QComboBox>("type").currentText(), "double");
    }

    void onlyTheLatestRunShows() {
        const QSignalSpy pictures(&m_user->window->reduction(),
                                  &app::ReductionController::pictureShown);
        m_user->choose("input", static_cast<int>(InputKind::Ones));
        m_user->type("elements", "2^24");
        m_user->type("elements", "1000");
        QVERIFY(m_user->text("verdict").isEmpty());
        QVERIFY(m_user->settle());
        QCOMPARE(pictures.size(), 1);
        QCOMPARE(m_user->text("verdict"), "✓ 1000, as on the CPU");
    }

    void aLongRunCanBeCancelledOrClosed() {
        m_user->type("elements", "2^24");
        QTRY_VERIFY(m_user->find("cancel").isVisible());
        m_user->click("cancel");
        VERIFY_CONTAINS(m_user->find<StaleOverlay>("staleOverlay").reason(), "Cancelled");
        m_user->type("elements", "2^24");
        QTRY_VERIFY(m_user->find("cancel").isVisible());
        QVERIFY(m_user->window->close());
    }

    void timesCarryTheirOriginAndOfferALargeN() {
        auto report = std::make_shared<Report>(*m_user->window->session().report());
        report->timing = Timing{.device = "Test GPU", .sameConfiguration = false};
        report->timing->measurement = {.configuration = {.n = 4096, .block = {64}, .grid = {64}},
                                       .total = {8, 1},
                                       .cyclesAlone = {9, 8, 7, 6, 5, 4, 3, 2}};
        m_user->page().showOutcome(report);
        VERIFY_CONTAINS(m_user->text("origin"), "Recorded on Test GPU with n = 4096, block 64");
        QCOMPARE(m_user->find<TimingPanel>().bars(), (QList<double>{9, 8, 7, 6, 5, 4, 3, 2}));
        m_user->click("largeN");
        QVERIFY(m_user->settle());
        QCOMPARE(m_user->find<QLineEdit>("elements").text(), "2^26");
        VERIFY_CONTAINS(note("gridPanel"), "Too large to interpret whole");
    }

    void withoutARecordingTheChartCountsWork() {
        m_user->type("block", "2");
        QVERIFY(m_user->settle());
        QCOMPARE(m_user->find<TimingPanel>().title(), "Instructions per step");
        VERIFY_CONTAINS(m_user->text("origin"), "not timed");
        QCOMPARE(m_user->find<TimingPanel>().bars().size(), 3); // load, one halving, store
    }

    void everyArrowStartsAtTheValueThatItCarries() {
        for (const Variant& variant : variants()) {
            m_user->chooseVariant(QString::fromStdString(variant.name));
            QVERIFY(m_user->settle());
            QVERIFY2(!m_user->find("staleOverlay").isVisible(), variant.name.c_str());
            const BlockPicture& shown = picture().layoutOfPicture()->picture();
            QVERIFY(shown.bands().size() > 1);
            for (const BlockPicture::Band& band : shown.bands())
                for (const BlockPicture::Thread& thread : band.threads)
                    for (const BlockPicture::Link& link : thread.reads)
                        QVERIFY2(thread.unused || variant.unsafe ||
                                     shown.rows()[band.source].cells[link.cell].value == link.value,
                                 variant.name.c_str());
        }
    }

    void theProgramTakesScreenshotsAndRefusesBadOptions() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("window.png");
        QCOMPARE(runProgram({"--screenshot", file, "--size", "1280x720", "--step", "3", "--theme",
                             "dark", "--backend", "sim"}),
                 0);
        const QImage shot(file);
        QCOMPARE(shot.size(), QSize(1280, 720));
        QVERIFY(shot.pixelColor(2, 360).lightness() < 64);
        for (const auto& [option, value] : {std::pair{"--size", "big"},
                                            {"--theme", "pink"},
                                            {"--page", "nowhere"},
                                            {"--step", "99"},
                                            {"--block", "1025"}}) {
            QString errors;
            QCOMPARE(runProgram({"--screenshot", file, option, value}, &errors), 2);
            VERIFY_CONTAINS(errors, value);
        }
    }

    void aResizedWindowIsNotPaintedHalfLaidOut() {
        QWidget& view = *picture().viewport();
        const PaintedSizes painted(view);
        m_user->window->resize(1920, 1080); // the type grows too
        QTest::qWait(100);
        QTRY_COMPARE(painted.all, QSet{view.size()});
    }

    void aPlotFillsItsNewSize() {
        QWidget* plot = nullptr;
        for (QWidget* part : m_user->find<TimingPanel>().findChildren<QWidget*>())
            if (part->inherits("QCustomPlot")) plot = part;
        QVERIFY(plot != nullptr);
        const auto axisEnd = [plot] {
            const QImage pixels = plot->grab().toImage();
            for (int x = pixels.width() - 1; x > 0; --x)
                for (int y = 0; y < pixels.height(); ++y)
                    if (pixels.pixelColor(x, y) != theme().panel) return x;
            return 0;
        };
        const int before = axisEnd();
        m_user->window->resize(1920, 1080);
        QTRY_VERIFY(plot->width() > before + 50);
        QVERIFY(axisEnd() > plot->width() - 25);
    }

    void aSweepThatFailsSetsTheExitStatus() {
        const QTemporaryDir empty;
        const QByteArray cache = qgetenv("XDG_CACHE_HOME");
        const auto restore = qScopeGuard([&] {
            qputenv("XDG_CACHE_HOME", cache);
            qunsetenv("WARPWALK_TOOLKIT");
        });
        for (const char* name : {"XDG_CACHE_HOME", "WARPWALK_TOOLKIT"})
            qputenv(name, empty.path().toLocal8Bit());
        QString errors;
        // No shipped cache has the register counts for this block.
        QCOMPARE(runProgram({"--page", "explore", "--variant", "unrolled", "--block", "100",
                             "--screenshot", empty.filePath("window.png")},
                            &errors),
                 2);
        VERIFY_CONTAINS(errors,
                        test::onWindows ? "warpwalk-cli fetch" : "Install the CUDA Toolkit");
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
