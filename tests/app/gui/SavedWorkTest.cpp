#include "tests/support/Basics.h"
#include "tests/support/Files.h"

#include "app/formats/RecordingFile.h"
#include "app/formats/RequestOptions.h"
#include "app/formats/RequestSettings.h"
#include "app/formats/WriteFile.h"
#include "app/formats/numbers/NumberList.h"
#include "app/gui/files/FileMenu.h"
#include "app/process/GpuRunner.h"
#include "tests/support/FullDisk.h"
#include "ui/export/Figure.h"
#include "ui/views/source/CodeView.h"
#include "ui/views/source/SourcePanel.h"
#include "ui/widgets/FileDialog.h"

#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QToolButton>

#include <random>

using namespace ww;
using namespace ww::app;
using namespace ww::test;

class SavedWorkTest : public QObject {
    Q_OBJECT

    /// Made on an H200 by aGpusWorkReplaysAndRunsNothingUnasked.
    const QString m_sample = "tests/data/files/format-1.warpwalk";
    QTemporaryDir m_home;

    static Request labRequest() {
        return {.user = readKernelFile("tests/data/files/lab.cu"), .n = 4096, .block = Dim3{128}};
    }
    static const Report& reportOf(const WindowDriver& user) {
        return *user.window->session().report();
    }
    static void open(const WindowDriver& user, const QString& path) {
        user.window->files().open(path);
        QTRY_VERIFY_WITH_TIMEOUT(user.window->windowTitle().contains(QFileInfo(path).fileName()),
                                 30'000);
        QVERIFY(user.settle());
    }
    static void save(const WindowDriver& user, const QString& path) {
        user.window->files().saveTo(path);
        QTRY_VERIFY_WITH_TIMEOUT(user.window->windowTitle().contains(QFileInfo(path).fileName()),
                                 30'000);
    }
    static QString refusalToDecode(const QByteArray& bytes) {
        return refusalOf([&] { decodeWork(bytes, "it"); });
    }

private slots:
    void initTestCase() {
        for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            qputenv(name, m_home.path().toLocal8Bit());
    }

    void anyWorkComesBackTheSame() {
        std::mt19937 random(2024);
        const auto below = [&](std::size_t end) { return random() % end; };
        const auto words = [&] {
            const QStringList parts{"a",    "\"", "\\", "\n", "\r\n",  "\t",
                                    "线程", "%1", "}",  "😀", QChar(0)};
            QString text;
            for (std::size_t left = below(8); left > 0; --left)
                text += parts[static_cast<qsizetype>(below(parts.size()))];
            return text.toStdString();
        };
        const Recording& shipped = shippedRecording();
        for (int round = 0; round < 200; ++round) {
            std::vector<double> numbers(1 + below(9));
            for (double& number : numbers)
                number = std::ldexp(std::normal_distribution()(random), int(below(600)) - 300);
            const Request request{
                .user = UserKernel{.fileName = "k.cu", .source = words(), .untrusted = true},
                .n = 1 + below(1U << 31),
                .block = Dim3{std::uint32_t(1 + below(32)), 2, 3},
                .type = static_cast<ElementType>(below(3)),
                .input = Input::of(numbers),
                .order = below(100)};
            SavedWork work{words(), static_cast<int>(below(1000))};
            work.pages[work.page][words()] = words();
            work.pages["reduction"] = settingsOf(request);
            const Measurement& measured = shipped.measurements[below(shipped.measurements.size())];
            work.measurements.runs = {
                {words(), {.device = shipped.device, .measurements = {measured}}}};
            const Readings readings{{words(), words()},
                                    Origin::Measured,
                                    shipped.device,
                                    words(),
                                    {{words()}, {{double(below(1 << 20)) / 8}}}};
            work.measurements.readings = {readings};

            const SavedWork back = decodeWork(encodeWork(work), "it");
            QVERIFY(std::tie(back.page, back.step, back.pages) ==
                    std::tie(work.page, work.step, work.pages));
            QVERIFY(requestOf(back.pages.at("reduction"), {}) == request);
            // The space makes it a text that is not remembered, and so has to be read.
            QCOMPARE(*listOfText(back.pages.at("reduction").at("numbers") + " "), numbers);
            const Measurement& run = back.measurements.runs.at(0).recording.measurements.at(0);
            QVERIFY(std::tie(run.configuration, run.total.median, run.cyclesAlone) ==
                    std::tie(measured.configuration, measured.total.median, measured.cyclesAlone));
            const Readings& read = back.measurements.readings.at(0);
            QVERIFY(read.table == readings.table && read.experiment == readings.experiment);
            QCOMPARE(read.origin, Origin::Recorded);
            QCOMPARE(encodeWork(back), encodeWork(work));
        }
    }

    void aFileDialogAnswersOnlyItsLatestQuestion() {
        QWidget parent;
        QStringList answers;
        const auto ask = [&](const QString& filters, const QString& name) {
            ui::askForFile(parent, {"Export", filters, name, m_home.path()},
                           [&answers, name](const QString& path) { answers << name << path; });
            return static_cast<QDialog*>(parent.findChild<QFileDialog*>());
        };
        ask("Table (*.csv)", "dropped")->reject();
        ask("Picture (*.png);;Drawing (*.svg)", "chart")->accept();
        ask("Sources (*.cu *.cuh);;All files (*)", "sum")->accept();
        QCOMPARE(answers, QStringList({"chart", m_home.filePath("chart.png"), "sum",
                                       m_home.filePath("sum.cu")}));
    }

    void markAndLineEndsChangeNothing() {
        QByteArray bytes = contentsOf(m_sample);
        const QByteArray plain = encodeWork(decodeWork(bytes, "it"));
        QCOMPARE(encodeWork(decodeWork("\xEF\xBB\xBF" + bytes.replace("\n", "\r\n"), "it")), plain);
    }

    void aFileThatAnEditorSavedAsUtf16ReadsTheSame() {
        QStringEncoder encode(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        const QString path = m_home.filePath("wide.warpwalk");
        writeFile(path, encode(QString::fromUtf8(contentsOf(m_sample))));
        QCOMPARE(encodeWork(readWork(path)), encodeWork(readWork(m_sample)));
    }

    void everyCutIsRefused() {
        const QByteArray bytes = contentsOf(m_sample).trimmed();
        QVERIFY(bytes.size() > 1000);
        for (qsizetype left = bytes.size() - 1; left >= 0; left -= 1 + left / 50)
            VERIFY_CONTAINS(refusalToDecode(bytes.left(left)), "cut short");
        VERIFY_CONTAINS(refusalToDecode("{\"format\": 1}"), "not work that Warpwalk saved");
    }

    void aLabsTimesReplayHere() {
        const WindowDriver user;
        open(user, m_sample);
        const Report& report = reportOf(user);
        QVERIFY(report.request.user->untrusted && report.request.user->includeFolder.empty());
        QVERIFY(report.correct().value() && !report.ranOnGpu);
        QCOMPARE(user.playhead().frame().step, 4);
        QCOMPARE(user.text("origin"), "Recorded on NVIDIA H200.");
        QCOMPARE(report.timing->measurement.cyclesAlone.size(), 9U); // load, 7 halvings, store

        // Saved again, on a machine that could not measure them, they are still there.
        save(user, m_home.filePath("again.warpwalk"));
        QCOMPARE(
            encodeWork({.measurements = readWork(m_home.filePath("again.warpwalk")).measurements}),
            encodeWork({.measurements = readWork(m_sample).measurements}));

        UserKernel edited = *report.request.user;
        edited.source += "// another kernel\n";
        user.window->session().setUserKernel(edited);
        QVERIFY(user.settle());
        QVERIFY(!reportOf(user).timing);
    }

    void savedSweepsReplayUnderTheirGpusName() {
        SavedWork work{"explore", 0, {{"explore", {}}}, {.sweeps = shippedRecording()}};
        work.measurements.sweeps->device.name = "Renamed GPU";
        const WindowDriver user;
        user.window->files().keeper().show(work);
        const auto origin = [&] {
            const ui::DataTable table = ui::Figure(user.window->current().page()).table();
            return table.rows.value(0).value(table.columns.indexOf("origin")).toString();
        };
        QTRY_COMPARE_WITH_TIMEOUT(origin(), "recorded on Renamed GPU", 30'000);
    }

    void aBadFileLosesNothing_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto with = [](const std::string& page, const Settings& settings) {
            SavedWork work{.pages = {{"reduction", {}}, {"explore", {{"block", "64"}}}}};
            work.pages[page] = settings;
            return encodeWork(work);
        };
        const QByteArray good = with("reduction", {});
        QTest::newRow("cut") << good.chopped(9) << "cut short";
        QTest::newRow("newer") << QByteArray(good).replace("\"format\": 1", "\"format\": 2")
                               << "newer Warpwalk";
        QTest::newRow("huge") << QByteArray() << "limit of 64 MiB";
        QTest::newRow("page") << with("nowhere", {}) << "no page 'nowhere'";
        QTest::newRow("numbers") << with("reduction", {{"numbers", "1 two"}}) << "'two' is not";
        QTest::newRow("input path") << with("reduction", {{"input", "README.md"}}) << "none of";
        QTest::newRow("source path")
            << with("reduction", {{"source", "a.cu"}}) << "no such setting";
        QTest::newRow("force") << with("reduction", {{"force-gpu", "yes"}}) << "no such setting";
    }
    void aBadFileLosesNothing() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString path = m_home.filePath("bad.warpwalk");
        writeFile(path, bytes);
        if (bytes.isEmpty()) QVERIFY(QFile::resize(path, SavedWork::maxBytes + 1));
        const WindowDriver user;
        user.window->openPage("explore", {{"block", "512"}});
        const Settings explored = user.window->current().settings();
        user.window->openRequest(labRequest());
        user.find<ui::CodeView>("source").append("// not saved");

        user.window->files().open(path);
        const QString warning = takeWarning(user);
        VERIFY_CONTAINS(warning, cause);
        QVERIFY(user.page().source().isModified());
        QVERIFY(user.page().source().userKernel()->source.ends_with("// not saved"));
        QVERIFY(user.window->controller("explore").settings() == explored);
    }

    void aFullDiskKeepsTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("work.warpwalk");
        writeFile(path, "the old one");
        const auto refusal =
            refusalOnAFullDisk([&] { writeWork({.pages = {{"reduction", {}}}}, path); });
        if (!refusal) QSKIP("This system cannot limit the size of a file.");
        VERIFY_CONTAINS(*refusal, "Cannot write");
        QCOMPARE(contentsOf(path), "the old one");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"work.warpwalk"});
    }

    void onlyTheLastStateKeepsOnesOwnHeaders() {
        Request request = labRequest();
        writeFile(m_home.filePath("mine.h"), "#define MINE 1\n");
        request.user->source.insert(0, "#include \"mine.h\"\n");
        request.user->includeFolder = m_home.path().toStdString();
        request.backend = Backend::Sim;
        {
            const WindowDriver user;
            user.window->openRequest(request);
            QVERIFY(user.settle());
            user.playhead().showStep(2);
            user.window->files().keeper().keepLastState();
        }
        const WindowDriver user;
        user.window->files().resume();
        QVERIFY(user.settle());
        QVERIFY(reportOf(user).request == request);
        QCOMPARE(user.playhead().frame().step, 2);

        open(user, WorkKeeper::lastStatePath());
        const UserKernel& kernel = *user.window->session().request().user;
        QVERIFY(kernel.untrusted && kernel.includeFolder.empty());
        MeasurementStore& store = user.window->runner().measurements();
        QVERIFY(store.holdsBack(store.recognise(user.window->session().request())));
    }

    void aProgramWithHeadersRunsWhereverItIsOpened() {
        if (test::onWindows) QSKIP("Host code in a header takes nvcc.");
        const QTemporaryDir author;
        QDir(author.path()).mkdir("week2");
        writeFile(author.filePath("common.h"), "#include <vector>\n#include \"more.h\"\n");
        writeFile(author.filePath("more.h"), "#define STATUS 0\n");
        Request request = labRequest();
        request.user->source +=
            "#include \"../common.h\" // 线程_编号\nint main() { return STATUS; }";
        request.user->includeFolder = author.filePath("week2").toStdString();
        request.backend = Backend::Sim;
        const QString path = m_home.filePath("program.warpwalk");
        {
            const WindowDriver user;
            user.window->openRequest(request);
            save(user, path);
        }
        QVERIFY(!contentsOf(path).contains(author.path().toUtf8()));
        QVERIFY(QDir(author.path()).removeRecursively());
        const WindowDriver user;
        open(user, path);
        QVERIFY(reportOf(user).request.user && reportOf(user).request.user->untrusted);
        QCOMPARE(reportOf(user).correct(), true);
        save(user, m_home.filePath("again.warpwalk"));
        QCOMPARE(readWork(m_home.filePath("again.warpwalk")).headers, readWork(path).headers);
    }

    void whatOthersHaveWrittenIsNotReplacedUnasked() {
        const QString path = m_home.filePath("shared.warpwalk");
        const WindowDriver user;
        save(user, path);
        auto* saveAgain = user.window->findChild<QAction*>("saveWork");
        QFile::remove(path);
        QTest::qWait(20); // so that the file's time moves on
        writeFile(path, "by a later release");
        saveAgain->trigger();
        QVERIFY(user.window->findChild<QFileDialog*>("Save work")->isVisible());
        QCOMPARE(contentsOf(path), "by a later release");
    }

    void anOutputNeverReplacesAnInput() {
        const QString data = m_home.filePath("d.csv");
        writeFile(data, "1\n2\n");
        if (test::onWindows) // where Qt's links are shortcuts
            std::filesystem::create_hard_link(data.toStdU16String(),
                                              m_home.filePath("link.png").toStdU16String());
        else
            QVERIFY(QFile::link(data, m_home.filePath("link.png")));
        for (const QStringList& output :
             {QStringList{"--export", data}, {"--screenshot", m_home.filePath("link.png")}}) {
            const Ended ended = runWarpwalk(QStringList{"--input", data} + output);
            VERIFY_CONTAINS(ended.said, "is one of the inputs");
            QCOMPARE(ended.status, 2);
            QCOMPARE(contentsOf(data), "1\n2\n");
        }
    }

    void picturesShowNoDraft() {
        const QString picture = m_home.filePath("shot.png");
        QCOMPARE(runWarpwalk({"--screenshot", picture}).status, 0);
        const QImage without(picture);
        QDir(m_home.path()).mkpath("warpwalk/drafts");
        const QString draft = m_home.filePath("warpwalk/drafts/left.json");
        writeFile(draft, contentsOf("tests/data/editor/draft-1.json"));
        const auto discard = qScopeGuard([&] { QFile::remove(draft); });
        QCOMPARE(runWarpwalk({"--screenshot", picture}).status, 0);
        QCOMPARE(QImage(picture), without);

        const WindowDriver user({1920, 1080});
        QVERIFY(user.settle());
        QVERIFY(user.find("restoreDraft").isVisible());
        const QByteArray figure = ui::Figure(user.page(), &user.page().source()).svg();
        QVERIFY(figure.contains("__syncthreads") && !figure.contains("Unsaved"));
    }

    void recentFilesAreOffered() {
        const WindowDriver user;
        save(user, m_home.filePath("a & b.warpwalk"));
        emit user.window->findChild<QToolButton*>("fileMenu")->menu()->aboutToShow();
        VERIFY_CONTAINS(user.window->findChild<QMenu*>("recentWork")->actions().at(0)->text(),
                        "a && b.warpwalk");
    }

    void optionsApplyOnTopAndLeaveTheLastState() {
        QDir(m_home.path()).mkpath("warpwalk");
        writeFile(WorkKeeper::lastStatePath(), "untouched");
        const QString csv = m_home.filePath("steps.csv");
        QCOMPARE(runWarpwalk({m_sample, "--export", csv}).status, 0);
        QCOMPARE(contentsOf(csv).count("Recorded on NVIDIA H200"), 2 * 9);
        QCOMPARE(runWarpwalk({m_sample, "--block", "32", "--export", csv}).status, 0);
        QCOMPARE(contentsOf(csv).count("not timed"), 7);
        QCOMPARE(contentsOf(WorkKeeper::lastStatePath()), "untouched");
    }

    /// With WARPWALK_SAMPLE set to a path, the work that it saves stays there.
    void aGpusWorkReplaysAndRunsNothingUnasked() {
        if (!gpuStatus().device) QSKIP("There is no GPU.");
        const QString path =
            qEnvironmentVariable("WARPWALK_SAMPLE", m_home.filePath("lab.warpwalk"));
        Measurement measured;
        {
            const WindowDriver lab;
            for (const QString& page : lab.window->pageNames()) {
                lab.window->showPage(page);
                std::ignore = QTest::qWaitFor([&] { return !lab.window->current().busy(); },
                                              page == "explore" ? 9000 : 1500);
            }
            lab.window->openRequest(labRequest());
            QVERIFY(lab.settle() && reportOf(lab).ranOnGpu);
            measured = reportOf(lab).timing->measurement;
            lab.playhead().showStep(4);
            save(lab, path);
        }
        QVERIFY(readWork(path).measurements.sweeps);

        const WindowDriver user({1280, 720}, Backend::Auto);
        open(user, path);
        QVERIFY(!reportOf(user).ranOnGpu);
        QCOMPARE(reportOf(user).timing->origin, Origin::Recorded);
        QVERIFY(reportOf(user).timing->measurement.cyclesAlone == measured.cyclesAlone);
        user.type("elements", "2048");
        QVERIFY(user.settle());
        QVERIFY(!reportOf(user).ranOnGpu && !reportOf(user).timing);
        VERIFY_CONTAINS(user.text("origin"), "not sent to the GPU");

        auto* button = user.window->findChild<QToolButton*>("measureHere");
        QTRY_VERIFY(button->isVisible());
        QTest::mouseClick(button, Qt::LeftButton);
        QVERIFY(user.settle() && reportOf(user).ranOnGpu);
        QCOMPARE(reportOf(user).timing->origin, Origin::Measured);

        user.window->files().keeper().show({.pages = {{"reduction", settingsOf(labRequest())}}});
        QVERIFY(user.settle() && !reportOf(user).ranOnGpu);
    }
};

QTEST_MAIN(SavedWorkTest)
#include "SavedWorkTest.moc"
