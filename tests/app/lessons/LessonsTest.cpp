#include "app/formats/SourceFile.h"
#include "app/formats/TextFile.h"
#include "app/gui/LessonPlayer.h"
#include "app/gui/files/FileMenu.h"
#include "app/gui/files/LessonMaker.h"
#include "tests/support/Basics.h"
#include "tests/support/WindowDriver.h"
#include "ui/pages/lessons/LessonForm.h"
#include "ui/theme/Look.h"
#include "ui/views/source/CodeView.h"
#include "ui/views/source/SourcePanel.h"
#include "ui/widgets/ManualWindow.h"

#include <QGroupBox>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTextBlock>

using namespace ww;

namespace {

constexpr const char* sample = "tests/data/lessons/format-1.json";

/// The window, with a clicker in hand.
struct Classroom : test::WindowDriver {
    explicit Classroom(const QString& lesson) {
        window->lessons().start(app::readLesson(lesson));
        wait();
    }

    void wait() const {
        QVERIFY(QTest::qWaitFor([&] { return !window->busy(); }, 240'000));
        QCoreApplication::processEvents();
    }
    void click(Qt::Key key = Qt::Key_PageDown) const {
        press(key);
        wait();
    }
    template <typename Widget = QLabel> Widget& part(const char* name) const {
        return *window->findChild<Widget*>(name);
    }
    [[nodiscard]] QString prompt() const { return part("lessonPrompt").text(); }
    [[nodiscard]] QString say() const { return part("lessonSay").text(); }
    [[nodiscard]] int step() const { return window->current().page().playhead().destination(); }

    void edit(const QString& from, const QString& to) const {
        auto& editor = *page().source().findChild<ui::CodeView*>();
        QVERIFY(editor.text().contains(from));
        const QString edited = editor.text().replace(from, to);
        QSignalSpy rerun(&window->session(), &app::Session::requestChanged);
        editor.selectAll();
        editor.replaceSelectedText(edited);
        QVERIFY(rerun.wait(60'000));
        wait();
    }
};

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLessonPlaysThrough_data() {
        // The answers, worked out by hand from the kernels and the launches.
        QTest::addColumn<QStringList>("answers");
        const auto lesson = [](const char* name, const QString& answers) {
            QTest::newRow(name) << answers.split(' ', Qt::SkipEmptyParts);
        };
        lesson("serial", "17 12");
        lesson("threads", "69 28 24 4 3");
        lesson("divergence", "2 4 0");
        lesson("banks", "1 2 32 1 0");
        lesson("coalescing", "4 5 50 32 32");
        lesson("grid", "0 4");
        lesson("volta", "0 0 32");
        lesson("streams", "2 9 2");
        lesson("moving-data", "measured");
        lesson("ladder", "2 0 3 0 2 1");
        lesson("dot", "64");
        lesson("transpose", "4 1");
        lesson("product", "4");
        lesson("scan", "4");
        lesson("histogram", "64");
        lesson("convolution", "");
    }
    void everyLessonPlaysThrough() {
        QFETCH(QStringList, answers);
        const Classroom room(QTest::currentDataTag());
        app::LessonPlayer& player = room.window->lessons();
        const std::size_t stops = player.lesson()->stops.size();
        const bool endsInExercise = player.lesson()->stops.back().hint.has_value();
        QSignalSpy finished(&player, &app::LessonPlayer::finished);
        std::set<int> visited;
        QStringList given;
        for (int presses = 0; player.lesson() != nullptr; ++presses) {
            QVERIFY(presses < 200);
            const app::Lesson::Stop& stop = player.lesson()->stops[player.stopNumber()];
            const QByteArray where = (stop.say + " / " + room.prompt()).toUtf8();
            QVERIFY2((ui::lookOf(&room.part("lessonPrompt")) == ui::Look::Bad) ==
                         stop.hint.has_value(),
                     where);
            QVERIFY2(!room.say().contains('{') && !room.say().contains("… times"), where);
            QVERIFY2(!room.part<QWidget>("lessonReturn").isVisible(), where);
            QVERIFY2(!room.prompt().contains('{'), where);
            if (visited.insert(player.stopNumber()).second && stop.page != "explore") {
                QVERIFY2(!room.window->current().facts(room.step()).empty(), where);
                if (stop.step < 1000) QCOMPARE(room.step(), stop.step);
            }
            if (room.prompt().startsWith("It is "))
                given << room.prompt().section(' ', 2, 2).chopped(1);
            room.click();
        }
        QCOMPARE(visited.size(), stops);
        if (answers.value(0) == "measured")
            QVERIFY(given.size() == 1 && given.front().toDouble() > 1);
        else
            QCOMPARE(given, answers);
        QCOMPARE(finished.size(), endsInExercise ? 0 : 1);
        QCOMPARE(room.window->pageName(), "lessons");
    }

    void aChaptersExerciseCanBeSolved_data() {
        QTest::addColumn<QString>("answer");
        QTest::newRow("transpose") << "transpose_tiled";
        for (const char* name : {"product", "scan", "histogram", "convolution"})
            QTest::newRow(name) << name + QString("_answer");
    }
    void aChaptersExerciseCanBeSolved() {
        QFETCH(QString, answer);
        const Classroom room(QTest::currentDataTag());
        room.window->lessons().arrive(
            static_cast<int>(room.window->lessons().lesson()->stops.size()) - 1);
        room.wait();
        QVERIFY2(room.prompt().startsWith("✗"), qPrintable(room.prompt()));
        room.edit(room.find<ui::CodeView>("source").text(),
                  test::contentsOf("tests/data/lessons/" + answer + ".cu"));
        QVERIFY2(room.prompt().startsWith("✓"), qPrintable(room.prompt()));
    }

    void aProductOfTheWrongMatricesIsNotRight() {
        const Classroom room("product");
        room.window->lessons().arrive(5);
        room.wait();
        room.edit(room.find<ui::CodeView>("source").text(),
                  test::contentsOf("resources/lessons/product.cu").replace("* B[", "* A["));
        VERIFY_CONTAINS(room.prompt(), "of the output is");
    }

    void anExercisesFindingsWaitToBeAskedFor() {
        const Classroom room("bug-hasty");
        const auto isGivenAway = [&] {
            return room.find<QTextBrowser>("findings").toPlainText().contains("Race") ||
                   room.text("note").contains("race") ||
                   !room.find<ui::CodeView>("source").marked(ui::CodeView::Faulty).empty();
        };
        QVERIFY(!isGivenAway());
        room.click();
        QVERIFY(room.say().startsWith("Hint") && !isGivenAway());
        room.click();
        QVERIFY(isGivenAway());
        // Every round has its step, barrier or none.
        QList<std::uint32_t> threads;
        for (const Step& step : room.window->session().report()->trace()->steps)
            threads << step.activeThreads;
        QCOMPARE(threads, QList<std::uint32_t>({128, 64, 32, 16, 8, 4, 2, 1}));
    }

    void aLessonIsMadeOfTheWindowsViews() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.json");
        const Classroom room("ladder");
        room.window->lessons().end();
        room.window->files().findChild<app::LessonMaker*>()->edit(
            path, {{"format", 1}, {"title", "Mine"}});
        auto& form = *room.window->findChild<ui::LessonForm*>();
        const auto add = [&](const QString& page, const Settings& settings, int step) {
            room.window->openPage(page, settings);
            room.wait();
            room.window->current().page().playhead().showStep(step);
            form.findChild<QPushButton*>("addView")->click();
        };
        const auto fill = [&](const char* group, const char* field, const QString& words) {
            form.findChild<QGroupBox*>(group)->setChecked(true);
            QTest::keyClicks(form.findChild<QLineEdit*>(field), words);
        };
        add("chapters", {{"scene", "histogram"}, {"rung", "private"}}, 1);
        fill("asks", "question", "How many?");
        form.findChild<QComboBox*>()->setCurrentText("global_atomics = 64");
        add("reduction",
            {{"code", test::contentsOf("resources/lessons/scan.cu").toStdString()},
             {"n", "64"},
             {"show", "warps,banks"}},
            0);
        fill("isExercise", "hint", "Read less.");
        QVERIFY(QFile::copy("resources/lessons/scan.cu", folder.filePath("right.cu")));
        form.setReference("right.cu");
        fill("isExercise", "budgets", "sectors=16");
        fill("isExercise", "tolerance", "1e-3");
        room.wait();
        VERIFY_CONTAINS(form.findChild<QLabel*>("status")->text(), "Saved");
        form.findChild<QPushButton*>("done")->click();
        QCOMPARE(app::readLesson(path).stops.back().marking.tolerance, 1e-3);

        const Classroom other(path);
        QCOMPARE(other.step(), 1);
        other.click();
        VERIFY_CONTAINS(other.prompt(), "It is 64.");
        other.click();
        VERIFY_CONTAINS(other.prompt(), "the most allowed is 16");
    }

    void theEditorGivesWayToItsRowsInASmallWindow() {
        const Classroom room("tests/data/lessons/transpose.json");
        auto& panel = *room.window->current().page().findChild<ui::SourcePanel*>();
        panel.offerDraft("other.cu");
        panel.setFixedHeight(160);
        room.wait();
        const QWidget& editor = *panel.findChild<QWidget*>("source");
        const QWidget& below = *panel.findChild<QWidget*>("call");
        QVERIFY(editor.geometry().bottom() < below.mapTo(&panel, QPoint()).y());
    }

    void theStartPageLeadsEverywhere() {
        const Classroom room("ladder");
        room.window->lessons().end();
        const auto take = [&](const char* name) {
            room.window->showPage("lessons");
            room.window->current().page().findChild<QAbstractButton*>(name)->click();
            QCoreApplication::processEvents();
            room.wait();
            return room.window->pageName();
        };
        QCOMPARE(take("example-scan"), "program");
        QCOMPARE(room.window->session().program().text.main, "scan.cu");
        QCOMPARE(take("startKernel"), "reduction");
        QCOMPARE(room.window->session().report()->output.at(3),
                 2 * Input().at(ElementType::I32, 3));
        QCOMPARE(take("scan"), "chapters");
        take("tutorial");
        VERIFY_CONTAINS(room.window->findChild<ui::ManualWindow*>()->toPlainText(), "Press Run");
    }

    void theCheckerMarksEveryExercise_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("cure");
        QTest::newRow("bug-hasty") << "s[t + d];" << "s[t + d];\n__syncthreads();";
        QTest::newRow("bug-ragged") << "= in[i];" << "= i < n ? in[i] : 0;";
        QTest::newRow("bug-meeting") << "  __syncthreads();\n    }" << "}\n__syncthreads();";
        QTest::newRow("bug-halves") << "blockDim.x / 2; d > 0; d /= 2) {\n    if (t < d)"
                                    << "32; d > 0; d /= 2) {\nif (t < d && t + d < 48)";
        QTest::newRow("bug-total") << "out[0] += s[0];" << "atomicAdd(out, s[0]);";
        QCOMPARE(std::ranges::count(app::builtInLessons(), true, &app::Lesson::isExercise), 5);
    }
    void theCheckerMarksEveryExercise() {
        QFETCH(QString, fault);
        QFETCH(QString, cure);
        const Classroom room(QTest::currentDataTag());
        QVERIFY2(room.prompt().startsWith("✗"), qPrintable(room.prompt()));
        room.click();
        QVERIFY(room.say().startsWith("Hint"));
        room.edit(fault, cure);
        QVERIFY2(room.prompt().startsWith("✓"), qPrintable(room.prompt()));
    }

    void anotherLaunchOrAConstantIsNoCure() {
        const Classroom room("bug-ragged");
        room.type("elements", "128");
        room.wait();
        QVERIFY(room.part<QWidget>("lessonReturn").isVisible());
        QVERIFY(!room.prompt().startsWith("✓"));
        QTest::mouseClick(&room.part<QWidget>("lessonReturn"), Qt::LeftButton);
        room.wait();
        const double sum = *room.window->session().report()->expected;
        room.edit("s[t] = in[i];", QString("s[t] = i == 0 ? %1 : 0;").arg(sum));
        QVERIFY2(room.prompt().startsWith("✗"), qPrintable(room.prompt()));
    }

    void aMendForOneSizeIsShownFailingAndMendedThere() {
        const Classroom room("bug-ragged");
        QVERIFY(!room.part<QWidget>("lessonLaunch").isVisible());
        room.edit("= in[i];", "= i < 100 ? in[i] : 0;");
        VERIFY_CONTAINS(room.prompt(), "✗ Not yet. With n=37");
        QTest::mouseClick(&room.part<QWidget>("lessonLaunch"), Qt::LeftButton);
        room.wait();
        const auto report = room.window->session().report();
        QCOMPARE(report->request.n, 37);
        QCOMPARE(report->findings.at(0).kind, FindingKind::OutOfBounds);

        room.edit("i < 100", "i < n");
        QTest::mouseClick(&room.part<QWidget>("lessonReturn"), Qt::LeftButton);
        room.wait();
        QCOMPARE(room.window->session().request().n, 100);
        QVERIFY2(room.prompt().startsWith("✓"), qPrintable(room.prompt()));
    }

    void everyLinkToAHeadingOfTheManualGoesThere() {
        QWidget parent;
        int links = 0;
        for (const QFileInfo& page : QDir("docs").entryInfoList({"*.md"}))
            for (const QRegularExpressionMatch& link :
                 QRegularExpression(R"(\]\((\w+\.md)?#([^)]+)\))")
                     .globalMatch(app::readSourceFile(page.filePath()))) {
                ui::ManualWindow::turnTo(parent, page.baseName());
                auto& manual = *parent.findChild<ui::ManualWindow*>();
                manual.setSource(
                    manual.source().resolved(link.captured(1) + '#' + link.captured(2)));
                const QTextBlock reached = manual.textCursor().block();
                QVERIFY2(reached.position() > 0 && reached.blockFormat().headingLevel() > 0,
                         qPrintable(page.fileName() + link.captured()));
                QVERIFY(manual.viewport()->rect().contains(manual.cursorRect().center()));
                ++links;
            }
        QVERIFY(links > 10);
    }

    void aPredictionIsMarkedFromTheTrace() {
        const Classroom room(sample);
        QCOMPARE(room.say(), "<b>Four</b> warps.");
        QCOMPARE(room.part("lessonSay").textFormat(), Qt::PlainText);
        room.click();
        QCOMPARE(room.prompt(), "How many diverge?");
        auto& guess = room.part<QLineEdit>("prediction");
        QTest::keyClicks(&guess, "2\r");
        room.wait();
        QCOMPARE(room.window->session().report()->result(), 512);
        // At a stride of 4, every eighth of 128 threads works: 4 in each warp.
        QCOMPARE(room.prompt(), "✗ You said 2, but it is 4. 16 threads work.");
        QCOMPARE(room.step(), 3);
        room.click(Qt::Key_PageUp);
        QCOMPARE(room.step(), 2);
        QTest::keyClicks(&guess, "4\r");
        room.wait();
        QVERIFY(room.prompt().startsWith("✓"));
    }

    void oneCanLeaveThePathAndComeBack() {
        const Classroom room(sample);
        for (int press = 0; press < 3; ++press) room.click();
        QCOMPARE(room.window->session().request().n, 512);
        room.chooseVariant("shuffle");
        room.window->showPage("lessons");
        room.wait();
        QTest::mouseClick(&room.part<QWidget>("lessonReturn"), Qt::LeftButton);
        room.wait();
        QCOMPARE(room.window->pageName(), "reduction");
        QCOMPARE(room.window->session().request().variant, "strided");
        QCOMPARE(room.step(), 8); // the load, seven halvings, the store

        room.click();
        room.edit("in[0]", "in[0] + in[1]");
        room.click(Qt::Key_PageUp);
        room.click();
        QVERIFY2(room.prompt().startsWith("✓"), "the student's edit was lost");
    }

    void aPanelStartsItsLesson() {
        const Classroom room(sample);
        room.window->showPage("lessons");
        room.wait();
        QTest::mouseClick(&room.part<QAbstractButton>("ladder"), Qt::LeftButton);
        room.wait();
        QCOMPARE(room.window->lessons().lesson()->name, "ladder");
        QCOMPARE(room.window->pageName(), "reduction");
    }

    void aLessonOfOnesOwnComesBackFromItsSettings() {
        Settings saved;
        {
            const Classroom room("tests/data/lessons/transpose.json");
            QVERIFY2(room.prompt().contains("should be"), qPrintable(room.prompt()));
            room.edit("}",
                      test::contentsOf("tests/data/lessons/transpose_tiled.cu").split('{').at(1));
            QVERIFY2(room.prompt().startsWith("✓"), qPrintable(room.prompt()));
            saved = room.window->controller("lessons").settings();
        }
        const test::WindowDriver later;
        later.window->setUpPage("lessons", saved);
        QVERIFY(later.window->lessons().lesson());
        QVERIFY(later.window->lessons().lesson()->stops.at(0).marking.reference);
    }

    void ticksOutliveTheWindow() {
        const QString path =
            QSettings(QSettings::IniFormat, QSettings::UserScope, "warpwalk", "lessons").fileName();
        QFile::remove(path);
        QVERIFY(QFileInfo(path).dir().mkpath(".") &&
                QFile::copy("tests/data/lessons/progress-1.ini", path));
        Classroom("bug-total").edit("out[0] += s[0];", "atomicAdd(out, s[0]);");
        const test::WindowDriver later;
        later.window->showPage("lessons");
        for (const QString name : {"banks", "bug-total", "ladder"})
            QCOMPARE(later.window->findChild<QWidget*>(name)->accessibleName().endsWith("✓"),
                     name != "ladder");
    }

    void aFileFromWindowsReadsTheSame() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy("tests/data/lessons/first.cu", folder.filePath("first.cu")));
        QFile file(folder.filePath("mine.json"));
        QVERIFY(file.open(QFile::WriteOnly));
        file.write("\xef\xbb\xbf" +
                   app::readTextFile(sample, 1 << 20).replace("\n", "\r\n").toUtf8());
        file.close();
        const app::Lesson lesson = app::readLesson(file.fileName());
        QCOMPARE(lesson.title, "A lesson of one's own");
        QCOMPARE(lesson.stops.at(1).settings, Settings({{"variant", "strided"},
                                                        {"n", "512"},
                                                        {"block", "128"},
                                                        {"checks", "yes"},
                                                        {"input", "ones"}}));
    }

    void aFaultyFileIsExplained_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << "\"format\": 1" << "\"format\": 2" << "format 2";
        QTest::newRow("comma") << "\"banks\"," << "\"banks\"" << "line 8";
        QTest::newRow("typo") << "\"hint\"" << "\"hnit\"" << "Stop 3: There is no field 'hnit'";
        QTest::newRow("step") << "\"last\"" << "-1" << "Stop 2: 'step'";
        QTest::newRow("path") << "first.cu" << "../first.cu" << "own folder";
        QTest::newRow("long") << "Sum both." << QString(401, 'a') << "1 to 400";
    }
    void aFaultyFileIsExplained() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, cause);
        try {
            app::parseLesson(app::readTextFile(sample, 1 << 20).replace(from, to),
                             [](const QString&) { return QString("// a kernel"); });
            QFAIL("It was read.");
        } catch (const Error& error) {
            QVERIFY2(QString(error.what()).contains(cause), error.what());
        }
    }

    void aStopThatCannotBeSetUpSaysWhyAndIsPassed() {
        const Classroom room(sample);
        app::Lesson lesson = app::readLesson(sample);
        lesson.stops[0].settings["variant"] = "fastest";
        room.window->lessons().start(lesson);
        QVERIFY2(room.prompt().contains("no variant 'fastest'"), qPrintable(room.prompt()));
        room.click();
        QCOMPARE(room.window->lessons().stopNumber(), 1);
    }
};

QTEST_MAIN(LessonsTest)
#include "LessonsTest.moc"
