#include "app/process/GpuRunner.h"
#include "tests/support/TopicDriver.h"
#include "ui/pages/hardware/GridBarrierView.h"
#include "ui/pages/hardware/MachineView.h"
#include "ui/pages/hardware/ScheduleView.h"
#include "ui/views/source/CodeView.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTabBar>

using namespace ww;

class HardwarePageTest : public QObject, test::TopicDriver {
    Q_OBJECT

public:
    HardwarePageTest() : TopicDriver("hardware") {}

private:
    QStringList markedText(int step) {
        const ui::Scene& scene = page().scene();
        QStringList marked;
        for (const int line : scene.lines(step))
            marked << scene.source().text.split('\n').at(line - 1).trimmed();
        return marked;
    }

private slots:
    void blocksRetireInWaves() {
        // 2 SMs of 32 warps hold 8 blocks of 8 warps, so 18 blocks go as 8, 8 and 2.
        open({});
        QCOMPARE(fact("places"), 8);
        QCOMPARE(fact("queued_blocks", 0), 18);
        QCOMPARE(fact("queued_blocks", 1), 10);
        QCOMPARE(fact("retired_blocks", 2), 8);
        QCOMPARE(fact("resident_blocks", 3), 2);
        QCOMPARE(fact("used_percent"), 75);
        QVERIFY(captionAt(3).startsWith("The tail"));

        auto& blocks = shown<QLineEdit>("blocks");
        blocks.selectAll();
        QTest::keyClicks(&blocks, "16");
        settle();
        QCOMPARE(fact("waves"), 2);
        QVERIFY(captionAt(lastStep()).contains("no tail"));
    }

    void aFreedPlaceIsRefilledAtOnce() {
        // Two places, and lengths 1 2 3 1 2: the first takes 1 + 3, the second 2 + 1 + 2.
        open({{"block", "1024"}, {"blocks", "5"}, {"uneven", "yes"}});
        QCOMPARE(fact("span_block_times"), 5);
        QCOMPARE(fact("used_percent"), 90);
    }

    void theScarcestResourceDecides() {
        // A scheduler's 16,384 registers hold 10 warps of 48 x 32: 40 warps, or 5 blocks.
        open({{"device", "h200"}, {"registers", "48"}});
        QCOMPARE(fact("places"), 5 * 132);
        QVERIFY(captionAt(0).contains("registers"));
        open({{"device", "toy4"}, {"shared", "30"}});
        QCOMPARE(fact("places"), 2 * 4);
        QVERIFY(captionAt(0).contains("shared memory"));
    }

    void impossibleLaunchesAreRefused_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no blocks") << "blocks" << "0" << "from 1 to 80";
        QTest::newRow("too many") << "blocks" << "2^30" << "from 1 to 80";
        QTest::newRow("a word") << "blocks" << "many" << "many";
        QTest::newRow("registers") << "registers" << "255" << "registers";
        QTest::newRow("shared") << "shared" << "100" << "shared memory";
    }
    void impossibleLaunchesAreRefused() {
        QFETCH(QString, name);
        QFETCH(QString, value);
        QFETCH(QString, cause);
        QString said;
        QObject listener;
        connect(&window.current(), &app::PageController::failed, &listener,
                [&](const Error& error) { said = error.what(); });
        open({{"block", "1024"}, {name.toStdString(), value.toStdString()}});
        QVERIFY2(said.contains(cause), qPrintable(said));
        QVERIFY(window.current().facts(0).empty());
    }

    void aRefusedSceneShowsNoOtherScenesSource() {
        open({{"scene", "latency"}});
        const auto& source = shown<ui::CodeView>("source");
        QVERIFY(source.text().contains("sum += add(v);"));
        open({{"scene", "waves"}, {"blocks", "0"}});
        QCOMPARE(source.text(), "");
    }

    void pointingNamesBlockSmAndScheduler() {
        open({{"device", "t4"}});
        captionAt(1);
        auto& machine = shown<ui::MachineView>("machine");
        QTest::mouseClick(&machine, Qt::LeftButton, {}, machine.tile(7).center().toPoint());
        QTest::keyClick(&machine, Qt::Key_Down);
        QCOMPARE(machine.openSms(), std::vector<std::uint32_t>{8});
        // Warp slot 9 is the second block's second warp, and the T4 has 40 SMs.
        QCOMPARE(machine.describe(machine.warpCell(8, 9).center()),
                 "Warp 1 of block 48 (threads 32–63) belongs to scheduler 1 of SM 8.");
    }

    void aGpusPlacementNamesItsOrigin() {
        if (app::gpuStatus().device) QSKIP("These are the recording's figures.");
        open({{"scene", "placement"}, {"grid", "one-more"}});
        QCOMPARE(fact("blocks"), 2 * 132 + 1);
        QCOMPARE(fact("resident_blocks", 1), 1);
        QVERIFY(captionAt(1).contains("recorded on NVIDIA H200"));
        const ui::DataTable real = shown<ui::ScheduleView>("real-placement").table();
        QCOMPARE(real.rows.size(), 265);
        QCOMPARE(real.rows[0].last(), "recorded on NVIDIA H200");
        QCOMPARE(shown<ui::ScheduleView>("modelled-placement").table().rows[0].last(), "modelled");
    }

    void moreWarpsHideALoad() {
        // Alone on its scheduler, a warp issues 3 instructions in a round of 22 + 2 cycles.
        open({{"scene", "latency"}, {"warps", "4"}});
        QCOMPARE(fact("busy_percent"), 12.5);
        QVERIFY(captionAt(1).contains("idle time"));
        QCOMPARE(markedText(1), QStringList{"sum += add(v);"});
        const double slow = fact("gigabytes_per_second");
        open({{"scene", "latency"}, {"warps", "16"}});
        QCOMPARE(fact("busy_percent"), 50);
        open({{"scene", "latency"}, {"warps", "32"}});
        QVERIFY(fact("busy_percent") > 99);
        if (!app::gpuStatus().device) QVERIFY(fact("gigabytes_per_second") > 4 * slow);
        // With four loads it issues 12 in 3 + 22 + 8.
        open({{"scene", "latency"}, {"warps", "4"}, {"loads", "4"}});
        QVERIFY(std::abs(fact("busy_percent") - 100.0 * 12 / 33) < 0.3);
    }

    void oneBlockMoreDeadlocksTheSpinBarrier() {
        open({});
        auto& tabs = shown<QTabBar>("scenes");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(3).center());
        settle();
        QCOMPARE(fact("deadlock"), 0);
        QCOMPARE(fact("total"), 21);
        QCOMPARE(fact("right_totals"), 6);

        QTest::keyClick(&shown<QSpinBox>("blocks"), Qt::Key_Up);
        settle();
        QCOMPARE(fact("deadlock"), 1);
        QCOMPARE(fact("right_totals"), 0);
        QCOMPARE(fact("arrived_blocks", lastStep()), 6);
        QCOMPARE(fact("queued_blocks", lastStep()), 1);
        QVERIFY(captionAt(lastStep()).startsWith("Deadlock"));
        QVERIFY(markedText(lastStep()).first().startsWith("while (*count"));
        auto& view = shown<ui::GridBarrierView>("grid-barrier");
        QVERIFY(view.describe(view.place(4).center()).startsWith("Block 4 spins"));

        QTest::keyClick(&shown<QComboBox>("method"), Qt::Key_Down);
        settle();
        QCOMPARE(fact("launches"), 2);
        QCOMPARE(fact("total"), 28);
        QCOMPARE(fact("right_totals"), 7);
    }

    void aCooperativeGridRunsOrIsRefused() {
        open({{"scene", "barrier"}, {"method", "cooperative"}});
        QCOMPARE(fact("right_totals"), 6);
        QCOMPARE(markedText(3), QStringList{"cooperative_groups::this_grid().sync();"});
        open({{"scene", "barrier"}, {"method", "cooperative"}, {"blocks", "7"}});
        QCOMPARE(fact("refused"), 1);
        QCOMPARE(fact("queued_blocks", lastStep()), 7);
        QVERIFY(captionAt(lastStep()).contains("A GPU ran a grid of"));
    }

    void everyStepHasWordsAndEverySceneMoves() {
        QTest::failOnWarning(QRegularExpression("QString::arg"));
        const std::vector<Settings> all{
            {{"device", "toy3"}, {"uneven", "yes"}, {"block", "96"}},
            {{"device", "rtx4090"}, {"blocks", "1"}},
            {{"scene", "placement"}, {"grid", "half"}},
            {{"scene", "placement"}, {"grid", "uneven"}, {"block", "512"}},
            {{"scene", "latency"}, {"warps", "1"}},
            {{"scene", "latency"}, {"warps", "64"}, {"loads", "4"}},
            {{"scene", "barrier"}},
            {{"scene", "barrier"}, {"method", "two-launches"}, {"blocks", "7"}}};
        for (const Settings& settings : all) {
            open(settings);
            QSet<QByteArray> pictures;
            for (int step = 0; step <= lastStep(); ++step) {
                const QString caption = captionAt(step);
                QVERIFY2(caption.size() > 20 && caption.size() < 180 &&
                             !caption.contains(QRegularExpression("%[1-9]")),
                         qPrintable(caption));
                page().playhead().seek(step + 0.4);
                const QImage image = page().picture().grab().toImage();
                pictures << QByteArray(reinterpret_cast<const char*>(image.constBits()),
                                       image.sizeInBytes());
            }
            QVERIFY(pictures.size() >= lastStep());
        }
    }
};

QTEST_MAIN(HardwarePageTest)
#include "HardwarePageTest.moc"
