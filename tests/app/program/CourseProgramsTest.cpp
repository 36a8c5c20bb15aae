#include "cuda/gpu/Present.h"
#include "tests/app/program/Program.h"
#include "tests/support/Engine.h"

#include <QRegularExpression>

using namespace ww;
using namespace ww::test;

namespace {

const QString folder = "tests/data/programs/";

void addRows(bool faulty) {
    QTest::addColumn<QJsonObject>("entry");
    for (const QJsonValue entry : readManifest(folder + "programs.json"))
        if (!faulty || entry["fault"].isString())
            QTest::newRow(qPrintable(entry["name"].toString())) << entry.toObject();
}

QString answersOfTheRuntime(const QString& backend) {
    QString all;
    for (const QString fault : {"", "address", "alignment", "shared", "assertion", "trap"})
        all += "== " + fault + '\n' +
               ProgramJson(QStringList{folder + "runtime_rules.cu", "--backend", backend, "--"} +
                           fault.split(' ', Qt::SkipEmptyParts))
                   .printed();
    return all;
}

} // namespace

/// Each program checks its own result on the CPU. The counts are Nsight Compute's.
class CourseProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void aCorrectProgramPasses_data() { addRows(false); }
    void aCorrectProgramPasses() {
        QFETCH(const QJsonObject, entry);
        const ProgramJson run({folder + entry["name"].toString() + ".good.cu"});
        QVERIFY2(run.printed().endsWith("PASS\n"), run.ended.errors);
        QCOMPARE(run.column("findings", "message"), QStringList());
        QCOMPARE(run.ended.exitCode, 0);
        for (const QString& name : entry["counters"].toObject().keys())
            QCOMPARE(run.json["launches"][0]["counters"][name], entry["counters"][name]);
    }

    void aFaultIsFoundOnItsLine_data() { addRows(true); }
    void aFaultIsFoundOnItsLine() {
        QFETCH(const QJsonObject, entry);
        const QString file = folder + entry["name"].toString() + ".bad.cu";
        const ProgramJson run({file});
        QCOMPARE(run.ended.exitCode, 1);
        const QJsonArray findings = run.json["findings"].toArray();
        if (entry["kinds"].toArray().isEmpty()) { // a fault of logic
            VERIFY_CONTAINS(run.printed(), "FAIL");
            QCOMPARE(findings, QJsonArray());
            return;
        }
        const auto isExpected = [&](const QJsonValue& finding) {
            const QJsonArray lines = finding["lines"].toArray();
            return finding["file"] == file && entry["kinds"].toArray().contains(finding["kind"]) &&
                   std::any_of(lines.begin(), lines.end(), [&](const QJsonValue& line) {
                       return entry["lines"].toArray().contains(line);
                   });
        };
        QVERIFY2(std::any_of(findings.begin(), findings.end(), isExpected),
                 QJsonDocument(findings).toJson());
    }

    void twinsDifferByTheirFault_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("says");
        QTest::addColumn<int>("line");
        const QRegularExpression label(R"([;}] // (\w+) ([a-z-]+) (.*))");
        int line = 0;
        for (const QString& text : QString(contentsOf(folder + "twins.cu")).split('\n'))
            if (const auto parts = (++line, label.match(text)); parts.hasMatch())
                QTest::newRow(qPrintable(parts.captured(1)))
                    << parts.captured(2) << parts.captured(3) << line;
    }
    void twinsDifferByTheirFault() {
        QFETCH(const QString, kind);
        QFETCH(const QString, says);
        QFETCH(const int, line);
        const QStringList command{folder + "twins.cu", "--", QTest::currentDataTag()};
        const ProgramJson faulty(command);
        QCOMPARE(faulty.column("findings", "kind"), QStringList(kind));
        const QJsonValue finding = faulty.json["findings"][0];
        QVERIFY(finding["lines"].toArray().contains(line));
        VERIFY_CONTAINS(finding["message"].toString() + finding["fix"].toString(), says);
        const ProgramJson mended(command + QStringList("mended"));
        QCOMPARE(mended.column("findings", "message"), QStringList());
        QCOMPARE(mended.ended.exitCode, 0);
    }

    void theWorstWasteComesFirstInTheNotes() {
        const QStringList notes = ProgramJson({folder + "shapes.cu"}).column("notes", "message");
        // By shapes.json, line 4 wastes over 17,000 sectors, and line 12 at most 15,872 wavefronts.
        VERIFY_CONTAINS(notes.value(0), "Line 4 reads a[] with a stride of 128 elements");
        VERIFY_CONTAINS(notes.join('\n'), "Line 12 has bank conflicts in tile[]: 32 wavefronts");
    }

    void theCountsOfTwoDimensionalKernelsAreNsightComputes() {
        const ProgramJson run({folder + "shapes.cu"});
        const QJsonArray expected =
            QJsonDocument::fromJson(contentsOf(folder + "shapes.json")).array();
        QCOMPARE(run.json["launches"].toArray().size(), expected.size());
        for (qsizetype k = 0; k < expected.size(); ++k)
            for (const QString& name : expected[k].toObject().keys())
                QCOMPARE(run.json["launches"][k]["counters"][name], expected[k][name]);
    }

    /// Blocks of its radix sort wait for each other, at an address that each round works out anew.
    void aLargeSortOfEqualKeysHasNoRace() {
        const ProgramJson run({folder + "equal_keys.cu"});
        QCOMPARE(run.column("findings", "message"), QStringList());
        QCOMPARE(run.printed(), "99999\n");
    }

    void itPrintsWhatAGpuDid_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"textures", "libraries"}) QTest::newRow(name) << name;
    }
    void itPrintsWhatAGpuDid() {
        QFETCH(const QString, name);
        const ProgramJson run({folder + name + ".cu"});
        QCOMPARE(run.column("findings", "message"), QStringList());
        const QStringList ours = run.printed().split('\n');
        // cuBLAS prints a complaint of its own, which is a note here.
        const QStringList theirs = QString(contentsOf(folder + name + ".txt"))
                                       .remove(QRegularExpression(R"( \*\* On entry.*\n)"))
                                       .split('\n');
        QCOMPARE(ours.size(), theirs.size());
        for (qsizetype row = 0; row < ours.size(); ++row) {
            if (!ours[row].startsWith("volume, filter 1")) {
                QCOMPARE(ours[row], theirs[row]);
                continue;
            }
            // A weight may be one 256th off, between texels that are at most 100 apart.
            for (int word = 7; word < ours[row].count(' ') + 1; ++word)
                QVERIFY(std::abs(ours[row].section(' ', word, word).toDouble() -
                                 theirs[row].section(' ', word, word).toDouble()) <
                        2 * 100.0 / 256);
        }
    }

    void theRuntimeAnswersAsAGpuDid() {
        QCOMPARE(answersOfTheRuntime("sim").split('\n'),
                 QString(contentsOf(folder + "runtime_rules.txt")).split('\n'));
    }

    void aGpuGivesTheRecordedAnswers() {
        if (errorOf(gpu::findGpu)) QSKIP("There is no GPU.");
        QCOMPARE(answersOfTheRuntime("gpu").split('\n'),
                 QString(contentsOf(folder + "runtime_rules.txt")).split('\n'));
        const ProgramJson run({folder + "timed_add.good.cu", "--backend", "gpu"});
        QVERIFY(run.printed().endsWith("PASS\n"));
        QCOMPARE(run.json["checked"], false);
    }
};

QTEST_GUILESS_MAIN(CourseProgramsTest)
#include "CourseProgramsTest.moc"
