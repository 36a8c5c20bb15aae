#include "app/formats/RecordingFile.h"
#include "app/process/ChildProcess.h"
#include "app/session/Runner.h"
#include "app/session/Sweeper.h"
#include "cuda/reduction/BlockNeeds.h"
#include "tests/support/HandRecording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace ww;

class SweepTest : public QObject {
    Q_OBJECT

    app::Runner m_runner;
    QTemporaryDir m_folder;

    app::Sweeper handSweeper() {
        return {m_runner.compiler(), std::make_shared<Recording>(test::handRecording())};
    }

    static app::ChildResult cli(const QString& words, const QStringList& more = {}) {
        return app::runChild(app::cliPath(), words.split(' ') + more, {}, std::chrono::minutes(2),
                             {});
    }

    app::ChildResult sweep(const QString& words,
                           const Recording& recording = test::handRecording()) {
        const QString path = m_folder.filePath("lab.json");
        app::writeRecording(recording, path);
        return cli("sweep " + words, {"--recording", path});
    }

private slots:
    // Worked by hand. A warp's registers are granted in units of 256 from one of four files of
    // 16,384; from compute capability 8.0 on, each block takes 1 KiB more shared memory than it
    // asks for.
    void occupancyByHand_data() {
        QTest::addColumn<QString>("device");
        QTest::addColumn<int>("threads");
        QTest::addColumn<int>("registers");
        QTest::addColumn<int>("shared");
        QTest::addColumn<int>("blocks");
        QTest::addColumn<double>("fraction");
        QTest::addColumn<QString>("limit");
        const auto row = [](const char* working, const char* device, int threads, int registers,
                            int shared, int blocks, double fraction, const char* limit) {
            QTest::newRow(working) << QString(device) << threads << registers << shared << blocks
                                   << fraction << QString(limit);
        };
        row("16384/1280 = 12 warps a file", "h200", 256, 40, 0, 6, 0.75, "registers");
        row("33 registers round up to 40", "h100", 256, 33, 0, 6, 0.75, "registers");
        row("64/8 warps", "h200", 256, 16, 0, 8, 1, "warps");
        row("32 block slots", "h200", 32, 16, 0, 32, 0.5, "blocks");
        row("228/(57+1) KiB", "h200", 128, 16, 57 * 1024, 3, 12 / 64.0, "shared");
        row("the largest block", "h200", 128, 16, 227 * 1024, 1, 4 / 64.0, "shared");
        row("32 warps of 2304 registers", "h200", 1024, 65, 0, 0, 0, "registers");
        row("164/(40+1) KiB", "a100", 256, 32, 40 * 1024, 4, 0.5, "shared");
        row("100 threads are 4 warps", "a100", 100, 32, 0, 16, 1, "warps");
        row("48/32 warps", "rtx4090", 1024, 32, 0, 1, 32 / 48.0, "warps");
        row("24 block slots", "rtx4090", 32, 32, 0, 24, 0.5, "blocks");
        row("64/32 KiB, none reserved", "t4", 256, 32, 32 * 1024, 2, 0.5, "shared");
        row("16384/4096 = 4 warps a file", "t4", 128, 128, 0, 4, 0.5, "registers");
    }

    void occupancyByHand() {
        QFETCH(QString, device);
        QFETCH(int, threads);
        QFETCH(int, registers);
        QFETCH(int, shared);
        const app::ChildResult result =
            cli(QString("occupancy --device %1 --block %2 --registers %3 --shared %4 --json")
                    .arg(device)
                    .arg(threads)
                    .arg(registers)
                    .arg(shared));
        QCOMPARE(result.exitCode, 0);
        const QJsonDocument json = QJsonDocument::fromJson(result.output);
        QTEST(json["blocks_per_sm"].toInt(-1), "blocks");
        QTEST(json["occupancy"].toDouble(-1), "fraction");
        QTEST(json["limited_by"].toString(), "limit");
    }

    void curvesVaryOneNeed() {
        const OccupancyStudy study = studyOccupancy(findGpuModel("h200"), {256, 40, 0});
        const auto at = [](const OccupancyCurve& curve, double value) {
            return curve.fractions.at(std::ranges::find(curve.values, value) -
                                      curve.values.begin());
        };
        QCOMPARE(at(study.byThreads, 1024), 0.5);
        QCOMPARE(at(study.byRegisters, 32), 1.0);
        QCOMPARE(at(study.byRegisters, 255), 0.125);
        QCOMPARE(at(study.bySharedBytes, 0), 0.75);
        QCOMPARE(at(study.bySharedBytes, 113 * 1024), 0.25);
    }

    void needsComeFromTheCompiler() {
        app::Sweeper sweeper = handSweeper();
        const auto needs = [&](const SweepSettings& settings, const char* device) {
            return sweeper.occupancy(sweepRequest(settings), findGpuModel(device)).needs;
        };
        for (const char* device : {"t4", "h200"}) {
            QCOMPARE(needs({.variant = "sequential", .block = 128}, device).sharedBytes, 128 * 4U);
            QCOMPARE(needs({.variant = "unrolled", .block = 512, .type = ElementType::F64}, device)
                         .sharedBytes,
                     512 * 8U);
            const std::uint32_t plain = needs({.variant = "sequential"}, device).registers;
            QVERIFY(plain > 0 && plain < needs({.variant = "tuned"}, device).registers);
        }
    }

    void countsByHand() {
        app::Sweeper sweeper = handSweeper();
        // 4 blocks and then 1, each with a barrier after the load and after each of 8 steps.
        const Counters counts =
            sweeper.count({sweepRequest({.variant = "sequential", .n = 1024})}).value();
        QCOMPARE(counts.barriers, 5 * 9U);
        QCOMPARE(counts.globalLoadSectors, 1024 / 8 + 1U);
        QCOMPARE(counts.sharedBankConflicts, 0U);
        QVERIFY(
            sweeper.count({sweepRequest({.variant = "strided", .n = 1024})})->sharedBankConflicts >
            0);
    }

    void nearestSettingsAreRecordedOnes() {
        const Recording recording = test::handRecording();
        QVERIFY(nearestRecorded(SweepKind::Ladder,
                                {.n = 1 << 12, .block = 64, .type = ElementType::F64},
                                recording) == SweepSettings());
        const SweepSettings nowhere{.variant = "atomic", .n = 1 << 12};
        QVERIFY(nearestRecorded(SweepKind::Shapes, nowhere, recording) == nowhere);
    }

    void shippedRecordingFillsThePage() {
        app::Sweeper sweeper(m_runner.compiler(),
                             std::make_shared<Recording>(app::shippedRecording()));
        for (const Variant& variant : variants())
            for (const SweepKind kind : {SweepKind::Ladder, SweepKind::Sizes, SweepKind::Shapes}) {
                Sweep sweep = sweeper.outline(kind, {.variant = variant.name});
                sweeper.complete(sweep);
                for (const SweepPoint& point : sweep.points)
                    QVERIFY2(point.timed() || point.state == PointState::Refused,
                             (point.request.variant + ": " + point.reason.render()).c_str());
            }
    }

    void tellsMissingFromRefusedAndWrong() {
        app::Sweeper sweeper = handSweeper();
        Sweep shapes = sweeper.outline(SweepKind::Shapes, {.variant = "grid-sync"});
        sweeper.complete(shapes);
        for (const SweepPoint& point : shapes.points) {
            if (point.request.block != Dim3{1024} || !point.request.grid) continue;
            // 108 SMs hold two such blocks each.
            QCOMPARE(point.state,
                     point.request.grid->x > 216 ? PointState::Refused : PointState::Missing);
        }

        const app::ChildResult odd = sweep("--over sizes --variant sequential --block 100 --json");
        QCOMPARE(odd.exitCode, 1);
        const QJsonValue point = QJsonDocument::fromJson(odd.output)["points"][0];
        QCOMPARE(point["state"].toString(), "wrong");
        QVERIFY(point["microseconds"].isNull());
    }

    // A tree whose first stride is fixed at 128 loses inputs in a larger block, and leaves its
    // array in a smaller one.
    void aShapeThatBreaksOnesOwnKernelIsWrong() {
        const app::ChildResult ended = cli("sweep --json --backend sim --n 4096 --op sum --source "
                                           "tests/data/kernels/fixed_stride.cu");
        QCOMPARE(ended.exitCode, 1);
        const QJsonDocument json = QJsonDocument::fromJson(ended.output);
        QVERIFY(json["origin"].isNull() && json["best"].isNull());
        QCOMPARE(json["points"].toArray().size(), 6);
        for (const QJsonValue point : json["points"].toArray()) {
            QCOMPARE(point["state"].toString(), point["block"] == 256 ? "counted" : "wrong");
            QVERIFY(point["microseconds"].isNull());
        }
        QCOMPARE(json["points"][3]["global_sectors"].toInt(), 4096 * 4 / 32 + 16);
        QCOMPARE(json["points"][0]["occupancy"].toDouble(),
                 0.5); // 32 blocks of one warp, of 64 warps
    }

    void anOutputThatFollowsTheShapeIsWrong() {
        const auto statesOf = [&](const QByteArray& value) {
            QFile source(m_folder.filePath("map.cu"));
            source.open(QFile::WriteOnly);
            source.write("__global__ void k(const int* in, int* out, int n) { int i = blockIdx.x * "
                         "blockDim.x + threadIdx.x;"
                         "if (i < n) out[i] = in[i] + " +
                         value + "; }");
            source.close();
            const app::ChildResult ended =
                cli("sweep --csv --backend sim --n 2048 --out-length 2048 --source",
                    {source.fileName()});
            return std::pair(ended.output.count(",counted,"), ended.output.count(",wrong,"));
        };
        QCOMPARE(statesOf("i"), (std::pair<qsizetype, qsizetype>(6, 0)));
        QCOMPARE(statesOf("threadIdx.x"), (std::pair<qsizetype, qsizetype>(1, 5)));
    }

    void occupancyTakesOnesOwnKernel() {
        const QJsonDocument json =
            QJsonDocument::fromJson(cli("occupancy --json --device t4 --block 256 --source "
                                        "tests/data/kernels/fixed_stride.cu")
                                        .output);
        QCOMPARE(json["shared"].toInt(), 1024 * 4);
        QCOMPARE(json["blocks_per_sm"].toInt(), 1024 / 256);
    }

    void cancelStopsBetweenPoints() {
        app::Sweeper sweeper = handSweeper();
        Sweep sizes = sweeper.outline(SweepKind::Sizes, {});
        std::stop_source stop;
        int settled = 0;
        QVERIFY_THROWS_EXCEPTION(Cancelled, sweeper.complete(sizes, {stop.get_token()}, [&] {
            if (++settled == 2) stop.request_stop();
        }));
        QCOMPARE(settled, 2);
    }

    void ladderAsJson() {
        Recording recording = test::handRecording();
        recording.fingerprints["masked"] = "older";
        const QJsonDocument json =
            QJsonDocument::fromJson(sweep("--no-counts --json", recording).output);
        QCOMPARE(json["origin"].toString(), "recorded");
        QCOMPARE(json["stale_variants"].toArray(), QJsonArray{"masked"});
        QCOMPARE(json["best"].toInt(), 15);
        const QJsonValue second = json["points"][1];
        QCOMPARE(second["microseconds"].toDouble(), 300.0);
        QCOMPARE(second["speed_up"].toDouble(), 2.0);
        QCOMPARE(second["gigabytes_per_second"].toDouble(), 67108.864 / 300);
        QCOMPARE(second["g80_milliseconds"].toDouble(), 8.054);
        QCOMPARE(json["points"][2]["state"].toString(), "stale");
        QVERIFY(json["points"][2]["microseconds"].isNull());
    }

    void shapesAsTableAndCsv() {
        const QString table = QString::fromUtf8(sweep("--over shapes").output).simplified();
        QVERIFY2(table.contains("recorded on Paper GPU"), qPrintable(table));
        QVERIFY2(table.contains("three-phase 16777216 128 512 32.0 2097.2 50.0 best"),
                 qPrintable(table));

        Recording recording = test::handRecording();
        recording.device.name = "=SUM(1,\"2\")";
        const QByteArrayList lines =
            sweep("--over shapes --csv", recording).output.trimmed().split('\n');
        QCOMPARE(lines.size(), 1 + 6 * 9);
        QVERIFY(lines[0].startsWith("variant,type,op,n,block,grid,microseconds,"));
        QVERIFY2(lines[1].startsWith("three-phase,i32,sum,16777216,32,64,70,"), lines[1]);
        QVERIFY2(lines[1].endsWith(",recorded,\"'=SUM(1,\"\"2\"\")\""), lines[1]);
    }

    void badInputIsNamed_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("occupancy --registers 256") << "255";
        QTest::newRow("occupancy --registers -1") << "--registers";
        QTest::newRow("occupancy --registers 8 --block 1025") << "1024";
        QTest::newRow("occupancy --registers 8 --device t4 --shared 65537") << "65536";
        QTest::newRow("occupancy --registers 8 --device g80") << "rtx4090";
        QTest::newRow("occupancy --block 64") << "--variant";
        QTest::newRow("sweep --over time") << "shapes";
        QTest::newRow("sweep --block 0") << "at least 1";
        QTest::newRow("sweep --op none") << "dot";
        QTest::newRow("sweep --recording CMakeLists.txt") << "CMakeLists.txt";
    }

    void badInputIsNamed() {
        QFETCH(QString, cause);
        const app::ChildResult result = cli(QTest::currentDataTag());
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.errors.contains(cause.toUtf8()), result.errors);
    }
};

QTEST_GUILESS_MAIN(SweepTest)
#include "SweepTest.moc"
