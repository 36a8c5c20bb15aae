#include "app/formats/WriteFile.h"
#include "cuda/support/FolderLimit.h"
#include "tests/app/program/Program.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace ww;
using namespace ww::test;

class ProgramCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString save(const QString& name, const QByteArray& contents) {
        QDir().mkpath(QFileInfo(m_folder.filePath(name)).path());
        app::writeFile(m_folder.filePath(name), contents);
        return m_folder.filePath(name);
    }

    /// Its argument chooses what goes wrong, so that it is built once.
    QString misbehaving() {
        return save("misbehaving.cu", R"(#include <cstdio>
            __global__ void spin(volatile int* flag) { while (*flag == 0) {} }
            __global__ void poke(char* p, size_t at) { p[at] = 1; }
            int main(int, char** words) {
                char* p; cudaMalloc(&p, 4); cudaMemset(p, 0, 4); printf("begun\n");
                if (*words[1] == 'c') *(volatile int*)8 = 1;
                if (*words[1] == 'h') for (volatile int i = 0; i < 2; i = 0) {}
                if (*words[1] == 'k') spin<<<1, 1>>>((int*)p);
                if (*words[1] == 'a') while (cudaMalloc(&p, 1 << 30) == cudaSuccess) poke<<<1, 1>>>(p, 999999999);
                if (*words[1] == 'e') return 7;
                cudaDeviceSynchronize();
            })");
    }

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", m_folder.filePath("cache").toLocal8Bit()); }

    void filesHeadersMacrosArgumentsAndInput() {
        const QString folder = "my $HOME 作业's/";
        save(folder + "include/scale.h",
             "typedef float Real; void scale(Real* v, int n, Real by);");
        save(folder + "step.cuh", "\ntemplate <class T> __global__ void step(T* v, T by) {\n"
                                  "    v[threadIdx.x] = v[threadIdx.x] * by + OFFSET; }");
        const QString kernel = save(folder + "scale.cu", R"(#include "scale.h"
            #include "step.cuh"
            void scale(Real* v, int n, Real by) { step<<<1, n>>>(v, by); })");
        const QString main = save(folder + "main.cpp", R"(#include <cuda_runtime.h>
            #include <iostream>
            #include "scale.h"
            int main(int, char** words) {
                Real* values; cudaMallocManaged(&values, 2 * sizeof(Real));
                std::cin >> values[0] >> values[1];
                scale(values, atoi(words[2]), 3); cudaDeviceSynchronize();
                std::cout << words[1] << values[0] << ' ' << values[1] << '\n';
                cudaFree(values);
            })");
        const QStringList command{main, kernel,      "-I", m_folder.filePath(folder + "include"),
                                  "-D", "OFFSET=10", "--", "--json a b:"};
        const app::ChildResult right = runProgram(command + QStringList("2"), "1.5 4");
        QCOMPARE(right.errors, "");
        QCOMPARE(right.output, "--json a b:14.5 22\n");
        QCOMPARE(right.exitCode, 0);

        const app::ChildResult overrun = runProgram(command + QStringList("3"), "1.5 4");
        VERIFY_CONTAINS(overrun.errors, folder + "step.cuh:3: out-of-bounds: ");
        VERIFY_CONTAINS(overrun.errors, "values[2]");
        QCOMPARE(overrun.exitCode, 1);
    }

    void aTerminalIsToldOfNoFindingsOnlyAfterChecks() {
        const auto shown = [&](const QString& options) {
            QProcess terminal;
            terminal.setWorkingDirectory(QFileInfo(misbehaving()).path());
            terminal.setEnvironment(QProcess::systemEnvironment() << "CLI=" + app::cliPath());
            terminal.start("script",
                           {"-qc", "\"$CLI\" program misbehaving.cu " + options, "/dev/null"});
            terminal.waitForFinished(240'000);
            return QString(terminal.readAll());
        };
        VERIFY_CONTAINS(shown("-- right"), "no findings");
        for (const char* options : {"--no-checks -- right", "-- crash"}) {
            const QString said = shown(options);
            QVERIFY2(!said.contains("no findings") && said.contains("begun"), qPrintable(said));
        }
    }

    void filesOfOtherEncodings() {
        const QByteArray success =
            "// \xa6\x50\xa8\x42\xa6\xa8\xa5\x5c\n"; // Big5, ending in a backslash's byte
        const QString header =
            save("big5/inc/k.h", success + "__global__ void k(int* p) { *p = 1; }");
        const ProgramJson run(
            {save("big5/main.cu", success + "#include <k.h>\nint main() { k<<<1, 1>>>(0); }"), "-I",
             m_folder.filePath("big5/inc")});
        QCOMPARE(run.json["findings"][0]["file"], header);
        QCOMPARE(run.json["findings"][0]["lines"], QJsonArray{2});
        QCOMPARE(run.json["launches"][0]["line"], 3);
    }

    void theReportKeepsItsPublicShape() {
        const QString file = save("shape.cu", R"(#include <cstdio>
            namespace lab { __global__ void fill(int* v) {
                v[threadIdx.y * 16 + threadIdx.x + 32 * blockIdx.z] = 1; } }
            int main() {
                int* v; cudaMalloc(&v, 96 * sizeof(int));
                lab::fill<<<dim3(1, 1, 3), dim3(16, 2), 8>>>(v);
                cudaEvent_t event; cudaEventCreate(&event); cudaEventRecord(event); cudaEventSynchronize(event);
                for (float ms = -1, k = 0; k < 2; ++k) cudaEventElapsedTime(&ms, event, event);
                puts("out"); fputs("err", stderr);
            })");
        const ProgramJson run({file});
        QCOMPARE(run.ended.exitCode, 0); // a leak is only a note
        QCOMPARE(run.json["format"], 1);
        QCOMPARE(run.json["exit_status"], 0);
        QCOMPARE(run.json["stdout"], "out\n");
        QCOMPARE(run.json["stderr"], "err");
        QCOMPARE(run.json["calls"][0], QJsonObject({{"name", "cudaMalloc"},
                                                    {"file", file},
                                                    {"line", 5},
                                                    {"error", "cudaSuccess"},
                                                    {"array", "v"},
                                                    {"bytes", 384}}));
        const QJsonValue launch = run.json["launches"][0];
        QCOMPARE(launch["kernel"], "lab::fill");
        QCOMPARE(launch["line"], 6);
        QCOMPARE(launch["grid"], (QJsonArray{1, 1, 3}));
        QCOMPARE(launch["block"], (QJsonArray{16, 2, 1}));
        QCOMPARE(launch["shared"], 8);
        QCOMPARE(launch["counters"]["global_store_sectors"], 96 * 4 / 32);
        QCOMPARE(launch["lines"][1]["line"], 3); // after the line that takes the parameter
        QCOMPARE(launch["lines"][1]["global_store_sectors"], 96 * 4 / 32);
        QCOMPARE(run.column("notes", "message").filter("about a GPU's speed").size(), 1);
        QCOMPARE(run.column("notes", "message").filter("v is never freed").size(), 1);
    }

    void definednessFollowsCopiesAndLaunches() {
        const QString file = save("half.cu", R"(
            __global__ void twice(const int* from, int* to) { to[threadIdx.x] = 2 * from[threadIdx.x]; }
            int main(int, char** words) {
                int *half, *copy, *doubled, host[64] = {};
                cudaMalloc(&half, 256); cudaMalloc(&copy, 256); cudaMalloc(&doubled, 256);
                cudaMemcpy(half, host, 128, cudaMemcpyHostToDevice);
                cudaMemcpy(copy, half, 256, cudaMemcpyDeviceToDevice);
                twice<<<1, atoi(words[1])>>>(copy, doubled);
                cudaMemcpy(host, doubled, 4 * atoi(words[1]), cudaMemcpyDeviceToHost);
                return host[atoi(words[1]) - 1];
            })");
        QCOMPARE(ProgramJson({file, "--", "32"}).column("findings", "kind"), QStringList());
        QCOMPARE(ProgramJson({file, "--", "33"}).column("findings", "kind"),
                 QStringList("uninitialised-read"));
        const ProgramJson unchecked({file, "--no-checks", "--", "33"});
        QCOMPARE(unchecked.json["checked"], false);
        QCOMPARE(unchecked.column("notes", "message").filter("were not checked").size(), 1);
    }

    void aProgramThatCannotBeBuiltIsToldWhy_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("says");
        QTest::newRow("syntax") << "\nint main() { return x; }" << "broken.cu(2): error";
        QTest::newRow("runtime") << "int main() { return cudaIpcCloseMemHandle(0); }"
                                 << "calls cudaIpcCloseMemHandle, which";
        QTest::newRow("own") << "int helper(int); int main() { return helper(1); }"
                             << "uses helper(int), which none of its files";
        QTest::newRow("stray") << "int main() {\n\u3000return 0; }"
                               << "broken.cu(2): There is a full-width space";
        QTest::newRow("no main") << "__global__ void k() {}" << "has no main()";
    }
    void aProgramThatCannotBeBuiltIsToldWhy() {
        QFETCH(QString, source);
        QFETCH(QString, says);
        const app::ChildResult done = runProgram({save("broken.cu", source.toUtf8())});
        VERIFY_CONTAINS(done.errors, says);
        QVERIFY2(!done.errors.contains("unit0") && !done.errors.contains("/ld"), done.errors);
        QCOMPARE(done.exitCode, 2);
    }

    void aCrashCostsOneRun() {
        const ProgramJson run({misbehaving(), "--", "crash"});
        QCOMPARE(run.ended.exitCode, 1);
        QCOMPARE(run.printed(), "begun\n");
        QCOMPARE(run.json["stopped"]["line"], 6);
        VERIFY_CONTAINS(run.json["stopped"]["message"].toString(), "crashed");
        QCOMPARE(run.column("calls", "name"), (QStringList{"cudaMalloc", "cudaMemset"}));
    }

    void anEndlessHostLoopIsStoppedOnItsLine() {
        const ProgramJson run({misbehaving(), "--timeout", "3", "--", "host"});
        QCOMPARE(run.ended.exitCode, 2);
        QCOMPARE(run.json["stopped"]["line"], 7);
        QCOMPARE(run.column("calls", "name").size(), 2);
    }

    void aKernelThatWaitsForEverIsAFinding() {
        const ProgramJson run({misbehaving(), "--", "kernel"});
        QCOMPARE(run.ended.exitCode, 1);
        QCOMPARE(run.json["findings"][0]["lines"], QJsonArray{2});
    }

    /// An H200 has 139 GiB, far more than the machine that runs this may use.
    void untouchedMemoryCostsNothingAndRunsOutAsOnAGpu() {
        const ProgramJson run({misbehaving(), "--device", "h200", "--", "allocate"});
        QCOMPARE(run.ended.exitCode, 0);
        QCOMPARE(run.json["launches"].toArray().size(), 139);
        QVERIFY(run.column("calls", "error").contains("cudaErrorMemoryAllocation"));
    }

    void aProgramsOwnFailureIsStatusOne() {
        const ProgramJson run({misbehaving(), "--", "exit"});
        QCOMPARE(run.json["exit_status"], 7);
        QCOMPARE(run.ended.exitCode, 1);
    }

    void onlyAChangedProgramIsBuiltAgain() {
        save("answer.h", "#define ANSWER 3");
        const QString file =
            save("cached.cpp", "#include \"answer.h\"\nint main() { return ANSWER; }");
        QCOMPARE(ProgramJson({file}).json["exit_status"], 3);
        const QString programs = m_folder.filePath("cache/warpwalk/programs");
        const auto births = [&] {
            QList<QDateTime> all;
            for (const QFileInfo& each : QDir(programs).entryInfoList(QDir::Files))
                all << each.birthTime();
            return all;
        };
        const QList<QDateTime> before = births();
        QVERIFY(!before.isEmpty());
        QCOMPARE(ProgramJson({file}).json["exit_status"], 3);
        QCOMPARE(births(), before);
        save("answer.h", "#define ANSWER 4");
        QCOMPARE(ProgramJson({file}).json["exit_status"], 4);
    }

    void aFullCacheLosesWhatWasUsedLongestAgo() {
        for (const int age : {1, 2, 3}) {
            QFile file(save("full/" + QString::number(age), QByteArray(1000, 'x')));
            QVERIFY(file.open(QFile::Append));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-age),
                                     QFile::FileModificationTime));
        }
        markUsed(m_folder.filePath("full/3").toStdU16String());
        limitFolder(m_folder.filePath("full").toStdU16String(), 2500);
        QCOMPARE(QDir(m_folder.filePath("full")).entryList(QDir::Files), (QStringList{"1", "3"}));
    }

    void noGpuIsStatusThree() {
        qputenv("CUDA_VISIBLE_DEVICES", "-1");
        QCOMPARE(runProgram({misbehaving(), "--backend", "gpu"}).exitCode, 3);
    }
};

QTEST_GUILESS_MAIN(ProgramCommandTest)
#include "ProgramCommandTest.moc"
