#include "tests/support/Basics.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace ww;

class MarkTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_class;
    const QString m_lesson = "tests/data/lessons/transpose.json";
    const QByteArray m_right = test::contentsOf("tests/data/lessons/transpose_tiled.cu");

    QString handIn(const QString& name, const QByteArray& source) {
        QFile file(m_class.filePath(name));
        if (!file.open(QFile::WriteOnly) || file.write(source) != source.size()) return {};
        return file.fileName();
    }
    [[nodiscard]] QByteArray changed(const char* from, const char* to) const {
        return QByteArray(m_right).replace(from, to);
    }
    static std::pair<int, QByteArray> mark(const QStringList& arguments) {
        QProcess cli;
        cli.setProcessChannelMode(QProcess::MergedChannels);
        cli.start(QCoreApplication::applicationDirPath() + "/warpwalk-cli",
                  QStringList{"mark"} + arguments);
        cli.waitForFinished(240'000);
        return {cli.exitCode(), cli.readAll()};
    }

private slots:
    void eachSubmissionGetsItsRow() {
        const QString secret = handIn("secret.txt", "#error the secret\n");
        const QString trace = m_class.filePath("trace");
        const std::vector<std::pair<QByteArray, QString>> handedIn{
            {m_right, ""},
            {"#include <cstdio>\n#define T 16\n__global__ void helper(int* p) {}\n" + m_right +
                 "int main() { fopen(\"" + trace.toUtf8() + "\", \"w\"); }",
             ""},
            // 64 warps each read a column of 32 from one bank: 31 wavefronts too many.
            {changed("[33]", "[32]"), "bank_conflicts is 1984, and the most allowed is 0"},
            // 2048 floats: 256 sectors to read, and one each to write.
            {test::contentsOf("tests/data/lessons/transpose_reference.cu"), "sectors is 2304"},
            {changed("out[col * rows + row]", "out[row * cols + col]"), "Element 1 of the output"},
            {changed("if (row < rows && col < cols) out", "out"), "writes out[1517]"},
            {changed("__syncthreads();", ""), "race on tile["},
            {"template <int side = 32>\n" + changed("[32][33]", "[side][side + 1]"), ""},
            {changed("row] =", "row] +="), "Element 0 of the output"},
            {changed("__syncthreads();", "oops"), "does not compile. Line"},
            {changed("__syncthreads();", "while (((volatile float*)out)[0] == 0) {}"),
             "spins on line 5"},
            {"#include \"" + secret.toUtf8() + "\"\n" + m_right, "secret.txt"}};
        for (std::size_t k = 0; k < handedIn.size(); ++k)
            handIn(QString("%1.cu").arg(10 + k), handedIn[k].first);
        const auto [status, said] = mark({"--lesson", m_lesson, m_class.path(), "--json"});
        const QJsonArray rows =
            QJsonDocument::fromJson(said.mid(said.indexOf('{')))["submissions"].toArray();
        QVERIFY2(rows.size() == std::ssize(handedIn), said);
        VERIFY_CONTAINS(said.left(said.indexOf('{')), "secret.txt"); // passed over aloud
        QCOMPARE(status, 1);
        for (qsizetype k = 0; const auto& [source, reason] : handedIn) {
            const QJsonValue row = rows[k++];
            QVERIFY2(row["passed"] == reason.isEmpty(), said);
            VERIFY_CONTAINS(row["reason"].toString(""), reason);
        }
        QCOMPARE(rows[0]["sectors"], 2 * 2048 * 4 / 32);
        QCOMPARE(rows[2]["correct"], true);
        QCOMPARE(rows[4]["correct"], false);
        QCOMPARE(rows[5]["case"], "args=in,out,37,41 grid=2,2 n=1517");
        QVERIFY(rows[6]["findings"].toArray().contains("shared-race"));
        QVERIFY(!said.contains("the secret"));
        QVERIFY(!QFile::exists(trace));
    }

    void aMissingFileCostsOneRowOfTheCsv() {
        const auto [status, said] =
            mark({"--lesson", m_lesson, "--csv", handIn("right.cu", m_right), "=missing.cu"});
        const QList<QByteArray> lines = said.split('\n');
        QCOMPARE(status, 1);
        QVERIFY2(lines.at(1).contains("right.cu,true,true,,,,0,512,"), said);
        QVERIFY2(lines.at(2).startsWith("'=missing.cu,false,"), said);
    }

    void aFaultyReferenceStopsTheMarking() {
        handIn("transpose_start.cu", m_right);
        handIn("transpose_reference.cu", changed("__syncthreads();", ""));
        const auto [status, said] =
            mark({"--lesson", handIn("lesson.json", test::contentsOf(m_lesson)), m_class.path()});
        QCOMPARE(status, 2);
        VERIFY_CONTAINS(QString(said), "reference kernel fails with n=2048");
    }
};

QTEST_GUILESS_MAIN(MarkTest)
#include "MarkTest.moc"
