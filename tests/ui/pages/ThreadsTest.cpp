// Expected values are worked out by hand from the launch, or by the CPU.

#include "cuda/topics/ThreadTopics.h"
#include "tests/support/TopicDriver.h"
#include "ui/pages/threads/AccessView.h"
#include "ui/pages/threads/MappingView.h"
#include "ui/pages/threads/PathsView.h"

#include <QComboBox>
#include <QMouseEvent>
#include <QRegularExpression>

using namespace ww;

class ThreadsTest : public QObject, test::TopicDriver {
    Q_OBJECT

public:
    ThreadsTest() : TopicDriver("threads") {}

private:
    static void pointAt(QWidget& view, QPointF point) {
        QMouseEvent move(QEvent::MouseMove, point, view.mapToGlobal(point), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(&view, &move);
    }
    [[nodiscard]] QString formula() { return shown("formula").accessibleDescription(); }
    [[nodiscard]] QList<int> eachStep(const char* name) {
        QList<int> values;
        for (int step = 0; step < page().playhead().steps(); ++step)
            values << static_cast<int>(fact(name, step));
        return values;
    }

private slots:
    void eachElementIsStoredByTheThreadAtItsPosition() {
        const Mapping volume =
            topics::observe(window.runner().compiler(),
                            MappingQuestion{MappingKernel::Volume, Dim3{9, 5, 4}, Dim3{4, 3, 3}});
        QVERIFY(volume.launch.grid == (Dim3{3, 2, 2}));
        for (std::uint32_t i = 0; i < 9 * 5 * 4; ++i) {
            QCOMPARE(volume.threadsOf[i].size(), 1U);
            QVERIFY(volume.positionOf(volume.threadsOf[i][0]) == (Dim3{i % 9, i / 9 % 5, i / 45}));
            QCOMPARE(volume.c[i], volume.a[i] + volume.b[i]);
        }
        QCOMPARE(volume.stoppedThreads, 12U * 36 - 180);
    }

    void countsWarpsAndStoppedThreads() {
        open({{"size", "1000"}, {"block", "100"}, {"grid", "11"}});
        QCOMPARE(fact("warps"), 44);
        QCOMPARE(fact("empty_lanes_per_block"), 28);
        QCOMPARE(fact("stopped_threads"), 100);
        QCOMPARE(fact("divergent_warps"), 0);
        open({{"size", "1000"}, {"block", "256"}});
        QCOMPARE(fact("stopped_threads"), 24);
        QCOMPARE(fact("divergent_warps"), 1);
    }

    void aWrongGridMissesOrRepeatsElements() {
        open({{"size", "100"}, {"block", "32"}, {"grid", "2"}}, 4);
        QCOMPARE(fact("missed_elements"), 36);
        auto& view = shown<ui::MappingView>("mappingView");
        pointAt(view, view.elementBox(99).center());
        QVERIFY(formula().contains("never written"));
        open({{"size", "16"}, {"block", "16x2"}}, 4);
        QCOMPARE(fact("repeated_elements"), 16);
    }

    void aGridStrideLoopCoversAnySize() {
        open({{"kernel", "grid_stride"}, {"size", "150"}, {"thread", "5"}}, 6);
        QCOMPARE(eachStep("stores"), (QList{0, 0, 0, 0, 64, 64, 22}));
        QCOMPARE(fact("thread_element", 6), 133);
        QVERIFY(formula().contains("5 + 2 * 64 = 133"));
    }

    void pointingFillsInTheFormula() {
        open({{"kernel", "matrix"}, {"size", "14x10"}, {"block", "8x6"}}, 4);
        auto& view = shown<ui::MappingView>("mappingView");
        pointAt(view, view.elementBox(7 * 14 + 11).center());
        QVERIFY(formula().contains("threadIdx.x = 1 * 8 + 3 = 11"));
        QVERIFY(formula().contains("threadIdx.y = 1 * 6 + 1 = 7"));
        QVERIFY(formula().contains("7 * 14 + 11 = 109"));
        QCOMPARE(window.current().settings().at("thread"), std::to_string(3 * 48 + 8 + 3));
        pointAt(view, view.threadBox(48 + 7).center());
        QVERIFY(formula().contains("15 < 14 && 0 < 10 is false"));

        view.setFocus();
        press(Qt::Key_Left);
        press(Qt::Key_Left);
        QCOMPARE(fact("thread_element"), 13);
        QCOMPARE(page().playhead().frame().step, 4);
    }

    void anotherKernelStartsFromItsOwnSizes() {
        open({{"kernel", "matrix"}, {"size", "20x20"}});
        QTest::keyClick(&shown<QComboBox>("kernel"), Qt::Key_Up);
        settle();
        QCOMPARE(fact("elements"), 120);
    }

    void refusesWhatItCannotShow() {
        for (const Settings& bad : std::initializer_list<Settings>{
                 {{"block", "0"}},
                 {{"block", "33x32"}},
                 {{"size", "0"}},
                 {{"size", "4x4"}},
                 {{"size", "many"}},
                 {{"grid", "2000000000"}},
                 {{"kernel", "volume"}, {"size", "2147483648x2147483648x4"}},
                 {{"kernel", "grid_stride"}, {"size", "65536"}, {"block", "1x1024"}}}) {
            open(bad);
            QVERIFY(!page().isCurrent());
        }
    }

    void sectors_data() {
        QTest::addColumn<Settings>("settings");
        QTest::addColumn<int>("sectors");
        QTest::addColumn<int>("turns");
        const auto row = [](const char* pattern, const char* name, int value, int sectors,
                            int turns) {
            QTest::addRow("%s %s %d", pattern, name, value)
                << Settings{{"pattern", pattern}, {name, std::to_string(value)}} << sectors
                << turns;
        };
        row("row_major", "warp", 31, 4, 1);
        row("column_major", "warp", 3, 32, 32);
        row("strided", "stride", 0, 1, 1);
        row("strided", "stride", 2, 8, 2);
        row("strided", "stride", 3, 12, 1);
        row("strided", "stride", 12, 32, 4);
        row("strided", "stride", 33, 32, 1);
        row("offset", "offset", 1, 5, 1);
        row("offset", "offset", 8, 4, 1);
    }
    void sectors() {
        QFETCH(Settings, settings);
        QFETCH(int, sectors);
        QFETCH(int, turns);
        settings["scene"] = "access";
        open(settings);
        QCOMPARE(fact("sectors"), sectors);
        settings["scene"] = "banks";
        open(settings);
        QCOMPARE(fact("turns"), turns);
    }

    void paddingCuresAColumn() {
        open({{"scene", "banks"}, {"pattern", "column_major"}, {"padding", "2"}});
        QCOMPARE(fact("turns"), 2);
        QTest::keyClick(&shown("padding"), Qt::Key_Down);
        settle();
        QCOMPARE(fact("turns"), 1);
        QCOMPARE(fact("turns_unpadded"), 32);
        const auto& view = shown<ui::AccessView>("accessView");
        QVERIFY(view.describe(view.laneBox(5).center()).contains("165 mod 32 = 5"));
    }

    void aWarpTakesItsPathsInTurnAndRejoins() {
        open({{"scene", "branch"}, {"split", "one"}});
        QCOMPARE(eachStep("active_threads"), (QList{8, 1, 1, 7, 7, 8}));
        QCOMPARE(eachStep("active_threads_lockstep"), (QList{8, 1, 1, 7, 7, 8}));
        open({{"scene", "branch"}, {"split", "none"}});
        QCOMPARE(eachStep("active_threads"), (QList{8, 8, 8, 8}));
    }

    void pathsInterleaveOnlySinceVolta() {
        open({{"scene", "branch"}, {"split", "one"}, {"meet", "yes"}}, 3);
        QCOMPARE(eachStep("active_threads_lockstep"), (QList{8, 1, 1, 1, 7, 7, 7, 8}));
        QCOMPARE(eachStep("active_threads").first(5), (QList{8, 1, 1, 7, 7}));
        const auto& view = shown<ui::PathsView>("volta");
        QVERIFY(view.describe(view.laneBox(3, 0).center()).contains("waits at the barrier"));
    }

    void eachBarrierWaitsForItsOwnThreads() {
        open({{"scene", "sync"}, {"barrier", "syncwarp"}, {"partner", "other_warp"}});
        QCOMPARE(fact("threads_waited_for"), 32);
        QCOMPARE(fact("early_reads"), 32);
        open({{"scene", "sync"}, {"barrier", "syncwarp"}, {"partner", "same_warp"}});
        QCOMPARE(fact("early_reads"), 0);
        open({{"scene", "sync"}, {"barrier", "syncthreads"}, {"partner", "other_warp"}});
        QCOMPARE(fact("threads_waited_for"), 64);
        QCOMPARE(fact("early_reads"), 0);
    }

    void theLockHangsInLockstepOnly() {
        open({{"scene", "lock"}, {"threads", "32"}});
        QCOMPARE(fact("finishes_lockstep"), 0);
        QCOMPARE(fact("count_lockstep"), 0);
        QCOMPARE(fact("finishes_volta"), 1);
        QCOMPARE(fact("count_volta"), 32);
    }

    void everyStepHasAPictureAndACaption() {
        for (const Settings& settings : std::initializer_list<Settings>{
                 {{"kernel", "volume"}},
                 {{"kernel", "grid_stride"}, {"size", "1000"}, {"block", "1"}},
                 {{"scene", "access"}, {"pattern", "offset"}},
                 {{"scene", "banks"}, {"pattern", "strided"}},
                 {{"scene", "branch"}, {"meet", "yes"}},
                 {{"scene", "sync"}},
                 {{"scene", "lock"}}}) {
            open(settings);
            QImage before;
            for (int step = 0; step < page().playhead().steps(); ++step) {
                page().playhead().showStep(step);
                const QString caption = page().caption();
                QVERIFY2(caption.size() > 30 && caption.size() < 180, qPrintable(caption));
                QVERIFY2(!caption.contains(QRegularExpression("%\\d")), qPrintable(caption));
                QVERIFY(!page().scene().lines(step).empty());
                const QImage picture = page().picture().grab().toImage();
                QVERIFY2(std::exchange(before, picture) != picture, qPrintable(caption));
            }
        }
    }
};

QTEST_MAIN(ThreadsTest)
#include "ThreadsTest.moc"
