#include "app/formats/WriteFile.h"
#include "app/gui/files/FileMenu.h"
#include "tests/support/Files.h"
#include "tests/support/ProgramDriver.h"
#include "ui/export/Figure.h"
#include "ui/pages/program/CallTimeline.h"
#include "ui/pages/program/ProgramBar.h"
#include "ui/theme/Theme.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QScreen>
#include <QStandardPaths>

using namespace ww;
using namespace ww::test;

/// The expected values are worked by hand from the programs.
class ProgramPageTest : public QObject {
    Q_OBJECT

    QString fileWith(const QString& name, const QByteArray& text) {
        QDir().mkpath(QFileInfo(m_folder.filePath(name)).path());
        app::writeFile(m_folder.filePath(name), text);
        return m_folder.filePath(name);
    }

    QTemporaryDir m_folder;

private slots:
    void init() {
        QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/warpwalk")
            .removeRecursively();
    }

    void withNoHostCompilerThePageSaysWhatToInstall() {
        const ProgramDriver user;
        user.open(fileWith("plain.cu", "int main() {}"));
        {
            const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
            qputenv("PATH", m_folder.path().toLocal8Bit());
            user.push("run");
        }
        VERIFY_CONTAINS(user.said("findings"), "sudo apt install g++");
        user.push("run"); // installing it takes no restart
        QCOMPARE(user.part<QLabel>("verdict").text(), "No findings");
    }

    void aDroppedFileOpensOnThePageThatSuitsIt() {
        const QByteArray kernel = "__global__ void k(int* out) { *out = 1; }\n";
        const QString whole = fileWith("dropped/whole.cu", kernel + "int main() {}\n");
        const QString alone = fileWith("alone.cu", kernel);
        const ProgramDriver user;
        for (const char* page : {"lessons", "program", "reduction", "memory"})
            for (const QString& path : {whole, alone, QFileInfo(whole).path()}) {
                user.window->program().files().replace(app::ProgramFiles::example("scan"));
                user.window->startKernel();
                user.window->showPage(page);
                QCoreApplication::processEvents();
                QWidget& shown = user.window->current().page();
                dropOn(&shown == &user.page() ? user.part("code") : shown, path);
                user.await();
                const app::Session& session = user.window->session();
                QCOMPARE(user.window->pageName(), path == alone ? "reduction" : "program");
                QCOMPARE(user.window->session().program().text.main,
                         path == alone ? "scan.cu" : "whole.cu");
                QCOMPARE(session.request().user->fileName,
                         path == alone ? "alone.cu" : "kernel.cu");
            }
    }

    void anySourceOfAFolderCanBeDroppedAlone() {
        const ProgramDriver user;
        for (const char* name : {"a.cxx", "b.hpp", "C.CPP"}) {
            dropOn(user.page(), fileWith(name, "int main() {}"));
            user.await();
            QCOMPARE(user.window->session().program().text.main, name);
        }
    }

    void filesDroppedTogetherAreOneProgram() {
        const ProgramDriver user;
        fileWith("together/other.cu", "not of this program");
        dropOn(user.page(), fileWith("together/Makefile", "all:"),
               fileWith("together/gpu/seven.cu", "int seven() { return 7; }"),
               fileWith("together/main.cpp", "#include <cstdio>\nint seven();\n"
                                             "int main() { std::printf(\"%d\", seven()); }"));
        user.await();
        const app::ProgramText& program = user.window->session().program().text;
        QCOMPARE(program.main, "main.cpp");
        QCOMPARE(program.folder, m_folder.filePath("together"));
        user.push("run");
        QCOMPARE(user.part<QPlainTextEdit>("output").toPlainText(), "7");
    }

    void anEmptiedCaptionLeavesNothingOnTheScreen() {
        const ProgramDriver user;
        user.open("resources/examples/vector_add.cu");
        user.push("run");
        const QPoint margin = user.part("narration").mapTo(user.window.get(), QPoint(5, 15));
        // From the screen, since QWidget::grab() would paint it all anew.
        const auto shown = [&] {
            return user.window->screen()
                ->grabWindow(user.window->winId())
                .toImage()
                .pixelColor(margin);
        };
        QTRY_COMPARE(shown(), ui::theme().accentFill);
        QTest::keyClicks(&user.editor(), " ");
        QTRY_VERIFY(shown() != ui::theme().accentFill);
    }

    void aFaultyProductIsFollowedAndMended() {
        const ProgramDriver user;
        const QByteArray barrier = "__syncthreads(); // before";
        const QString path = fileWith(
            "product.cu",
            contentsOf("resources/examples/tiled_product.cu").replace(barrier, "// before"));
        user.open(path);
        user.push("run");
        VERIFY_CONTAINS(user.said("findings"), "Race in shared memory, lines 16, 17, 20");
        VERIFY_CONTAINS(user.said("findings"), "race on As[0][0]");

        user.pick("blocks", 6);
        user.follow("findings", "race on As");
        QVERIFY(user.line() == 16 || user.line() == 20);
        QCOMPARE(user.value("blockIdx"), "0,0");
        QCOMPARE(user.value("first"), "16");
        user.pick("threads", 3 * 16 + 5);
        QCOMPARE(user.value("row"), "3");
        QCOMPARE(user.page().code().explain("col"), "col = 5");

        user.editor().setFocus();
        user.editor().setCursorPosition(20, 8);
        QTest::keyClicks(&user.editor(), "__syncthreads(); ");
        QVERIFY(
            refusalOf([&] { ui::Figure(user.page()).requireCurrent(); }).contains("out of date"));
        user.press(Qt::Key_Return, Qt::ControlModifier);
        user.await();
        QCOMPARE(user.part<QLabel>("verdict").text(), "No findings");
        QCOMPARE(user.part<QPlainTextEdit>("output").toPlainText(), "PASS\n");
        VERIFY_CONTAINS(user.said("findings"), "Fewer than in the last run. Race in shared memory");
        QVERIFY(!contentsOf(path).contains(barrier));
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(contentsOf(path).contains(barrier));

        // As in a textbook: A beside C, and B above it.
        QCOMPARE(user.array("A").cells().columns(), 64U);
        QCOMPARE(user.array("As").cells().columns(), 16U);
        QCOMPARE(user.array("A").y(), user.array("C").y());
        QCOMPARE(user.array("B").x(), user.array("C").x());
        QVERIFY(ui::Figure(user.page()).svg().contains("about to run line"));
    }

    void theDebuggersKeysGoBothWays() {
        const ProgramDriver user;
        user.open("tests/data/programs/stepping.cu");
        user.push("run");
        auto& timeline = user.page().timeline();
        QTest::mouseClick(&timeline, Qt::LeftButton, {},
                          timeline.boxOfLaunch(1).center().toPoint());
        user.await();
        user.pick("threads", 1);
        const auto lineAfter = [&](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            user.press(key, modifiers);
            return user.line();
        };
        QCOMPARE(lineAfter(Qt::Key_F7), 27);
        user.editor().toggleBreakpoint(37);
        QCOMPARE(lineAfter(Qt::Key_F8), 37);
        VERIFY_CONTAINS(user.page().caption(), "Only 16 of its warp's 32 lanes");
        QCOMPARE(lineAfter(Qt::Key_F10), 38);
        QCOMPARE(lineAfter(Qt::Key_F10, Qt::ShiftModifier), 37);
        QCOMPARE(lineAfter(Qt::Key_F11), 13);
        QCOMPARE(lineAfter(Qt::Key_F11, Qt::ShiftModifier), 38);
        QCOMPARE(lineAfter(Qt::Key_F7, Qt::ShiftModifier), 27);
        QCOMPARE(lineAfter(Qt::Key_Left), 26);

        user.push("ptx");
        QCOMPARE(lineAfter(Qt::Key_F7), 27);
        const auto& ptx = user.part<ui::CodeView>("ptxCode");
        VERIFY_CONTAINS(ptx.text(ptx.marked(ui::CodeView::Current).at(0) - 1), "bar.sync");

        // A cell leads to its write in the launch before.
        ui::ArrayView& data = user.array("box.data");
        QTest::mouseClick(&data, Qt::LeftButton, {}, data.cells().boxOf(2).center().toPoint());
        user.await();
        VERIFY_CONTAINS(user.said("cell"), "In this block: reads 32, writes 0");
        VERIFY_CONTAINS(user.said("cell"), "Thread 63 of block 1 reads it on line 29");
        user.follow("cell", "launch 0 (fill) writes it");
        QCOMPARE(user.line(), 19);
        QCOMPARE(user.value("threadIdx"), "2");
    }

    void aFaultOfTheHostsIsShownOnItsLine() {
        const ProgramDriver user;
        user.open(fileWith("host.cu", "int main() { int h[4] = {}, *d;\ncudaMalloc(&d, "
                                      "16);\ncudaMemcpy(d, h, 16, cudaMemcpyDeviceToHost);\n}\n"));
        user.push("run");
        VERIFY_CONTAINS(user.said("findings"), "Invalid copy, line 3");
        QCOMPARE(user.editor().marked(ui::CodeView::Culprit), std::vector{3});

        user.editor().insertAt("oops;", 1, 0);
        user.push("run");
        QCOMPARE(user.part<QLabel>("verdict").text(), "Not built");
        QCOMPARE(user.editor().marked(ui::CodeView::Faulty), std::vector{2});
    }

    void outputThatNothingWroteIsShownInItsArray() {
        const ProgramDriver user;
        user.open(fileWith(
            "short.cu",
            "struct Size { int rows, columns; };\n"
            "__global__ void k(int* v, Size size) { __shared__ int s[256]; int t = threadIdx.x; "
            "s[t] = size.rows * 1000000;\n"
            "for (int h = 128; h > 0; h /= 2) { __syncthreads(); if (t < h) s[t] += s[t + h]; }\n"
            "v[blockIdx.x * 256 + t] = s[t] + size.columns; }\n"
            "int h[6300];\nint main() { int* d; cudaMalloc(&d, sizeof h);\n"
            "k<<<6300 / 256, 256>>>(d, {3, 5});\n"
            "cudaMemcpy(h, d, sizeof h, cudaMemcpyDeviceToHost);\nint sum = 0; for (int x : h) sum "
            "^= x;\nreturn sum == 1; }\n"));
        user.push("run");
        VERIFY_CONTAINS(user.said("findings"), "d[6144…6299]");
        const ui::ArrayGeometry& cells = user.array("v").cells();
        QVERIFY(cells.room().contains(cells.boxOf(6144).center()));
        QVERIFY(ui::Figure(user.page()).svg().contains(">3000005<")); // whole, and not 3e6
        QVERIFY(!user.array("s").isMatrix());
        QCOMPARE(user.page().code().explain("columns"), "size.columns = 5");
    }

    void aFolderIsOneProgramWithItsArgumentsAndInput() {
        fileWith("work/include/k.cuh", "__global__ void k(int n);\n");
        fileWith("work/k.cu", "#include <cstdio>\n#include <k.cuh>\n__global__ void k(int n) { "
                              "printf(\"%d\", n); }\n");
        fileWith("work/other.cu", "int main() { return 1; }\n");
        fileWith("work/data.txt", "300");
        fileWith("work/main.cu", "#include <cstdio>\n#include <k.cuh>\nint main(int, char** v) { "
                                 "int a, b; scanf(\"%d\", &a);\n"
                                 "fscanf(fopen(v[1], \"r\"), \"%d\", &b); k<<<1, 1>>>(a + b); "
                                 "cudaDeviceSynchronize(); }\n");
        const ProgramDriver user;
        user.open(m_folder.filePath("work"));
        user.part<QLineEdit>("arguments").setText("data.txt");
        user.part<QPlainTextEdit>("input").setPlainText("21");
        user.push("run");
        QCOMPARE(user.part<QPlainTextEdit>("output").toPlainText(), "321");
        QCOMPARE(user.page().code().shownFile(), "k.cu");
        QCOMPARE(user.value("n"), "321");
    }

    void savedWorkKeepsThePlaceAndRunsNothing() {
        const QString mark = m_folder.filePath("ran");
        QByteArray source = contentsOf("resources/examples/scan.cu")
                                .replace("int wrong = 0;", "int wrong = fclose(fopen(\"" +
                                                               mark.toUtf8() + "\", \"w\"));");
        const ProgramDriver first;
        first.open(fileWith("scan.cu", source));
        QVERIFY(!QFile::exists(mark));
        first.push("run");
        first.pick("blocks", 2);
        first.pick("threads", 9);
        first.page().playhead().showStep(8);
        const QByteArray saved = app::encodeWork(first.window->files().keeper().gather());
        QVERIFY(QFile::remove(mark));

        const ProgramDriver second;
        app::SavedWork work = app::decodeWork(saved, "saved");
        work.ownKernels.clear();
        second.window->files().adopt(work, m_folder.filePath("a.warpwalk"));
        second.await();
        QCOMPARE(second.editor().text().toUtf8(), source);
        QVERIFY(!QFile::exists(mark));
        second.push("run");
        QCOMPARE(second.page().caption(), first.page().caption());
        QCOMPARE(second.value("i"), "73");

        VERIFY_CONTAINS(
            refusalOf([&] { second.window->openPage("program", {{"../x.cu.code", ""}}); }),
            "no name for a program's file");
        QVERIFY(QFile::remove(mark));
        QCOMPARE(runWarpwalk({"--program", m_folder.filePath("scan.cu"), "--screenshot",
                              m_folder.filePath("a.png")})
                     .status,
                 0);
        QVERIFY(!QFile::exists(mark));
        QCOMPARE(runWarpwalk({"--program", m_folder.filePath("scan.cu"), "--launch", "1",
                              "--export", m_folder.filePath("a.svg")})
                     .status,
                 0);
        QVERIFY(contentsOf(m_folder.filePath("a.svg")).contains("addEarlier"));
    }

    void editsOutliveTheOpeningOfAnotherProgram() {
        const ProgramDriver user;
        user.editor().insertAt("// mine\n", 0, 0);
        user.part<QAction>("scan").trigger();
        QVERIFY(!user.editor().text().contains("mine"));
        emit user.page().bar().openMenu().aboutToShow();
        user.part<QAction>("restoreDraft").trigger();
        QVERIFY(user.editor().text().startsWith("// mine"));
    }

    void everyExampleRunsAndGetsItsShape_data() {
        QTest::addColumn<QString>("array");
        QTest::addColumn<int>("rowLength");
        QTest::newRow("transpose") << "out" << 48;
        QTest::newRow("convolution") << "in" << 32;
        QTest::newRow("histogram") << "values" << 0;
    }
    void everyExampleRunsAndGetsItsShape() {
        QFETCH(const QString, array);
        QFETCH(const int, rowLength);
        const ProgramDriver user;
        user.part<QAction>(QTest::currentDataTag()).trigger();
        user.push("run");
        QCOMPARE(user.part<QLabel>("verdict").text(), "No findings");
        QCOMPARE(user.array(array).array().rowLength, rowLength);
        user.array(array).setRowLength(10);
        user.pick("blocks", 1);
        QCOMPARE(user.array(array).cells().columns(), 10U);
    }
};

QTEST_MAIN(ProgramPageTest)
#include "ProgramPageTest.moc"
