#include "app/formats/Drafts.h"
#include "app/formats/WriteFile.h"
#include "app/gui/MainWindow.h"
#include "app/gui/pages/ReductionController.h"
#include "tests/support/Basics.h"
#include "tests/support/WindowDriver.h"
#include "ui/pages/reduction/ReductionPage.h"
#include "ui/theme/Theme.h"
#include "ui/views/source/AbridgedPtx.h"
#include "ui/views/source/CodeView.h"
#include "ui/views/source/FindingsPanel.h"
#include "ui/views/source/KernelDialog.h"
#include "ui/views/source/SourcePanel.h"

#include <QAbstractButton>
#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSignalSpy>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBrowser>

using namespace ww;
using test::contentsOf;
using ui::CodeView;

namespace {

constexpr int patience = 60'000; // milliseconds
const char* const sampleDraft = "tests/data/editor/draft-1.json";

/// A window on the sum of 1 to 256 by sequential addressing.
struct Desk {
    app::MainWindow window;

    Desk() {
        window.resize(1280, 720);
        window.show();
        static_cast<void>(QTest::qWaitForWindowActive(&window));
        Request request{.n = 256, .block = Dim3{128}, .backend = Backend::Sim};
        request.input.formula.kind = InputKind::Iota;
        runs([&] { window.openRequest(request); });
    }

    template <typename Widget> Widget* find(const char* name) {
        return window.findChild<Widget*>(name);
    }
    CodeView& code() { return *find<CodeView>("source"); }
    ui::ReductionPage& page() { return window.reduction().page(); }
    const Report& report() { return *window.session().report(); }
    bool offersDraft() { return find<QWidget>("restoreDraft")->isVisible(); }

    /// Waits for the run that `action` causes; false if it was refused.
    bool runs(const std::function<void()>& action) {
        const QSignalSpy asked(&window.session(), &app::Session::requestChanged);
        const QSignalSpy finished(&window.reduction(), &app::ReductionController::finished);
        action();
        return QTest::qWaitFor([&] { return !asked.isEmpty() && !window.busy(); }, patience) &&
               !finished.isEmpty();
    }
    bool click(const char* button) {
        return runs([&] { QTest::mouseClick(find<QAbstractButton>(button), Qt::LeftButton); });
    }
    bool type(const QString& text) {
        return runs([&] { QTest::keyClicks(&code(), text); });
    }
    /// Returns the line, or 0.
    int selectLast(const QString& text) {
        const QString all = code().text();
        const qsizetype at = all.lastIndexOf(text);
        if (at < 0) return 0;
        code().SendScintilla(CodeView::SCI_SETSEL, at, static_cast<long>(at + text.size()));
        return static_cast<int>(all.left(at).count('\n')) + 1;
    }
    void drop(const QString& path) { test::dropOn(code(), path); }
};

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

    static QFileInfoList drafts() {
        return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                    "/warpwalk/drafts")
            .entryInfoList({"*.json"});
    }

private slots:
    void initTestCase() { ui::applyTheme(ui::Theme::Mode::Light); }
    void init() {
        qputenv("XDG_DATA_HOME", m_home.emplace().path().toUtf8());
        QStandardPaths::setTestModeEnabled(test::onWindows); // which heeds no such variable
        for (const QFileInfo& draft : drafts()) QFile::remove(draft.filePath());
    }

    void aTypedBugIsFoundAndItsFixClearsIt() {
        Desk desk;
        QVERIFY(desk.code().isReadOnly());
        QVERIFY(desk.click("editCopy"));
        QCOMPARE(desk.report().result(), 256 * 257 / 2);
        QCOMPARE(desk.page().findings().title(), "No findings");

        const int barrier = desk.selectLast("__syncthreads();");
        QVERIFY(desk.type("// no wait"));
        auto* findings = desk.find<QTextBrowser>("findings");
        QTRY_VERIFY(findings->visibleRegion().boundingRect().height() > 60);
        QVERIFY(findings->toPlainText().startsWith("Race in shared memory"));
        QCOMPARE(desk.code().marked(CodeView::Faulty).back(), barrier - 1);

        QTest::mouseClick(findings->viewport(), Qt::LeftButton, {}, {20, 8});
        QTRY_VERIFY_WITH_TIMEOUT(!desk.window.busy(), patience);
        QVERIFY(desk.page().playhead().frame().step > 0);
        QCOMPARE(desk.code().marked(CodeView::Culprit).back(), barrier - 1);

        bool spoilt = false;
        for (int tries = 0; tries < 8 && !spoilt; ++tries) {
            QVERIFY(desk.click("anotherOrder"));
            spoilt = desk.report().result() != 256 * 257 / 2;
        }
        QVERIFY(spoilt);

        desk.selectLast("// no wait");
        QVERIFY(desk.type("__syncthreads();"));
        QCOMPARE(desk.page().findings().title(), "No findings");
        QVERIFY(!findings->toPlainText().contains("Race"));
        QVERIFY(desk.code().marked(CodeView::Faulty).empty());
        QCOMPARE(desk.report().result(), 256 * 257 / 2);
    }

    void aCopyIsThePlainSourceOfItsTypeAndOperation() {
        Desk desk;
        VERIFY_CONTAINS(desk.code().text(), "sdata[tid] += sdata[tid + s];");
        Request request = desk.report().request;
        request.type = ElementType::F32;
        request.op = Operation::Max;
        QVERIFY(desk.runs([&] { desk.window.openRequest(request); }));
        QVERIFY(desk.click("editCopy"));
        VERIFY_CONTAINS(desk.code().text(), "sdata[tid] = max(sdata[tid], sdata[tid + s]);");
        QVERIFY(!desk.code().text().contains("#include"));
        QCOMPARE(desk.report().result(), 256);
    }

    void aPastedKernelIsNotCalledLikeTheOneBefore() {
        Desk desk;
        QVERIFY(desk.click("editCopy"));
        QGuiApplication::clipboard()->setText(
            "__global__ void total(int count, int* result, const int* values) {\n"
            "    int i = blockIdx.x * blockDim.x + threadIdx.x;\n"
            "    if (i < count) atomicAdd(result, values[i]);\n}\n");
        desk.code().selectAll();
        QVERIFY(desk.runs([&] { QTest::keyClick(&desk.code(), Qt::Key_V, Qt::ControlModifier); }));
        QCOMPARE(desk.page().findings().title(), "No findings");
        QCOMPARE(desk.report().result(), 256 * 257 / 2);
    }

    void findingsComeBackWholeAfterACompilerError() {
        Desk desk;
        QVERIFY(desk.click("editCopy"));
        desk.selectLast("__syncthreads();");
        QVERIFY(!desk.type("oops"));
        desk.selectLast("oops");
        QVERIFY(desk.type(";"));
        QTRY_VERIFY(desk.find<QWidget>("findings")->visibleRegion().boundingRect().height() > 60);
    }

    void aCompilerErrorSitsOnItsLineUntilUndone() {
        Desk desk;
        QVERIFY(desk.click("editCopy"));
        const int line = desk.selectLast("sdata[0]");
        QVERIFY(!desk.type("oops"));
        QVERIFY(desk.code().annotation(line - 1).contains("oops"));
        QVERIFY(desk.code().annotationDisplay() != CodeView::AnnotationHidden);
        QVERIFY(desk.find<QWidget>("staleOverlay")->isVisible());
        QVERIFY(desk.page().source().isModified());

        QVERIFY(desk.runs([&] {
            while (desk.code().isUndoAvailable())
                QTest::keyClick(&desk.code(), Qt::Key_Z, Qt::ControlModifier);
        }));
        QVERIFY(desk.code().annotation(line - 1).isEmpty());
        QVERIFY(!desk.find<QWidget>("staleOverlay")->isVisible());
        QVERIFY(!desk.page().source().isModified());
        QTRY_VERIFY(drafts().isEmpty());
    }

    void theStepIsMarkedInSourceAndPtx() {
        Desk desk;
        desk.page().playhead().showStep(2);
        const int line = desk.selectLast("+=");
        QCOMPARE(desk.code().marked(CodeView::Current), std::vector{line});
        QCOMPARE(desk.code().findChild<QLabel*>("badge")->text(), "32/128");

        QTest::mouseClick(desk.find<QAbstractButton>("showPtx"), Qt::LeftButton);
        const CodeView& ptx = *desk.find<CodeView>("ptx");
        QVERIFY(!ptx.marked(CodeView::Current).empty());
        for (const int marked : ptx.marked(CodeView::Current))
            QVERIFY2(ptx.text(marked - 1).contains(".shared"), qPrintable(ptx.text(marked - 1)));
    }

    void onlyUnusedDeclarationsAreLeftOutOfThePtx() {
        const ui::AbridgedPtx ptx(".global .u32 mine;\n"
                                  ".global .align 1 .b8 _ZN4cuda4swapE[1];\n"
                                  ".global .align 4 .u32 _ZN4cuda4swapEd = 7;\n"
                                  ".visible .entry _Z3sumv()\n"
                                  "ld.global.u32 %r1, [_ZN4cuda4swapEd];\n");
        QCOMPARE(ptx.omitted, std::vector{2});
        QCOMPARE(ptx.text, ".global .u32 mine;\n"
                           "\n"
                           ".global .align 4 .u32 _ZN4cuda4swapEd = 7;\n"
                           ".visible .entry _Z3sumv()\n"
                           "ld.global.u32 %r1, [_ZN4cuda4swapEd];\n");
    }

    void abridgedPtxKeepsItsLineNumbersAndTheNextIsWhole() {
        Desk desk;
        QTest::mouseClick(desk.find<QAbstractButton>("showPtx"), Qt::LeftButton);
        const CodeView& view = *desk.find<CodeView>("ptx");
        for (const std::string variant : {"grid-sync", "sequential"}) {
            QVERIFY(desk.runs([&] {
                desk.window.openRequest({.variant = variant, .n = 256, .backend = Backend::Sim});
            }));
            const QStringList whole = QString::fromStdString(desk.report().listing.ptx).split('\n');
            QCOMPARE(view.lines(), whole.size());
            int hidden = 0;
            for (int line = 0; line < view.lines(); ++line) {
                if (view.SendScintilla(CodeView::SCI_GETLINEVISIBLE, line) != 0) {
                    QCOMPARE(view.text(line).trimmed(), whole[line].trimmed());
                } else {
                    QVERIFY2(whole[line].startsWith(".global"), qPrintable(whole[line]));
                    ++hidden;
                }
            }
            QCOMPARE(hidden > 0, variant == "grid-sync");
        }
    }

    void aFarLineOfWrappedCodeIsOnScreenAtTheFirstPainting() {
        constexpr int lines = 3000;
        for (const int line : {1500, lines - 5, lines}) {
            CodeView view(CodeView::Language::Cuda);
            view.resize(400, 300);
            view.show();
            QVERIFY(QTest::qWaitForWindowExposed(&view));
            view.load((QString("word ").repeated(40) + u'\n').repeated(lines).trimmed());
            view.reveal(line);
            view.viewport()->repaint();
            const long start = view.positionFromLineIndex(line - 1, 0);
            const long top = view.SendScintilla(CodeView::SCI_POINTYFROMPOSITION, 0UL, start);
            QVERIFY(view.SendScintilla(CodeView::SCI_WRAPCOUNT, line - 1) > 2);
            QVERIFY2(top >= 0 && top + view.textHeight(0) <= view.viewport()->height(),
                     qPrintable(QString("line %1 is at y = %2").arg(line).arg(top)));
        }
    }

    void findGoesRoundTheMatches() {
        Desk desk;
        QTest::keyClick(&desk.window, Qt::Key_F, Qt::ControlModifier);
        auto* box = desk.find<QLineEdit>("find");
        QVERIFY(box->hasFocus());
        const auto place = [&] {
            return desk.code().SendScintilla(CodeView::SCI_GETSELECTIONSTART);
        };
        const QString text = desk.code().text();
        QTest::keyClicks(box, "__sync");
        QCOMPARE(place(), text.indexOf("__sync"));
        QTest::keyClick(box, Qt::Key_Return);
        QCOMPARE(place(), text.lastIndexOf("__sync"));
        QTest::keyClick(box, Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(place(), text.indexOf("__sync"));
    }

    void aDroppedFileRunsWithChosenRolesAndIsSaved() {
        const QString path = m_home->filePath("scale.cu");
        QByteArray original = QByteArray::fromStdString(app::readDraft(sampleDraft).source);
        app::writeFile(path, original.replace("\n", "\r\n"));
        Desk desk;
        QVERIFY(desk.runs([&] { desk.drop(path); }));
        QCOMPARE(desk.find<QLabel>("call")->text(), "scale(x = in, y = out, n, by = 1)");
        Request request = desk.window.session().request();
        request.op = Operation::None;
        QVERIFY(desk.runs([&] { desk.window.openRequest(request); }));

        QTest::mouseClick(desk.find<QAbstractButton>("parameters"), Qt::LeftButton);
        auto* dialog = desk.window.findChild<ui::KernelDialog*>();
        desk.find<QComboBox>("role3")->setCurrentText("half");
        dialog->accept();
        QVERIFY(dialog->isVisible());
        desk.find<QComboBox>("role3")->setCurrentText("0.5");
        desk.find<QSpinBox>("outputLength")->setValue(300);
        QVERIFY(desk.runs([&] { dialog->accept(); }));
        QCOMPARE(desk.report().output.size(), 300U);
        QVERIFY(desk.find<QTextBrowser>("findings")->toPlainText().contains("0.5 1 1.5 2 "));

        desk.code().SendScintilla(CodeView::SCI_DOCUMENTEND);
        QVERIFY(desk.type("// end"));
        desk.find<QAction>("save")->trigger();
        QCOMPARE(contentsOf(path), original + "// end");
        QVERIFY(drafts().isEmpty());

        // A file that changed on disk meanwhile is not overwritten unasked.
        QFile file(path);
        QVERIFY(file.open(QFile::Append));
        QVERIFY(
            file.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
        QVERIFY(desk.type("!"));
        desk.find<QAction>("save")->trigger();
        QVERIFY(desk.window.findChild<QFileDialog*>());
        QCOMPARE(contentsOf(path), original + "// end");
    }

    void aProgramIsNotClearedByAnotherLaunchThanItsOwn() {
        Desk desk;
        // Its fault needs more threads than elements, and the opening launch has as many.
        QVERIFY(desk.runs([&] { desk.window.openKernel("resources/examples/vector_add.cu"); }));
        QVERIFY(desk.report().findings.empty());
        const auto& panel = *desk.window.findChild<ui::FindingsPanel*>();
        QCOMPARE(panel.title(), "No findings in this launch");
        VERIFY_CONTAINS(panel.findChild<QTextEdit*>()->toPlainText(), "own launch does not run");
    }

    void aNewLineIsIndentedAsTheFileIs() {
        const QString path = m_home->filePath("wide.cu");
        const QByteArray start = "__global__ void k(int* out)\n{\n    *out = 1;";
        app::writeFile(path, start + "\n}\n");
        Desk desk;
        QVERIFY(desk.runs([&] { desk.drop(path); }));
        desk.code().setCursorPosition(2, 13);
        QTest::keyClick(&desk.code(), Qt::Key_Return);
        QCOMPARE(desk.code().text(), start + "\n    \n}\n");
    }

    void aFileCopiedFromAWebPageRuns() {
        const QString path = m_home->filePath("copied.cu");
        app::writeFile(path, contentsOf("tests/data/files/lab.cu").replace(" ", "\xC2\xA0"));
        Desk desk;
        QVERIFY(desk.runs([&] { desk.drop(path); }));
        QCOMPARE(desk.report().result(), 256 * 257 / 2);
    }

    void strayCharactersAreNamedAndMended_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("plain");
        QTest::addColumn<QString>("says");
        QTest::newRow("no-break") << "int\u00a0a;" << "int a;" << "no-break space here, U+00A0";
        QTest::newRow("full-width") << "\u3000int a；" << " int a;" << "full-width space";
        QTest::newRow("zero-width") << "in\u200bt a;" << "int a;" << "zero-width character";
        QTest::newRow("curly") << "const char* a = “和，”;" << "const char* a = \"和，\";"
                               << "curly quote";
    }
    void strayCharactersAreNamedAndMended() {
        QFETCH(QString, typed);
        QFETCH(QString, plain);
        QFETCH(QString, says);
        Desk desk;
        QVERIFY(desk.click("editCopy"));
        const QString before = "// “kept”\u00a0，\n__device__ ";
        const QString after = u'\n' + QString(contentsOf("tests/data/files/lab.cu"));
        QGuiApplication::clipboard()->setText(before + typed + after);
        desk.code().selectAll();
        QVERIFY(!desk.runs([&] { desk.code().paste(); }));
        VERIFY_CONTAINS(desk.code().annotation(1), says);
        QVERIFY(desk.find<QWidget>("mend")->isVisible());
        QVERIFY(desk.click("mend"));
        QCOMPARE(desk.code().text(), before + plain + after);
        QCOMPARE(desk.report().result(), 256 * 257 / 2);
        QVERIFY(!desk.find<QWidget>("mend")->isVisible());
    }

    void anEditedFileKeepsItsEncoding() {
        const QString path = m_home->filePath("gbk.cu");
        const QByteArray original =
            "// \xcf\xdf\xb3\xcc\xb1\xe0\xba\xc5\n" + contentsOf("tests/data/files/lab.cu");
        app::writeFile(path, original);
        Desk desk;
        QVERIFY(desk.runs([&] { desk.drop(path); }));
        QCOMPARE(desk.code().text(0), "// 线程编号\n");
        QVERIFY(desk.runs([&] { desk.code().append("// 和"); }));
        desk.find<QAction>("save")->trigger();
        QCOMPARE(contentsOf(path), original + "// \xba\xcd");
    }

    void aMissingFileIsNamedAndChangesNothing() {
        Desk desk;
        desk.drop(m_home->filePath("<b>gone.cu"));
        const auto* box = desk.window.findChild<QMessageBox*>();
        QVERIFY(box && box->text().contains("<b>gone.cu") && box->textFormat() == Qt::PlainText);
        QVERIFY(!desk.window.session().request().user);
    }

    void unsavedEditsAreNeverLost() {
        {
            Desk desk;
            QVERIFY(desk.click("editCopy"));
            QVERIFY(desk.type("/* one */"));
            // On disk while the window is still open, as a crash would leave it.
            QCOMPARE(drafts().size(), 1);
            QVERIFY(contentsOf(drafts().front().filePath()).contains("/* one */"));
            QVERIFY(!app::Drafts(drafts().front().path()).latestLeft());

            QVERIFY(desk.runs([&] { desk.find<QAction>("builtIn")->trigger(); }));
            QVERIFY(desk.code().isReadOnly() && !desk.code().text().contains("/* one */"));
            QVERIFY(desk.offersDraft());
            QVERIFY(desk.click("restoreDraft"));
            QVERIFY(!desk.offersDraft());
            QTest::keyClicks(&desk.code(), "/* two */");
        }
        Desk desk;
        QVERIFY(desk.offersDraft());
        QVERIFY(desk.click("restoreDraft"));
        QVERIFY(desk.code().text().contains("/* one */") &&
                desk.code().text().contains("/* two */"));

        QVERIFY(desk.runs([&] { desk.find<QAction>("builtIn")->trigger(); }));
        QTest::mouseClick(desk.find<QAbstractButton>("discardDraft"), Qt::LeftButton);
        QVERIFY(!desk.offersDraft() && drafts().isEmpty());
    }

    void draftsOfFormat1AreRead() {
        const UserKernel kernel = app::readDraft(sampleDraft);
        QCOMPARE(kernel.fileName, "scale.cu");
        QCOMPARE(formatArguments(*kernel.arguments), "in,out,n,2.5");
        QCOMPARE(kernel.sharedBytes, 0U);
        QCOMPARE(kernel.outputLength, 300U);

        app::Drafts store(m_home->path());
        store.keep(kernel);
        store.release();
        const QString path = store.latestLeft()->path;
        QVERIFY(app::readDraft(path) == kernel);
        for (const QByteArray& bad : {contentsOf(path).replace("\"format\": 1", "\"format\": 2"),
                                      contentsOf(path).left(40)}) {
            app::writeFile(path, bad);
            QVERIFY_THROWS_EXCEPTION(Error, app::readDraft(path));
        }
    }
};

QTEST_MAIN(EditorTest)
#include "EditorTest.moc"
