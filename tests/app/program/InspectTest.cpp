#include "app/formats/WriteFile.h"
#include "tests/app/program/Program.h"

#include <QTemporaryDir>

using namespace ww;
using namespace ww::test;

namespace {

app::ChildResult inspect(const QString& words) {
    return app::runChild(app::cliPath(),
                         ("inspect tests/data/programs/stepping.cu " + words).split(' '), {},
                         std::chrono::minutes(5), {});
}

struct Stops {
    explicit Stops(const QString& words)
        : all(QJsonDocument::fromJson(inspect("--json " + words).output)["stops"].toArray()) {}

    [[nodiscard]] QList<int> lines() const {
        QList<int> found;
        for (const QJsonValue stop : all) found << stop["line"].toInt();
        return found;
    }
    /// Each time that the thread is about to run a line.
    [[nodiscard]] QJsonArray valuesOf(const QString& name, int line) const {
        QJsonArray found;
        for (const QJsonValue stop : all)
            if (stop["line"] == line) found << stop["variables"][name];
        return found;
    }

    QJsonArray all;
};

} // namespace

/// The expected values are worked by hand from stepping.cu.
class InspectTest : public QObject {
    Q_OBJECT

private slots:
    void aThreadStopsBeforeEachLineThatItRuns() {
        QCOMPARE(Stops("--launch 1 --thread 2").lines(),
                 QList({23, 25, 26, 27, 28, 29, 30, 32, 28, 29, 30, 32, 28, 29,
                        30, 31, 34, 35, 9,  10, 38, 17, 39, 39, 39, 40, 41, 42}));
        QCOMPARE(Stops("--launch 2").lines(), QList({45, 46, 47, 46, 47, 48, 46, 50, 51}));
    }

    void variablesHaveTheirValues() {
        const Stops stops("--launch 1 --block 1 --thread 34");
        const QJsonValue null;
        QCOMPARE(stops.valuesOf("t", 23), QJsonArray{null});
        QCOMPARE(stops.valuesOf("t", 25), QJsonArray{34});
        QCOMPARE(stops.valuesOf("k", 30), QJsonArray({0, 1, 2}));
        QCOMPARE(stops.valuesOf("term", 29), QJsonArray({null, null, null}));
        QCOMPARE(stops.valuesOf("term", 30), QJsonArray({0, 1, 2}));
        QCOMPARE(stops.valuesOf("sum", 34), QJsonArray{1.5});
        QCOMPARE(stops.valuesOf("late", 34), QJsonArray{null});
        QCOMPARE(stops.valuesOf("doubled", 10), QJsonArray{68});
        QCOMPARE(stops.valuesOf("target", 17), QJsonArray{68});
        QCOMPARE(stops.valuesOf("late", 41), QJsonArray{1068});
        QCOMPARE(stops.valuesOf("sum", 41), QJsonArray{3.5});
        QCOMPARE(stops.valuesOf("first", 28)[0], 100);
        // The 64 threads of the first block, and 34 of its own, have drawn before it.
        QCOMPARE(stops.valuesOf("ticket", 41), QJsonArray{40 + 64 + 34});
        QCOMPARE(
            stops.valuesOf("box", 23)[0],
            QJsonObject({{"width", 1.5}, {"corner", QJsonArray{3, -4}}, {"data", "&numbers[0]"}}));
        QCOMPARE(stops.valuesOf("out", 23)[0], "&results[0]");
        QVERIFY(!stops.all.last()["variables"].toObject().contains("k"));
    }

    void eachCallHasItsOwnVariables() {
        const Stops stops("--launch 1 --thread 1");
        QCOMPARE(stops.valuesOf("k", 13), QJsonArray({3, 2, 1}));
        QCOMPARE(stops.all[stops.lines().indexOf(13)]["function"], "factorial");
        QCOMPARE(stops.valuesOf("late", 38), QJsonArray{6});
    }

    void whatIsNotThereIsNamed_data() {
        QTest::addColumn<QString>("says");
        QTest::newRow("--launch 3") << "the program made 3";
        QTest::newRow("--block 2") << "from 0,0,0 to 1,0,0";
        QTest::newRow("--thread 1,1") << "from 0,0,0 to 63,0,0";
        QTest::newRow("--thread x") << "not 'x'";
    }
    void whatIsNotThereIsNamed() {
        QFETCH(const QString, says);
        const app::ChildResult ended = inspect(QTest::currentDataTag());
        QCOMPARE(ended.exitCode, 2);
        VERIFY_CONTAINS(ended.errors, says);
    }

    void aFindingWritesAnElementAsTheSourceDoes() {
        const QTemporaryDir folder;
        app::writeFile(
            folder.filePath("a.cu"),
            "const int side = 16;\n__global__ void k(float* out) { __shared__ float "
            "tile[side][side + 1];\n"
            "tile[3][16] = threadIdx.x;\n__syncthreads(); *out = tile[3][blockDim.x / 4]; }\n"
            "int main() { float* out; cudaMalloc(&out, 4); k<<<1, 64>>>(out); }\n");
        VERIFY_CONTAINS(
            ProgramJson({folder.filePath("a.cu")}).column("findings", "message").value(0),
            "race on tile[3][16]");
    }
};

QTEST_GUILESS_MAIN(InspectTest)
#include "InspectTest.moc"
