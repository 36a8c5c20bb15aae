#include "app/formats/RecordingFile.h"
#include "app/formats/ShippedCache.h"
#include "app/formats/TextFile.h"
#include "app/formats/WriteFile.h"
#include "app/process/ChildProcess.h"
#include "tests/support/FullDisk.h"

#include <QJsonDocument>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace ww;

class LimitsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileWith(const QString& name, const QByteArray& contents) {
        app::writeFile(m_folder.filePath(name), contents);
        return m_folder.filePath(name);
    }

    QString kernelWith(const QByteArray& before, const QByteArray& body) {
        return fileWith("kernel" + QString::number(qHash(before + body)) + ".cu",
                        before + "\n__global__ void k(const int* in, int* out, int n) {" + body +
                            "}");
    }

    static app::ChildResult capped(const QStringList& arguments) {
#ifdef __SANITIZE_ADDRESS__
        constexpr std::chrono::seconds maxTime(600);
#else
        constexpr std::chrono::seconds maxTime(90);
#endif
        return app::runChild(app::cliPath(), arguments, {}, maxTime, {}, std::uint64_t{3} << 29);
    }

private slots:
    /// It comes first, since the system keeps one peak for all of a process's children.
    void memoryThatIsOnlyReservedIsNotUsed() {
        if (test::onWindows) QSKIP("Windows lends no more memory than it has.");
        const auto said = [](const QString& options) {
            const app::ChildResult result =
                app::runChild(app::cliPath(), ("run --backend sim " + options).split(' '), {},
                              std::chrono::minutes(10), {});
            return QString(result.output + result.errors);
        };
        VERIFY_CONTAINS(said("--variant sequential --grid 2147483647"), "the watched block only");
        const QString sparse = kernelWith(
            "__device__ char a[1 << 30];",
            "int b = blockIdx.x % (1 << 17); out[blockIdx.x] = a[b << 13] + in[b << 7];");
        VERIFY_CONTAINS(
            said("--n 2^24 --grid 200000 --block 1 --order 1 --no-checks --source " + sparse),
            "limit of 1 GiB");
#ifdef Q_OS_UNIX
        rusage children{};
        ::getrusage(RUSAGE_CHILDREN, &children);
        QVERIFY(children.ru_maxrss < 3 << 19); // KiB
#endif
    }

    void aRequestEndsUnderACap_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* name, const QStringList& options, int status,
                            const char* says) {
            QStringList arguments{"run", "--backend", "sim"};
            if (!options.contains("--source")) arguments << "--variant" << "sequential";
            QTest::newRow(name) << arguments + options << status << QString(says);
        };
        const auto source = [&](const QByteArray& before, const QByteArray& body) {
            return QStringList{"--source", kernelWith(before, body)};
        };
        const QString gigabyte = fileWith("gigabyte", "1\n");
        QVERIFY(QFile::resize(gigabyte, 1 << 30));

        row("n of 2^40", {"--n", "2^40"}, 2, "2^33");
        row("largest grid, own kernel",
            source("", "out[0] = 1;") + QStringList{"--grid", "2147483647"}, 2, "2^24 warps");
        row("grid past the largest", {"--grid", "2147483647,2"}, 2, "at most 2147483647 blocks");
        row("input of 1 GiB", {"--input", gigabyte}, 2, "limit of");
        row("source of 1 GiB", {"--source", gigabyte}, 2, "limit of 1 MiB");
        QTest::newRow("recording of 1 GiB")
            << QStringList{"sweep", "--recording", gigabyte} << 2 << "64 MiB";
        row("endless recursion",
            source("__device__ __noinline__ int f(int* p) { *p = 1; return f(p) * *p + f(p + 1); }",
                   "out[0] = f(out);"),
            1, "nest more than 256");
        row("endless recursion, large frames",
            source("__device__ __noinline__ int f(volatile int* p) { int a[100000]; if (*p == 99) "
                   "return 0;"
                   "a[*p] = *p; return f(a) * a[p[1]]; }",
                   "out[0] = f(out);"),
            2, "limit of 256 MiB");
        row("endless loop", source("", "for (unsigned i = n; i >= 0; --i) out[0] += in[i % n];"), 1,
            "step-limit");
        row("25,600 rounds with barriers",
            source("", "__shared__ int s[1024]; int t = threadIdx.x, v = in[t];"
                       "for (int k = 0; k < 25 * n; ++k) { s[t] = v; __syncthreads(); v += s[t ^ "
                       "1]; __syncthreads(); }"
                       "if (t == 0) out[0] = v;") +
                QStringList{"--block", "1024", "--op", "none"},
            0, "output, not checked");
        row("a pixel of ten million rounds",
            source("", "float z = 0; int k = 0; for (; k < 10000 * n && z < 2; ++k) z = z * z + "
                       "0.1f; out[0] = k;") +
                QStringList{"--block", "1", "--grid", "1", "--op", "none"},
            0, "checked: 10240000");
        row("a wait of ten seconds' cycles",
            source("",
                   "long long t = clock64(); while (clock64() - t < 20000000000) {} out[0] = 7;") +
                QStringList{"--block", "1", "--grid", "1", "--op", "none"},
            0, "checked: 7");
        row("endless loop on an undefined step",
            source("", "__shared__ int step[2]; step[n % 2 + 1] = 1;"
                       "for (int i = 0; i < n; i += step[n % 2] & 0x10) out[0] += in[i];"),
            1, "uninitialised-read");
        row("endless template",
            source("template <long N> struct T { static const long v = T<N + 1>::v; };",
                   "out[0] = T<0>::v;"),
            2, "recursion");
        row("exploding template",
            source("template <int N, class A> struct T { char pad[8]; T<N - 1, A*> a; T<N - 1, "
                   "const A[2]> b; }; template <class A> struct T<0, A> {};",
                   "out[0] = sizeof(T<40, int>);"),
            2, "stopped after");
        row("one header, 20,000 times",
            source(QByteArray("#include \"reduction.cuh\"\n").repeated(20000), "out[0] = 1;"), 1,
            "dropped-input");
        row("too many instructions",
            source("",
                   "float x = n; for (int i = 0; i < 200 * n; ++i) x = x * x + i; out[0] = x;") +
                QStringList{"--grid", "100000", "--block", "32", "--no-checks"},
            2, "2^33 warp instructions");
        row("an array past 1 GiB", source("__device__ char a[(1 << 30) + 1];", "out[0] = a[n];"), 2,
            "larger than the limit");
        row("a wild pointer",
            source("", "*(int*)0x7ffff7a00000 = *(int*)(0x555555554000 + 4 * n);"), 1,
            "lies in no array");
        row("another thread's stack",
            source("", "volatile int a[4]; a[in[0] % 4] = 1; out[0] = a[n];"), 1, "out-of-bounds");
    }
    void aRequestEndsUnderACap() {
        QFETCH(QStringList, arguments);
        QFETCH(int, status);
        QFETCH(QString, says);
        const app::ChildResult result = capped(arguments);
        const QString said = QString::fromUtf8(result.output + result.errors);
        QVERIFY(!result.timedOut && !result.crashed);
        QVERIFY2(said.contains(says), qPrintable(said));
        QCOMPARE(result.exitCode, status);
    }

    void printedOutputIsCut() {
        const QString chatty = kernelWith("", R"(printf("%0999d\n", n);)");
        const app::ChildResult result =
            capped({"run", "--backend", "sim", "--op", "none", "--n", "2^14", "--source", chatty});
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.output.count(QByteArray(994, '0') + "16384\n"), (1 << 20) / 1000);
        VERIFY_CONTAINS(result.output.right(200), "printed more than the limit of 1 MiB");
    }

    void aDamagedOrNewerRecordingIsRefused() {
        const QByteArray whole =
            app::readTextFile("tests/data/gpu/recording-format-1.json", 1 << 20).toUtf8().trimmed();
        QVERIFY(!app::readRecording(fileWith("whole.json", whole)).measurements.empty());
        for (qsizetype length = 0; length < whole.size(); length += 37)
            QVERIFY_THROWS_EXCEPTION(Error,
                                     app::readRecording(fileWith("cut.json", whole.left(length))));
        QJsonObject newer = QJsonDocument::fromJson(whole).object();
        newer["format"] = 999;
        const app::ChildResult result =
            capped({"sweep", "--recording", fileWith("new.json", QJsonDocument(newer).toJson())});
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.errors.contains("999"), result.errors);
    }

    void aFailedWriteKeepsTheOldFile() {
        const QString path = fileWith("precious", "old");
        // A small write fails only as it is flushed, a large one at once.
        for (const int bytes : {200, 1 << 20}) {
            const auto refusal =
                test::refusalOnAFullDisk([&] { app::writeFile(path, QByteArray(bytes, 'x')); });
            if (!refusal) QSKIP("This system cannot limit the size of a file.");
            VERIFY_CONTAINS(*refusal, path);
            QCOMPARE(test::contentsOf(path), "old");
        }
    }

    void aReportThatCannotBePrintedIsAFailure() {
        if (!QFile::exists("/dev/full")) QSKIP("There is no device that is always full.");
        QProcess program;
        program.setStandardOutputFile("/dev/full");
        program.start(app::cliPath(), {"variants", "--json"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 2);
        VERIFY_CONTAINS(program.readAllStandardError(), "Standard output cannot be written");
    }

    void withNoToolkitTheMessageSaysWhatToInstall() {
        const auto restore = qScopeGuard(
            [before = qgetenv("WARPWALK_TOOLKIT")] { qputenv("WARPWALK_TOOLKIT", before); });
        qputenv("WARPWALK_TOOLKIT", m_folder.path().toLocal8Bit());
        const app::ChildResult result = capped({"run", "--source", kernelWith("", "out[0] = 7;")});
        QCOMPARE(result.exitCode, 2);
        VERIFY_CONTAINS(result.errors,
                        test::onWindows ? "warpwalk-cli fetch" : "Install the CUDA Toolkit");
    }

    void theShippedCacheGivesBackWhatWasPacked() {
        app::ShippedCache packed;
        packed.add({{"a", "first"}, {"b", "second"}});
        packed.add({{"c", "third"}});
        const QByteArray bytes = packed.toBytes();
        const app::ShippedCache read(fileWith("cache", bytes));
        QVERIFY(read.find("b") == "second");
        QVERIFY(read.find("c") == "third");
        QVERIFY(!read.find("d"));
        QVERIFY(!app::ShippedCache(fileWith("cache", bytes.chopped(5))).find("c"));
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "LimitsTest.moc"
