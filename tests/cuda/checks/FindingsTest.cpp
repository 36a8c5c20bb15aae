#include "app/formats/TextFile.h"
#include "cuda/findings/FindingText.h"
#include "tests/support/Basics.h"
#include "tests/support/Engine.h"

#include <QDir>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

using namespace ww;
using namespace ww::test;

namespace {

QString pathOf(const QString& file) { return "tests/data/kernels/" + file + ".cu"; }
QStringList linesOf(const QString& file) {
    return app::readTextFile(pathOf(file), 1 << 20).split('\n');
}

QString kernelOn(const QString& line) {
    static const QRegularExpression definition(R"(__global__ void (\w+))");
    return definition.match(line).captured(1);
}

QString optionsFor(const QString& file, const QString& kernel) {
    const QString op =
        kernel.startsWith("min_") || kernel.startsWith("max_") ? kernel.left(3) : "sum";
    return QString("--source %1 --kernel %2 --op %3 --n 1000 --block 128")
        .arg(pathOf(file), kernel, op);
}

bool blames(const Report& report, const QString& kind, int line) {
    return std::ranges::any_of(report.findings, [&](const Finding& each) {
        return findingNames(each.kind) == kind.toStdString() &&
               std::ranges::count(each.lines(), line) > 0;
    });
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void faultyKernelsAndTheirTwins_data() {
        QTest::addColumn<QJsonObject>("entry");
        for (const auto& entry : readManifest("tests/data/cases/cases.json"))
            QTest::newRow(qPrintable(entry.toObject()["file"].toString())) << entry.toObject();
    }
    void faultyKernelsAndTheirTwins() {
        QFETCH(QJsonObject, entry);
        const Report report = interpret(optionsOf(entry, "tests/data/cases"));
        if (entry["finding"].isNull()) {
            QCOMPARE(kindsOf(report), QStringList());
            QCOMPARE(report.result(), entry["expected"].toDouble());
            return;
        }
        const QJsonArray lines = entry["lines"].toArray();
        QStringList kinds = entry["finding"].toVariant().toStringList(); // the cause is the first
        QVERIFY(lines.empty() || std::any_of(lines.begin(), lines.end(), [&](const auto& line) {
                    return blames(report, kinds[0], line.toInt());
                }));
        kinds.sort();
        QCOMPARE(distinctKindsOf(report), kinds);
    }

    void whatNvidiasDocumentsForbidIsFoundOrRefused_data() {
        QTest::addColumn<QString>("path");
        for (const QString& file : QDir("tests/data/specs").entryList(QDir::Files))
            QTest::newRow(qPrintable(file)) << "tests/data/specs/" + file;
    }
    void whatNvidiasDocumentsForbidIsFoundOrRefused() {
        QFETCH(const QString, path);
        const QString options = QString(contentsOf(path)).section("// run ", 1).section('\n', 0, 0);
        QStringList kinds;
        const QString refusal =
            refusalOf([&] { kinds = distinctKindsOf(interpret(options + " --source " + path)); });
        const QMap<QString, QString> expected{
            {"alignment", "misaligned"},        {"atomic_scope", "global-race"},
            {"masks", "bad-shuffle-mask"},      {"registers", "registers"},
            {"static_shared", "shared memory"}, {"vote_orders_nothing", "shared-race"}};
        if (path.endsWith(".good.cu"))
            QCOMPARE(refusal + kinds.join(' '), "");
        else if (refusal.isEmpty())
            QCOMPARE(kinds.join(' '), expected.value(QFileInfo(path).baseName(), "?"));
        else
            VERIFY_CONTAINS(refusal, expected.value(QFileInfo(path).baseName(), "?"));
    }

    void theRaceCheckerForgetsNoReaderAndNoThread_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("mend");
        // Only the first of many readers does not say that it is done.
        QTest::newRow("readers") << "int x = out[1]; if (t == 0 && x < 9) { if (b > MEND) { "
                                    "__threadfence(); atomicAdd(&done, 1); }"
                                    "if (b == 7) { while (atomicAdd(&done, 0) < 7 - MEND) {} "
                                    "__threadfence(); out[1] = 9; } }"
                                 << "-1";
        // Another lane's fence does not cover this lane's store.
        QTest::newRow("fence") << "if (b == 0) { if (t == 1 - MEND) out[1] = 5; if (t == 0) { "
                                  "__threadfence(); atomicExch(&done, 1); } }"
                                  "if (b == 1 && t == 0) { while (atomicAdd(&done, 0) == 0) {} "
                                  "__threadfence(); out[0] = out[1]; }"
                               << "1";
    }
    void theRaceCheckerForgetsNoReaderAndNoThread() {
        QFETCH(const QString, body);
        QFETCH(const QString, mend);
        const auto kindsWith = [&](const QString& value) {
            Request request;
            request.op = Operation::None;
            request.block = Dim3{QTest::currentDataTag() == QString("fence") ? 32U : 1U};
            request.grid = Dim3{8};
            const QString source =
                "#define MEND " + value +
                "\n__device__ int done;\n__global__ void k(const int* in, int* out, int n) {"
                "const int t = threadIdx.x, b = blockIdx.x;\n" +
                body + "}";
            return kindsOf(interpretSource(source.toStdString(), request));
        };
        QCOMPARE(kindsWith("0"), QStringList("global-race"));
        QCOMPARE(kindsWith(mend), QStringList());
    }

    void correctKernelsRaiseNoAlarm_data() {
        QTest::addColumn<QString>("options");
        for (const QString file : {"styles", "libraries"})
            for (const QString& line : linesOf(file))
                if (const QString kernel = kernelOn(line); !kernel.isEmpty())
                    QTest::newRow(qPrintable(kernel)) << optionsFor(file, kernel);
    }
    void correctKernelsRaiseNoAlarm() {
        QFETCH(QString, options);
        for (const char* order : {"", " --order 1", " --order 2"}) {
            const Report report = interpret(options + order);
            // These two are sums only of small whole numbers.
            const bool forDigits =
                options.contains("sum_through_narrow_types") || options.contains("sum_with_math");
            QCOMPARE(kindsOf(report), forDigits ? QStringList("wrong-result") : QStringList());
            QCOMPARE(report.matchesCpu(), true);
        }
    }

    void eachFaultIsFoundOnItsLine_data() {
        QTest::addColumn<QString>("kernel");
        QTest::addColumn<QStringList>("kinds");
        QTest::addColumn<int>("line");
        const QStringList lines = linesOf("faults");
        QString kernel;
        for (int at = 0; at < lines.size(); ++at) {
            if (!kernelOn(lines[at]).isEmpty()) kernel = kernelOn(lines[at]);
            const QString kind = lines[at].section("; // ", 1) + lines[at].section("} // ", 1);
            if (kind.isEmpty()) continue;
            const QString runs = lines[at].contains("bottomless") ? "calls_bottomless" : kernel;
            QTest::newRow(qPrintable(runs)) << runs << kind.split(", ") << at + 1;
        }
    }
    void eachFaultIsFoundOnItsLine() {
        QFETCH(QString, kernel);
        QFETCH(QStringList, kinds);
        QFETCH(int, line);
        const QString kind = kinds[0];
        kinds.sort();
        const Report report = interpret(optionsFor("faults", kernel));
        QVERIFY2(blames(report, kind, line), qPrintable(kindsOf(report).join(' ')));
        QCOMPARE(distinctKindsOf(report), kinds);
        QVERIFY(report.findings[0].moment.has_value());
        QVERIFY(!describe(report.findings[0]).fix.empty());
        if (kind.endsWith("race"))
            QVERIFY(blames(interpret(optionsFor("faults", kernel) + " --order 5"), kind, line));
    }

    void aMaximumThatStopsEarlyIsFoundThoughItIsRight() {
        QString source =
            app::readTextFile(pathOf("styles"), 1 << 20).section("__global__ void min_by", 0, 0);
        source.replace("s[t] = INDEX < n ? in[INDEX] : -FLT_MAX;",
                       "s[t] = -FLT_MAX; if (INDEX < n && in[INDEX] > s[t]) s[t] = in[INDEX];");
        Request request;
        request.op = Operation::Max;
        request.block = Dim3{128};
        request.input.formula.kind = InputKind::NegIota;
        QCOMPARE(kindsOf(interpretSource(source.toStdString(), request)), QStringList());
        QCOMPARE(kindsOf(interpretSource(source.replace("h > 0", "h > 1").toStdString(), request)),
                 QStringList{"dropped-input"});
    }

    void anotherOrderLetsARaceSpoilTheSum() {
        const QString options = "--source tests/data/cases/plain_accumulate.bad.cu --op dot --n "
                                "300 --block 64 --input iota";
        QCOMPARE(interpret(options).correct(), true);
        int spoiled = 0;
        for (int seed = 1; seed <= 10; ++seed)
            spoiled +=
                interpret(options + " --order " + QString::number(seed)).correct() == false ? 1 : 0;
        QVERIFY(spoiled >= 5);
        QCOMPARE(interpret(options + " --order 3").result(),
                 interpret(options + " --order 3").result());
    }

    void aLockInsideAWarpHangsOnlyInLockstep() {
        const QString options = optionsFor("styles", "sum_under_lock");
        QCOMPARE(kindsOf(interpret(options + " --schedule lockstep")).first(), "deadlock");
        QCOMPARE(interpret(options + " --schedule volta").correct(), true);
    }

    void aSpinBarrierNeedsEveryBlockResident() {
        // A T4 holds 40 x 16 blocks.
        const QString options = "--source tests/data/cases/spin_big_grid.bad.cu --args "
                                "in,out,n,scratch --block 1 --device t4 --grid ";
        QCOMPARE(kindsOf(interpret(options + "640")), QStringList());
        QCOMPARE(kindsOf(interpret(options + "641")), QStringList{"deadlock"});
    }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "FindingsTest.moc"
