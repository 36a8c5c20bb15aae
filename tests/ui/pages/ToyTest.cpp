// The toy machine: 16 threads in 4 warps of 4 lanes, and 4 banks. Counts are worked out by hand.

#include "app/formats/ReportJson.h"
#include "cuda/findings/FindingText.h"
#include "cuda/reduction/Catalogue.h"
#include "tests/support/Basics.h"
#include "tests/support/Engine.h"
#include "tests/support/WindowDriver.h"
#include "ui/views/block/WarpView.h"

using namespace ww;
using namespace ww::test;
using Counts = QList<qint64>;

namespace {

Report onToy(const QString& options) { return interpret("--device toy --input iota " + options); }

} // namespace

class ToyTest : public QObject {
    Q_OBJECT

private slots:
    void divergentSplitsEveryWarp() {
        // Threads 0, 2 … 14; then 0, 4, 8, 12; then 0 and 8; then 0, which also stores.
        const Report report = onToy("--variant divergent");
        QCOMPARE(report.result(), 16 * 17 / 2);
        QCOMPARE(column(report, &Step::activeThreads), (Counts{16, 8, 4, 2, 1, 1}));
        QCOMPARE(column(report, &Step::activeWarps), (Counts{4, 4, 4, 2, 1, 1}));
        QCOMPARE(column(report, &Step::divergentWarps), (Counts{0, 4, 4, 2, 1, 1}));
        QCOMPARE(report.launches[0].counters.sharedBankConflicts, 0U);
    }

    void stridedCollidesInTheBanks() {
        // Each step is two loads and a store. Step 1: two warps ask for words 0, 2, 4, 6 and the
        // like, two to a bank. Step 2: words 0, 4, 8, 12 of one bank. Step 3: words 0 and 8.
        const Report report = onToy("--variant strided");
        QCOMPARE(column(report, &Step::bankConflicts), (Counts{0, 2 * 3, 3 * 3, 3, 0, 0}));
        QCOMPARE(column(report, &Step::divergentWarps), (Counts{0, 0, 0, 1, 1, 1}));
        const Counters& counters = report.launches[0].counters;
        QCOMPARE(counters.sharedStoreWavefronts, 4U + 2 * 2 + 4 + 2 + 1);
        QCOMPARE(counters.sharedLoadWavefronts, 2U * (2 * 2 + 4 + 2 + 1) + 1);
        QCOMPARE(counters.globalLoadSectors, 4U); // each warp's 16 bytes lie in one sector
    }

    void doublesGoByHalfWarp() {
        // Active lanes 16, 8, 4, 2, 1, and two doubles fill the four banks.
        const Counters counters = onToy("--variant sequential --type f64").launches[0].counters;
        QCOMPARE(counters.sharedStoreWavefronts, 8U + 4 + 2 + 1 + 1);
        QCOMPARE(counters.sharedBankConflicts, 0U);
    }

    void theSameLaunchOnAGpuHasOneWarp() {
        const Report report = interpret("--variant strided --n 16 --block 16");
        QCOMPARE(column(report, &Step::activeWarps), (Counts{1, 1, 1, 1, 1, 1}));
        QCOMPARE(report.launches[0].counters.sharedBankConflicts, 0U);
    }

    void everyVariantIsRightOrRefusedOrFaulted() {
        QStringList clean;
        for (const Variant& variant : variants()) {
            const QString name = QString::fromStdString(variant.name);
            Report report;
            const QString refusal = refusalOf([&] { report = onToy("--n 100 --variant " + name); });
            if (!refusal.isEmpty()) {
                QVERIFY2(refusal.contains("needs warps of 32 lanes"), qPrintable(refusal));
            } else if (report.findings.empty()) {
                QCOMPARE(report.result(), 5050);
                clean << QString::fromStdString(variant.entry());
            }
        }
        clean.sort();
        QCOMPARE(clean.join(' '),
                 "divergent first_add global masked sequential strided three_phase");
    }

    void aLastWarpOf32IsARaceEvenInLockstep() {
        const QString options = "--variant volatile-warp --schedule lockstep --n 32 --block 16";
        QVERIFY(interpret(options).findings.empty());
        const Report report = onToy(options);
        QCOMPARE(kindsOf(report).value(0), "shared-race");
        QVERIFY(describe(report.findings[0])
                    .fix.render()
                    .starts_with("On a real GPU these two threads"));
    }

    void refusesWhatNamesLanes_data() {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("feature");
        QTest::newRow("shuffle") << "v = __shfl_xor_sync(~0u, v, 1);" << "__shfl_*_sync";
        QTest::newRow("ballot") << "v = __ballot_sync(~0u, v);" << "__ballot_sync";
        QTest::newRow("syncwarp") << "__syncwarp(15);" << "__syncwarp";
        QTest::newRow("activemask") << "v = __activemask();" << "__activemask";
        QTest::newRow("warpSize") << "v += threadIdx.x / warpSize;" << "warpSize";
        QTest::newRow("laneid") << R"(asm("mov.u32 %0, %%laneid;" : "=r"(v));)" << "%laneid";
        QTest::newRow("named barrier") << R"(asm volatile("bar.sync 1, 32;");)" << "bar.sync";
    }
    void refusesWhatNamesLanes() {
        QFETCH(QString, statement);
        QFETCH(QString, feature);
        Request request;
        chooseDevice(request, toy::id);
        const QString source = "__global__ void k(const int* in, int* out, int n) {\n"
                               "int v = in[threadIdx.x];\n" +
                               statement + "\n*out = v; }";
        const QString refusal = refusalOf([&] { interpretSource(source.toStdString(), request); });
        QVERIFY2(refusal.startsWith("Line 3 uses " + feature), qPrintable(refusal));
    }

    void hasNoTimesAndNoGpu() {
        Request request;
        chooseDevice(request, toy::id);
        const QJsonObject json = app::toJson(app::Runner().run(request));
        QVERIFY(json["timing"].isNull());
        QCOMPARE(json["backend"], "sim");
        QCOMPARE(json["device"], "toy");
        QCOMPARE(json["n"], 16);
        const double used = json["launches"][0]["counters"]["lane_utilisation"].toDouble();
        QVERIFY(used > 0.5 && used <= 1); // out of 32 lanes it could not pass an eighth
        request.backend = Backend::Gpu;
        QVERIFY(refusalOf([&] { app::Runner().run(request); }).contains("no GPU can run it"));
        QVERIFY(refusalOf([] { onToy("--variant strided --block 129"); }).contains("at most 128"));
    }

    void theMachineControlGoesThereAndBack() {
        const WindowDriver driver;
        const auto choose = [&](const char* id) {
            driver.choose("machine", driver.find<QComboBox>("machine").findData(id));
            return driver.settle();
        };
        driver.chooseVariant("strided");
        QVERIFY(choose("toy"));
        QCOMPARE(driver.find<QLineEdit>("elements").text(), "16");
        QVERIFY(driver.text("origin").contains("no timings"));
        driver.playhead().showStep(2);
        QVERIFY2(driver.text("narration")
                     .contains("sdata[0] and sdata[4] share bank 0, which takes 4 wavefronts"),
                 qPrintable(driver.text("narration")));
        QVERIFY(driver.find<ui::WarpView>().utilisation().contains("4 of 4"));
        QVERIFY(choose("h200"));
        QCOMPARE(driver.window->session().report()->trace()->launch.lanes, 32U);
    }
};

QTEST_MAIN(ToyTest)
#include "ToyTest.moc"
