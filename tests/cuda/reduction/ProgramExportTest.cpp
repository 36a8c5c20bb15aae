#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace {

struct Outcome {
    int status;
    QString printed;
};

Outcome execute(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAll()};
}

} // namespace

class ProgramExportTest : public QObject {
    Q_OBJECT

private slots:
    void buildsAndRuns_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("launches");
        QTest::addColumn<QString>("total");
        // 1 + 4 + ... + 1000^2 = 1000 * 1001 * 2001 / 6
        QTest::newRow("a dot product in three launches")
            << "--variant unrolled --op dot --type f64 --input iota --n 1000 --block 8" << 3
            << "333833500";
        QTest::newRow("a cooperative launch")
            << "--variant grid-sync --op max --type f32 --input negiota --n 5000" << 1 << "-1";
        QTest::newRow("a source with its own main")
            << "--source tests/data/editor/program.cu --input iota --n 2000" << 1 << "2001000";
    }

    void buildsAndRuns() {
        QFETCH(QString, options);
        QFETCH(int, launches);
        QFETCH(QString, total);
        const QTemporaryDir folder;
        const QString source = folder.filePath("saved.cu");
        const Outcome saved =
            execute(WARPWALK_CLI, QStringList{"run", "--backend", "sim", "--save-program", source} +
                                      options.split(' '));
        QVERIFY2(saved.status == 0, qPrintable(saved.printed));

        QFile file(source);
        QVERIFY(file.open(QFile::ReadOnly));
        const QString text = file.readAll();
        QCOMPARE(text.count("<<<") + text.count("cudaLaunchKernelEx"), launches);

        // By the very command that the file's second line gives.
        QStringList command =
            text.section('\n', 1, 1).section("nvcc ", 1).section(" &&", 0, 0).split(' ');
        command.replaceInStrings("THIS_FILE.cu", source);
        command.last() = folder.filePath("program");
        const Outcome built = execute(WARPWALK_NVCC, command);
        QVERIFY2(built.status == 0, qPrintable(built.printed));

        // With no GPU it gets as far as the CPU's answer, and then says why it stops.
        const Outcome ran = execute(command.last(), {});
        QVERIFY2(ran.printed.contains("CPU: " + total + '\n'), qPrintable(ran.printed));
        const bool noGpu = ran.status == 2 && (ran.printed.contains("driver") ||
                                               ran.printed.contains("no CUDA-capable device"));
        QVERIFY2(noGpu || (ran.status == 0 && ran.printed.contains("GPU: " + total + '\n')),
                 qPrintable(ran.printed));
    }

    void namesAFileItCannotWrite() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("missing/saved.cu");
        const Outcome saved = execute(WARPWALK_CLI, {"run", "--variant", "sequential", "--backend",
                                                     "sim", "--save-program", path});
        QCOMPARE(saved.status, 2);
        QVERIFY(saved.printed.contains(path));
    }
};

QTEST_GUILESS_MAIN(ProgramExportTest)
#include "ProgramExportTest.moc"
