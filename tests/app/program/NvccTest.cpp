#include "app/formats/WriteFile.h"
#include "tests/app/program/Program.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

using namespace ww;

class NvccTest : public QObject {
    Q_OBJECT

    struct Ended {
        int status;
        QString output;
    };

    QTemporaryDir m_folder;
    QString m_nvcc = QFileInfo(app::cliPath()).dir().filePath("warpwalk-nvcc");

    Ended shell(const QString& command) {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("sh", {"-ec", "nvcc() { \"$0\" \"$@\"; }; " + command, m_nvcc});
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAll()};
    }

    void verifyAssignment(const QString& program) {
        const Ended right = shell(program + " 4");
        QCOMPARE(right.output, "10 13 16 19\n");
        QCOMPARE(right.status, 0);
        const Ended overrun = shell(program + " 5");
        VERIFY_CONTAINS(overrun.output,
                        "kernel.cu:3: out-of-bounds: Thread 4 of block 0 writes values[4]");
        QCOMPARE(overrun.status, 1);
        VERIFY_CONTAINS(shell(program + " 4 short").output, "invalid-copy");
    }

private slots:
    void initTestCase() {
        for (const QFileInfo& file : QDir("tests/data/assignment").entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(file.filePath(), m_folder.filePath(file.fileName())));
    }

    void aMakefilesCommands() {
        const Ended built =
            shell("nvcc -O3 -arch=sm_35 -dc scale.cu kernel.cu; nvcc -c main.cpp; nvcc -gencode "
                  "arch=compute_120,code=sm_120 main.o kernel.o scale.o -lcudart -o made");
        QVERIFY2(built.status == 0, qPrintable(built.output));
        verifyAssignment("./made");
    }

    void aCMakeProject() {
        const Ended built =
            shell("cmake -G Ninja -B out -DCMAKE_CUDA_COMPILER=\"$0\"; cmake --build out");
        QVERIFY2(built.status == 0, qPrintable(built.output));
        verifyAssignment("out/homework");
    }

    void theDriverApiRunsWhatNvrtcCompiles() {
        const Ended ended = shell("nvcc driver.cpp -lcuda -lnvrtc -o driver; ./driver");
        QVERIFY2(ended.status == 42, qPrintable(ended.output));
    }

    void anElementIsWrittenAsItsArrayIsDeclared() {
        VERIFY_CONTAINS(
            shell("nvcc -D SIDE=32 -c tile.cu; nvcc tile.o -o tile; mkdir away; cd away; ../tile")
                .output,
            "race on tile[3][16]");
    }

    void withNoHostCompilerEachCommandSaysWhatToInstall() {
        const QString cli = "\"${0%nvcc}cli\" ";
        const QByteArray head =
            "#include <limits>\n__global__ void k(const int* in, int* out, int n) { *out = ";
        app::writeFile(m_folder.filePath("host.cu"), head + "std::numeric_limits<int>::max(); }");
        // A kernel that needs nothing of the host's runs without it.
        app::writeFile(m_folder.filePath("apart.cu"), head + "4711; }\nint main() {}");
        VERIFY_CONTAINS(shell("PATH=$PWD " + cli + "run --n 1 --block 1 --source apart.cu").output,
                        "4711");
        for (const QString& command :
             QStringList{"\"$0\" ipc.cu", cli + "program ipc.cu", cli + "run --source host.cu"}) {
            const Ended ended = shell("PATH=$PWD " + command);
            VERIFY_CONTAINS(ended.output, "sudo apt install g++");
            QCOMPARE(ended.status, 2);
        }
    }

    void whatIsMissingIsNamed() {
        const Ended built = shell("nvcc ipc.cu");
        VERIFY_CONTAINS(built.output, "calls cudaIpcCloseMemHandle, which");
        QCOMPARE(built.status, 2);
    }
};

QTEST_GUILESS_MAIN(NvccTest)
#include "NvccTest.moc"
