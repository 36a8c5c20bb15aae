#include "tests/support/Files.h"

#include "app/gui/files/FileMenu.h"
#include "ui/export/Csv.h"
#include "ui/export/Figure.h"
#include "ui/views/block/BlockView.h"
#include "ui/widgets/Panel.h"

#include <QAction>
#include <QClipboard>
#include <QDir>
#include <QImageReader>
#include <QProgressDialog>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTimer>
#include <QXmlStreamReader>

using namespace ww;
using namespace ww::test;
using ui::Figure;

class FiguresTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_user;
    std::unique_ptr<QTemporaryDir> m_folder;

    [[nodiscard]] Figure panel(const QString& name) const {
        return Figure(m_user->page(), Figure::findPanel(m_user->page(), name));
    }
    [[nodiscard]] QStringList written() const {
        return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden);
    }
    /// The text of a well-formed SVG file that has no bitmap and no script; otherwise nothing.
    static QString wordsOf(const QByteArray& svg) {
        QString words;
        QXmlStreamReader reader(svg);
        while (!reader.atEnd()) {
            if (reader.readNext() != QXmlStreamReader::StartElement) continue;
            if (reader.name() == u"image" || reader.name() == u"script") return {};
            if (reader.name() == u"text") words += reader.readElementText();
        }
        return reader.hasError() ? QString() : words;
    }
    QByteArray exported(const QString& name, bool handout = false) {
        app::Exporter exporter;
        QSignalSpy finished(&exporter, &app::Exporter::finished);
        exporter.start({m_folder->filePath(name), handout}, m_user->page());
        finished.wait(120'000);
        return contentsOf(m_folder->filePath(name));
    }

private slots:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        m_user = std::make_unique<WindowDriver>();
        QVERIFY(m_user->settle());
        m_user->playhead().showStep(3);
        for (int pass = 0; pass < 8; ++pass) QCoreApplication::processEvents();
    }
    void cleanup() { m_user.reset(); }

    void aFigureLooksAsTheScreenDoes() {
        auto& view = m_user->find<ui::BlockView>();
        const QImage screen = view.viewport()->grab().toImage();
        const QPoint corner = view.viewport()->mapTo(&m_user->find("blockPanel"), QPoint()) +
                              QPoint(ui::Page::panelGap, ui::Page::panelGap);
        const QImage figure = panel("Block").image(1).copy(QRect(corner, screen.size()));
        int differing = 0;
        int inked = 0;
        for (int y = 0; y < screen.height(); ++y)
            for (int x = 0; x < screen.width(); ++x) {
                differing += std::abs(qGray(screen.pixel(x, y)) - qGray(figure.pixel(x, y))) > 64;
                inked += qGray(screen.pixel(x, y)) < 190;
            }
        QVERIFY2(differing * 20 < inked, qPrintable(QString("%1 of %2").arg(differing).arg(inked)));
    }

    void everyPanelIsVectorsAndText() {
        QVERIFY(Figure::panelsOf(m_user->page()).size() >= 6);
        for (ui::Panel* each : Figure::panelsOf(m_user->page())) {
            const Figure figure(m_user->page(), each);
            VERIFY_CONTAINS(wordsOf(figure.svg()), each->title());
            QVERIFY2(!figure.pdf().contains("/Subtype /Image"), qPrintable(each->title()));
            QVERIFY(figure.pdf().contains("/FontDescriptor"));
        }
        VERIFY_CONTAINS(wordsOf(panel("strided.cu").svg()), "__syncthreads");
        VERIFY_CONTAINS(wordsOf(panel("Cycles").svg()), "Recorded on NVIDIA H200");
        VERIFY_CONTAINS(wordsOf(panel("Cycles").svg()), "block alone");
    }

    void thePictureHasItsCaptionAndNoControls() {
        const QString words = wordsOf(exported("figure.svg"));
        VERIFY_CONTAINS(words, "Step 3");
        for (const char* control : {"Zoom in", "Click a block", "point at"})
            QVERIFY2(!words.contains(control), control);
    }

    void theWholeTreeHasEveryStepAtOnce() {
        Request request{
            .variant = "sequential", .n = 16, .block = Dim3{16}, .backend = Backend::Sim};
        request.input.formula.kind = InputKind::Iota;
        m_user->window->openRequest(request);
        QVERIFY(m_user->settle());
        m_user->playhead().showStep(0);
        const QString total = QString::number(16 * 17 / 2);
        QVERIFY(!wordsOf(panel("Block").svg()).contains(total));
        m_user->page().details().setNames("tree");
        for (int pass = 0; pass < 8; ++pass) QCoreApplication::processEvents();
        VERIFY_CONTAINS(wordsOf(panel("Block").svg()), total);
    }

    void aUsersTextStaysText() {
        auto& panel = m_user->find<ui::Panel>("warpPanel");
        panel.setTitle("<script>&\"%1\x01");
        for (int pass = 0; pass < 4; ++pass) QCoreApplication::processEvents();
        VERIFY_CONTAINS(wordsOf(Figure(m_user->page(), &panel).svg()), "<script>&\"%1");
        QCOMPARE(ui::csvOf({{"=a", "b"},
                            {{"@x \"y\", z", -1.5}, {QVariant(), qQNaN()}, {"a;-1", 1ULL << 33}}}),
                 "\xEF\xBB\xBF\"'=a\",\"b\"\r\n\"'@x \"\"y\"\", z\",-1.5\r\n,\r\n"
                 "\"a;'-1\",8589934592\r\n");
    }

    void theDataAreTheReportsWithTheirOrigin() {
        const Timing& timing = *m_user->window->session().report()->timing;
        const QByteArrayList lines = exported("cycles.csv").trimmed().split('\n');
        QCOMPARE(lines.size(), 1 + 2 * 8); // the load, six halvings and the store, twice
        QCOMPARE(lines[4].split(',')[3].toUInt(), *timing.measurement.cyclesAlone[3]);
        VERIFY_CONTAINS(lines[4], "Recorded on NVIDIA H200");
    }

    void theClipboardGetsThePicture() {
        m_user->window->findChild<QAction*>("copyPicture")->trigger();
        QCOMPARE(QGuiApplication::clipboard()->image().size(), Figure(m_user->page()).size() * 2);
    }

    void aHandoutHasEveryStep() {
        const QString pdf = QString::fromLatin1(exported("all.pdf", true));
        QCOMPARE(pdf.count(QRegularExpression("/Type /Page\\b")), 4); // eight steps, two a page
        QCOMPARE(m_user->playhead().frame().step, 3);
    }

    void theAnimationHasEveryStep() {
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) QSKIP("ffmpeg is not installed.");
        m_user->playhead().setSpeed(8);
        QVERIFY(exported("-a film.gif").startsWith("GIF89a"));
        // A step takes 2 s, at 20 frames a second and eight times the speed.
        QCOMPARE(QImageReader(m_folder->filePath("-a film.gif")).imageCount(), 8 * 5);
        QCOMPARE(exported("film.mp4").mid(4, 4), "ftyp");
    }

    void withoutFfmpegItSaysSo() {
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", m_folder->path().toLocal8Bit());
        m_user->window->files().exportFigure({m_folder->filePath("film.gif")});
        VERIFY_CONTAINS(takeWarning(*m_user), "ffmpeg, which is not installed");
        QCOMPARE(written(), QStringList());
    }

    void cancellingLeavesNoFile() {
        m_user->window->files().exportFigure({m_folder->filePath("all.pdf"), true});
        const QPointer dialog = m_user->window->findChild<QProgressDialog*>();
        QTimer user; // on Windows, one pass over the events can see the whole export through
        user.callOnTimeout([&] {
            if (m_user->playhead().frame().step == 3) return;
            user.stop();
            dialog->findChild<QPushButton*>()->click();
        });
        user.start(0);
        QTRY_VERIFY(dialog.isNull());
        QTRY_VERIFY(!m_user->window->busy());
        QCOMPARE(m_user->playhead().frame().step, 3);
        QCOMPARE(written(), QStringList());
    }

    void anOutOfDatePictureIsRefused() {
        m_user->window->openPage("reduction", {{"block", "2048"}});
        QVERIFY(m_user->settle());
        m_user->window->files().exportFigure({m_folder->filePath("figure.png")});
        VERIFY_CONTAINS(takeWarning(*m_user), "out of date");
    }

    void theCommandLineExportsOrSaysWhyNot() {
        const QString path = m_folder->filePath("warps.svg");
        VERIFY_CONTAINS(runWarpwalk({"--export", path, "--card", "none"}).said, "Warps");
        VERIFY_CONTAINS(runWarpwalk({"--export", path + ".jpg"}).said, "must end in");
        QCOMPARE(runWarpwalk({"--export", path, "--handout"}).status, 2);
        QCOMPARE(runWarpwalk({"--export", path, "--step", "99"}).status, 2);
        QCOMPARE(written(), QStringList());
        QCOMPARE(runWarpwalk({"--export", path, "--card", "warps", "--step", "3"}).status, 0);
        VERIFY_CONTAINS(wordsOf(contentsOf(path)), "8 of 32");
    }
};

QTEST_MAIN(FiguresTest)
#include "FiguresTest.moc"
