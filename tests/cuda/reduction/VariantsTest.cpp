#include "cuda/findings/FindingText.h"
#include "cuda/reduction/Catalogue.h"
#include "tests/support/Basics.h"
#include "tests/support/Engine.h"

#include <QJsonObject>
#include <QTest>

#include <bit>
#include <random>

using namespace ww;
using namespace ww::test;
using Numbers = QList<qint64>;

namespace {

/// What reading a kernel says of a block of 32 threads or more, on some thousands of positive
/// inputs.
QStringList faultsByHand(const QString& variant, const Request& request) {
    const auto isAmong = [&](const char* names) {
        return QString(names).split(' ').contains(variant);
    };
    const std::uint64_t threads = request.block->count();
    const bool interleaves = isAmong("global divergent masked strided");
    const bool unrollsWarp = isAmong("volatile-warp syncwarp unrolled");
    const bool halves = isAmong("sequential first-add three-phase");
    const int perThread = unrollsWarp || variant == u"first-add" ? 2 : 1;
    const bool loops = !interleaves && perThread == 1 && variant != u"sequential";

    bool drops = !loops && request.grid && request.grid->count() * threads * perThread < request.n;
    bool repeats = false;
    QStringList kinds;
    if (variant == u"volatile-warp" && request.schedule == Schedule::Volta) kinds << "shared-race";
    if (!std::has_single_bit(threads)) {
        // A partner lies past the block's end: in global memory, in the next block's part.
        if (interleaves || (unrollsWarp && threads < 64)) kinds << "out-of-bounds";
        if (variant == u"global") kinds << "global-race";
        // Halving meets an odd number, or a warp that is not whole is left out.
        drops |= halves || (loops && threads % 32 != 0);
        // The last warp takes 64 partial sums, and the tree has left it fewer.
        repeats = unrollsWarp && threads > 64;
    }
    if (drops) kinds << "dropped-input";
    if (repeats) kinds << "repeated-input";
    if (drops || repeats) kinds << "wrong-result";
    kinds.sort();
    return kinds;
}

} // namespace

class VariantsTest : public QObject {
    Q_OBJECT

private slots:
    void countersEqualTheHardwares_data() {
        QTest::addColumn<QJsonObject>("entry");
        int row = 0;
        for (const auto& entry : readManifest("tests/data/reference/counters.json"))
            QTest::addRow("%d", row++) << entry.toObject();
    }
    void countersEqualTheHardwares() {
        QFETCH(QJsonObject, entry);
        const Report report = interpret(optionsOf(entry, "tests/data/reference"));
        const Counters& counted = report.launches[0].counters;
        const auto read = [&](const char* name) {
            return std::uint64_t(entry["counters"].toObject()[name].toInteger());
        };
        QCOMPARE(report.result(), entry["expected"].toDouble());
        QCOMPARE(kindsOf(report), QStringList());
        QCOMPARE(counted.sharedLoadWavefronts, read("shared_load_wavefronts"));
        QCOMPARE(counted.sharedStoreWavefronts, read("shared_store_wavefronts"));
        QCOMPARE(counted.sharedBankConflicts, read("shared_bank_conflicts"));
        QCOMPARE(counted.globalLoadSectors, read("global_load_sectors"));
        QCOMPARE(counted.globalStoreSectors, read("global_store_sectors"));
    }

    void everyVariantTypeAndOperationIsRight_data() {
        QTest::addColumn<QString>("variant");
        for (const Variant& each : variants())
            QTest::newRow(each.name.c_str()) << QString::fromStdString(each.name);
    }
    void everyVariantTypeAndOperationIsRight() {
        QFETCH(QString, variant);
        Request request;
        request.variant = variant.toStdString();
        if (findVariant(request.variant).unsafe) request.schedule = Schedule::Lockstep;
        for (const ElementType type : {ElementType::I32, ElementType::F32, ElementType::F64}) {
            for (const Operation op :
                 {Operation::Sum, Operation::Min, Operation::Max, Operation::Dot}) {
                for (const double n : {1, 31, 33, 1000, 65537}) {
                    request.type = type;
                    request.op = op;
                    request.n = std::uint64_t(n);
                    request.input.formula.kind = op == Operation::Max || op == Operation::Min
                                                     ? InputKind::NegIota
                                                     : InputKind::Iota;
                    const std::array byFormula{n * (n + 1) / 2, -n, -1.0,
                                               n * (n + 1) * (2 * n + 1) / 6};
                    double expected = byFormula.at(std::size_t(op));
                    if (type == ElementType::I32) expected = std::int32_t(std::int64_t(expected));
                    const Report report = interpret(request);
                    const QByteArray what =
                        QString("%1 %2 %3: %4")
                            .arg(typeNames(type).c_str(), operationNames(op).c_str())
                            .arg(n)
                            .arg(kindsOf(report).join(' '))
                            .toUtf8();
                    QVERIFY2(report.findings.empty() && report.matchesCpu() == true, what);
                    QVERIFY2(std::abs(*report.result() - expected) <=
                                 (type == ElementType::F32 ? 1e-5 * std::abs(expected) : 0),
                             what);
                }
            }
        }
    }

    void anyShapeAndOrderGivesTheSameSum_data() { everyVariantTypeAndOperationIsRight_data(); }
    void anyShapeAndOrderGivesTheSameSum() {
        QFETCH(QString, variant);
        const QString common =
            "--input iota --n 3000 --variant " + variant +
            (findVariant(variant.toStdString()).unsafe ? " --schedule lockstep " : " ");
        for (const char* shape : {"--block 8,4,2 --grid 4,4,3", "--block 32", "--block 32,32",
                                  "--block 128 --order 7", "--block 64 --no-checks"}) {
            const Report report = interpret(common + shape);
            QVERIFY2(report.result() == 3000.0 * 3001 / 2 && report.findings.empty(), shape);
        }
    }

    void anyLegalLaunchHasExactlyItsFaults_data() { everyVariantTypeAndOperationIsRight_data(); }
    void anyLegalLaunchHasExactlyItsFaults() {
        QFETCH(QString, variant);
        std::mt19937 random(qHash(variant));
        for (int round = 0; round < 36; ++round) {
            const auto threads = std::array{32U, 64U, 128U, 96U, 160U, 48U}.at(round % 6);
            const std::uint32_t rows = 1U << random() % 3;
            Request request{.variant = variant.toStdString(), .block = Dim3{threads / rows, rows}};
            request.n = 2000 + random() % 3000;
            request.input.formula.kind = InputKind::Iota;
            if (round % 4 == 1)
                request.grid = Dim3{static_cast<std::uint32_t>(1 + random() % 9), 2};
            if (round % 5 == 0) request.schedule = Schedule::Lockstep;
            // The global tree's race would give another result in each order.
            if (round % 7 == 0 && variant != u"global") request.order = round;
            const Report report = interpret(request);
            const QString expected = faultsByHand(variant, request).join(' ');
            QVERIFY2(distinctKindsOf(report).join(' ') == expected,
                     qPrintable(QString("round %1: %2, not %3")
                                    .arg(round)
                                    .arg(distinctKindsOf(report).join(' '), expected)));
        }
    }

    void treeStepsAreAsATeacherDrawsThem() {
        const Report divergent = interpret("--variant divergent --n 1024 --block 256");
        QCOMPARE(column(divergent, &Step::divergentWarps), (Numbers{0, 8, 8, 8, 8, 8, 4, 2, 1, 1}));
        QCOMPARE(column(divergent, &Step::activeThreads),
                 (Numbers{256, 128, 64, 32, 16, 8, 4, 2, 1, 1}));
        const Report sequential = interpret("--variant sequential --n 1024 --block 256");
        QCOMPARE(column(sequential, &Step::divergentWarps),
                 (Numbers{0, 0, 0, 0, 1, 1, 1, 1, 1, 1}));
        QCOMPARE(column(sequential, &Step::activeWarps), (Numbers{8, 4, 2, 1, 1, 1, 1, 1, 1, 1}));
        // Two loads and a store a step, each of them taking two wavefronts until one thread is
        // left.
        QCOMPARE(column(interpret("--variant strided --n 64 --block 64"), &Step::bankConflicts),
                 (Numbers{0, 3, 3, 3, 3, 3, 0, 0}));
    }

    void aCellKnowsItsInputs() {
        const Report report =
            interpret("--variant sequential --n 256 --block 64 --input iota --watch 1");
        const std::vector<Transfer>& transfers = report.trace()->steps.at(2).transfers;
        const auto store = std::ranges::find_if(
            transfers, [](const Transfer& each) { return each.writes() && each.thread == 3; });
        QCOMPARE(store->index, 3U);
        QCOMPARE(store->value, 68.0 + 84 + 100 + 116);
        QCOMPARE(store->inputs.count, 4U);
        QCOMPARE(store->inputs.first, 67U);
        QCOMPARE(store->inputs.stride, 16U);
    }

    void eachShuffleIsAStepEvenForDoubles() {
        for (const QString type : {"i32", "f64"}) {
            const Report report =
                interpret("--variant shuffle --n 64 --block 64 --input iota --type " + type);
            const std::vector<Step>& steps = report.trace()->steps;
            QCOMPARE(steps.size(), 12U); // the load, five shuffles, the warps' values, five more
            QCOMPARE(steps[1].transfers.size(), 64U);
            QCOMPARE(steps[1].transfers[2].index, 18U);
            QCOMPARE(steps[1].transfers[2].value, 19.0);
            QCOMPARE(steps[1].held[2].value, 3.0 + 19);
            QCOMPARE(steps[1].warps[0].unused, 0xffff0000U);
            QCOMPARE(steps[11].warps[0].unused, 0xfffffffeU);
        }
    }

    void aLaunchThatTheKernelCannotHandleIsExplained() {
        const Report odd = interpret("--variant sequential --n 100 --block 100 --input ones");
        QCOMPARE(odd.result(), 64.0); // 100, 50, 25, 12, 6, 3, 1: the 25th and the 3rd are left out
        QCOMPARE(kindsOf(odd), (QStringList{"dropped-input", "wrong-result"}));
        const Report few =
            interpret("--variant sequential --n 1000 --block 256 --grid 2 --input ones");
        QCOMPARE(few.result(), 512.0);
        QVERIFY(describe(few.findings[0]).message.render().find("in[512…999]") !=
                std::string::npos);
        const Report stalled = interpret("--variant sequential --n 10 --block 1");
        QCOMPARE(stalled.correct(), false);
        QCOMPARE(stalled.launches.size(), 1U);
    }

    void illegalLaunchesAreRefusedWithTheLimit() {
        const auto refusal = [](const QString& options) {
            try {
                interpret(options);
            } catch (const Error& error) {
                return std::pair(error.field(), QString(error.what()));
            }
            return std::pair(Field::None, QString());
        };
        QCOMPARE(refusal("--block 1025").first, Field::Block);
        QVERIFY(refusal("--block 33,32").second.contains("1024"));
        QVERIFY(refusal("--block 1,1,65").second.contains("64"));
        QVERIFY(refusal("--grid 1,65536").second.contains("65535"));
        QCOMPARE(refusal("--n 0").first, Field::Elements);
        QVERIFY(refusal("--variant grid-sync --block 256 --grid 1057")
                    .second.contains("1056")); // 132 SMs of 8
    }

    void theVolatileWarpRacesOnlySinceVolta() {
        QCOMPARE(kindsOf(interpret("--variant volatile-warp --schedule volta")),
                 QStringList{"shared-race"});
        QCOMPARE(kindsOf(interpret("--variant volatile-warp --schedule lockstep")), QStringList());
    }

    void largeLaunchesGiveTheSameReportOnAllCores() {
        // --order keeps a launch on one core, and changes nothing for a kernel with no race.
        const QString options = "--variant strided --n 300000 --input iota --type f64 --watch 1000";
        const Report spread = interpret(options);
        const Report serial = interpret(options + " --order 1");
        QCOMPARE(spread.result(), 300000.0 * 300001 / 2);
        QCOMPARE(spread.launches[0].counters, serial.launches[0].counters);
        QCOMPARE(spread.launches[0].blocks.size(), serial.launches[0].blocks.size());
        QCOMPARE(column(spread, &Step::bankConflicts), column(serial, &Step::bankConflicts));
        QCOMPARE(
            kindsOf(interpret("--variant sequential --n 300000 --grid 1171 --input ones")).first(),
            "dropped-input");

        // Only the first and the last block meet, and they are on different cores.
        Request request;
        request.n = 300000;
        request.op = Operation::None;
        QCOMPARE(kindsOf(interpretSource(R"(__global__ void ends(int* out) {
            if (threadIdx.x == 0 && blockIdx.x == 0) out[0] = 5;
            if (threadIdx.x == 0 && blockIdx.x == gridDim.x - 1) out[1] = out[0];
        })",
                                         request)),
                 QStringList{"global-race"});
    }

    void aLongRunThatGetsOnIsNotStopped() {
        const Report report =
            interpret("--variant three-phase --n 2^21 --block 1 --grid 1 --input ones --no-checks");
        QCOMPARE(report.result(), 0x1p21);
    }

    void aHugeInputTracesOneBlock() {
        if (test::onWindows) QSKIP("Windows lends no more memory than it has.");
        const Report report =
            interpret("--variant sequential --n 2^32 --input ones --watch 5000000");
        QVERIFY(report.watchedBlockOnly);
        QVERIFY(!report.result());
        QCOMPARE(report.trace()->steps.front().transfers.front().index, 5000000ULL * 256);
        QCOMPARE(report.trace()->steps.back().transfers.back().value, 256.0);
    }

    void oneThreadOnAHugeInputIsCutShort() {
        if (test::onWindows) QSKIP("Windows lends no more memory than it has.");
        const Report report = interpret("--variant shuffle --n 2^33 --block 1 --grid 1");
        QVERIFY(report.trace()->truncated);
        QCOMPARE(kindsOf(report), QStringList());
    }

    void aCancelledRunStops() {
        std::stop_source source;
        Request request;
        request.n = 1 << 22;
        int reports = 0;
        const Progress progress{source.get_token(), [&](const Message&, double fraction) {
                                    if (fraction > 0 && ++reports == 2) source.request_stop();
                                }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, app::Runner().run(request, progress));
        QCOMPARE(reports, 2);
    }
};

QTEST_GUILESS_MAIN(VariantsTest)
#include "VariantsTest.moc"
