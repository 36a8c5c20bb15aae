#include "ui/pages/explore/ExplorePage.h"
#include "app/formats/RecordingFile.h"
#include "app/formats/RequestOptions.h"
#include "app/gui/MainWindow.h"
#include "app/gui/pages/ExploreController.h"
#include "app/gui/pages/ReductionController.h"
#include "tests/support/HandRecording.h"
#include "ui/pages/explore/HeatMap.h"
#include "ui/pages/explore/LadderChart.h"
#include "ui/pages/explore/OccupancyTable.h"
#include "ui/pages/explore/Plots.h"
#include "ui/pages/explore/ShapeTable.h"
#include "ui/pages/explore/SweepBar.h"
#include "ui/theme/Theme.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

using namespace ww;
using ui::LadderChart;

class ExplorePageTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 600'000; // ms: a sanitizer on a busy machine needs minutes
    std::unique_ptr<app::MainWindow> m_window;
    ui::ExplorePage* m_page = nullptr;
    QTemporaryDir m_folder;

    template <typename Widget> Widget* part(const QString& name = {}) {
        return m_page->findChild<Widget*>(name);
    }
    bool idle() {
        return QTest::qWaitFor([this] { return !m_window->busy(); }, patience);
    }
    void click(const QString& button) {
        QTest::mouseClick(part<QPushButton>(button), Qt::LeftButton);
    }
    static void click(QWidget* view, const QPointF& point) {
        QTest::mouseClick(view, Qt::LeftButton, {}, point.toPoint());
    }
    QString ladder(std::size_t row, LadderChart::Column column) {
        return part<LadderChart>()->text(row, column);
    }
    static QString noteOf(QWidget* view) {
        return qobject_cast<ui::Panel*>(view->parent())->note();
    }

    void open(const QString& path) {
        click("open");
        QDialog* dialog = m_page->findChild<QFileDialog*>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog->accept();
    }
    void open(const Recording& recording) {
        app::writeRecording(recording, m_folder.filePath("lab.json"));
        open(m_folder.filePath("lab.json"));
    }

private slots:
    void initTestCase() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        ui::applyTheme(ui::Theme::Mode::Light);
        m_window = std::make_unique<app::MainWindow>();
        m_window->resize(1280, 720);
        m_window->show();
        m_page = &m_window->explore().page();
    }
    void cleanupTestCase() { m_window.reset(); }

    void waitsUntilShownAndCanBeCancelled() {
        QVERIFY(idle());
        QVERIFY(part<LadderChart>()->hotspots().empty());
        m_window->showPage("explore");
        QVERIFY(m_window->explore().busy());
        click("cancel");
        QVERIFY(!m_window->explore().busy());
        click("resume");
        QTRY_VERIFY_WITH_TIMEOUT(!part<LadderChart>()->hotspots().empty(), patience);
        QCOMPARE(m_window->size(), QSize(1280, 720));
    }

    void showsALecturersRecording() {
        open(test::handRecording());
        QVERIFY(idle());
        QCOMPARE(part<QLabel>("source")->text(), "Recorded on Paper GPU, 2001-02-03");
        QCOMPARE(m_window->runner().recording()->device.name, "Paper GPU");
        QCOMPARE(ladder(1, LadderChart::Time), "300 µs");
        QCOMPARE(ladder(1, LadderChart::Rate), "224");
        QCOMPARE(ladder(1, LadderChart::SpeedUp), "2.0×");
        QCOMPARE(ladder(1, LadderChart::History), "8.054 ms");
        // 4096, 16 and 1 blocks of `sequential`, with 9 barriers each.
        QCOMPARE(ladder(4, LadderChart::Barriers), "37,017");
        QCOMPARE(part<ui::HeatMap>()->verdict(), "★ best: 512 blocks of 128 threads, 32.0 µs");
    }

    void clickingAPointOpensItsLaunch() {
        const auto opened = [this] {
            const bool turned = !m_page->isVisible();
            m_window->showPage("explore");
            return turned ? m_window->session().request() : Request();
        };
        click(part<LadderChart>(), part<LadderChart>()->cell(3, LadderChart::Bar).center());
        Request request = opened();
        QCOMPARE(request.variant, "strided");
        QCOMPARE(request.n, 1U << 24);

        auto* map = part<ui::HeatMap>();
        click(map, map->cell(2 * 9 + 3).center());
        request = opened();
        QVERIFY(request.block == Dim3{128} && request.grid == Dim3{512});

        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(map, key);
        request = opened();
        QVERIFY(request.block == Dim3{64} && request.grid == Dim3{128});

        auto* plot = part<ui::BandwidthPlot>();
        const Sweep sizes =
            Sweep::recorded(SweepKind::Sizes, {.variant = "tuned"}, test::handRecording());
        click(plot->findChild<QWidget*>(), plot->positionOf(*sizes.best()));
        QCOMPARE(opened().variant, "tuned");
    }

    void clickingAGpuShowsItsCurves() {
        auto* table = part<ui::OccupancyTable>();
        const std::size_t t4 = table->hotspots().size() - knownGpus().size();
        click(table, table->cell(t4, ui::OccupancyTable::Gpu).center());
        QCOMPARE(part<ui::OccupancyCurves>()->study()->device.id, "t4");
        QCOMPARE(table->text(t4, ui::OccupancyTable::Blocks), "4");
        QCOMPARE(table->text(t4, ui::OccupancyTable::Limit), "warp slots");
    }

    void namesTheNearestWhereNothingWasRecorded() {
        QCOMPARE(noteOf(part<LadderChart>()),
                 "int sum, n = 2^24, block 256, recorded on Paper GPU");
        QTest::keyClick(part<QComboBox>("elements"), Qt::Key_Down);
        QTRY_COMPARE_WITH_TIMEOUT(noteOf(part<LadderChart>()),
                                  "nearest recorded on Paper GPU: int sum, n = 2^24, block 256",
                                  patience);
        QTest::keyClick(part<QComboBox>("elements"), Qt::Key_Up);
    }

    void clickingANameChoosesTheVariant() {
        click(part<LadderChart>(), part<LadderChart>()->cell(4, LadderChart::Name).center());
        QCOMPARE(m_page->bar().settings().variant, "sequential");
        auto* map = part<ui::HeatMap>();
        QTRY_VERIFY_WITH_TIMEOUT(!map->overGrids(), patience);
        QVERIFY(map->describe(map->cell(0).center()).contains("does not hold this launch"));
    }

    void keepsItsTimesWhenAFileIsNoRecording() {
        open(QFileInfo("CMakeLists.txt").absoluteFilePath());
        QTRY_VERIFY_WITH_TIMEOUT(part<QLabel>("problem")->isVisible(), patience);
        QVERIFY(part<QLabel>("problem")->text().contains("CMakeLists.txt"));
        QCOMPARE(ladder(1, LadderChart::Time), "300 µs");
    }

    void namesStaleVariantsAndHidesTheirTimes() {
        Recording recording = test::handRecording();
        recording.fingerprints["divergent"] = "older";
        open(recording);
        QTRY_VERIFY_WITH_TIMEOUT(part<QLabel>("stale")->isVisible(), patience);
        QVERIFY(part<QLabel>("stale")->text().endsWith(": divergent"));
        QCOMPARE(ladder(1, LadderChart::Bar), "stale");
        QCOMPARE(ladder(1, LadderChart::Time), "");
        QCOMPARE(ladder(2, LadderChart::Time), "200 µs");
    }

    void onesOwnKernelIsTriedUnderEveryShape() {
        m_window->openRequest({.user = app::readKernelFile("tests/data/kernels/fixed_stride.cu"),
                               .n = 2048,
                               .block = Dim3{256},
                               .backend = Backend::Sim});
        m_window->showPage("explore");
        click("ownKernel");
        QVERIFY(idle());
        using ui::ShapeTable;
        auto* table = part<ShapeTable>();
        QVERIFY(table->isVisible() && !part<LadderChart>()->isVisible());
        QCOMPARE(table->text(3, ShapeTable::Verdict), "The CPU's result");
        QVERIFY(table->text(4, ShapeTable::Verdict).startsWith("Wrong."));
        QCOMPARE(table->text(3, ShapeTable::Time), "–");
        QCOMPARE(m_window->explore().settings().at("explores"), "own");
        click(table, table->hotspots()[4].area.center());
        QCOMPARE(m_window->pageName(), "reduction");
        QCOMPARE(m_window->session().request().block, Dim3{512});
    }
};

QTEST_MAIN(ExplorePageTest)
#include "ExplorePageTest.moc"
