#include "app/formats/TextFile.h"
#include "app/formats/WriteFile.h"
#include "app/process/GpuRunner.h"
#include "app/session/Runner.h"
#include "app/session/Sweeper.h"
#include "cuda/reduction/Simulate.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

using namespace ww;
using namespace std::chrono_literals;

namespace {

constexpr std::uint64_t hangsUp = 13;
constexpr std::uint64_t neverEnds = 14;
constexpr std::uint64_t tooLargeForIt = 15;

/// This program plays the lab's warpwalk-cli too, with the interpreter for a GPU.
[[noreturn]] void playGpu() {
    GpuModel gpu = findGpuModel("a100");
    gpu.name = "Stand-in GPU";
    const auto measure = [&](Prepared prepared, const gpu::MeterOptions&) {
        const std::uint64_t n = prepared.request.n;
        if (n == hangsUp) std::_Exit(1);
        if (n == neverEnds) std::this_thread::sleep_for(1min);
        if (n == tooLargeForIt) throw Error(Message::verbatim("more than the GPU has free"));
        std::puts("what a kernel prints");
        std::fflush(stdout);
        prepared.device = gpu;
        prepared.request.checks = false;
        app::ChildOutcome outcome{.gpu = gpu};
        outcome.result = simulate(prepared).result();
        outcome.measurement.total.samples = QCoreApplication::applicationPid();
        return outcome;
    };
    app::serveGpuLink([&](app::GpuJob job, const QByteArray& details) {
        return job == app::GpuJob::Gpu ? app::answerGpuJob(gpu)
                                       : app::answerMeasureJob(details, measure);
    });
}

} // namespace

/// Against an sshd of the test's own on loopback, with throwaway keys.
class RemoteTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    app::Runner m_runner;
    std::unique_ptr<app::Child> m_sshd;

    /// The port on which it listens, or 0.
    int startSshd(const QString& program) {
        QDir().mkpath("/run/sshd"); // it needs that only when root runs it
        const int first = 20000 + static_cast<int>(QCoreApplication::applicationPid() % 10000);
        for (int port = first; port < first + 10; ++port) {
            m_sshd = std::make_unique<app::Child>(
                program, QStringList{"-D", "-e", "-f", m_folder.filePath("sshd_config"), "-p",
                                     QString::number(port)});
            m_sshd->setReadChannel(QProcess::StandardError);
            const auto listens = [&] { return m_sshd->peek(4096).contains("Server listening"); };
            m_sshd->await(20s, {}, listens);
            if (listens()) return port;
        }
        return 0;
    }

    void reach(const QString& remoteCommand) {
        app::setGpuCommand(
            QString(R"(ssh -F "%1" lab "%2")").arg(m_folder.filePath("ssh_config"), remoteCommand));
    }
    static QString standIn() { return "'" + QCoreApplication::applicationFilePath() + "'"; }
    static QString problem() { return QString::fromStdString(app::gpuStatus().problem.render()); }

private slots:
    void initTestCase() {
        const QString sshd = QStandardPaths::findExecutable("sshd", {"/usr/sbin", "/usr/bin"});
        if (sshd.isEmpty()) QSKIP("There is no sshd here.");
        for (const char* key : {"host", "user"})
            QCOMPARE(QProcess::execute("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f",
                                                      m_folder.filePath(key)}),
                     0);
        const auto put = [&](const char* name, const QString& text) {
            app::writeFile(m_folder.filePath(name), text.arg(m_folder.path()).toUtf8());
        };
        put("sshd_config",
            "HostKey %1/host\nAuthorizedKeysFile %1/user.pub\nStrictModes no\n"
            "PasswordAuthentication no\nPermitUserRC no\nListenAddress 127.0.0.1\nPidFile none\n");
        const int port = startSshd(sshd);
        QVERIFY2(port != 0, m_sshd->readAll());
        put("ssh_config", "HostName 127.0.0.1\nHostKeyAlias lab\nPort " + QString::number(port) +
                              "\n" +
                              "IdentityFile %1/user\nIdentitiesOnly yes\nIdentityAgent none\n"
                              "UserKnownHostsFile %1/known\nBatchMode yes\n");
        app::writeFile(m_folder.filePath("known"),
                       "lab " + app::readTextFile(m_folder.filePath("host.pub"), 4096).toUtf8());
    }

    void theRealProgramAnswers() {
        app::setGpuCommand({});
        const app::GpuStatus local = app::gpuStatus();
        reach("'" + app::cliPath() + "'");
        QCOMPARE(problem().toStdString(), local.problem.render());
        QVERIFY(app::gpuStatus().device == local.device);
    }

    void runsAreLabelledWithTheRemoteGpu() {
        reach(standIn());
        const UserKernel own{.source = "__global__ void k(const int* in, int* out, int n) {"
                                       "atomicAdd(out, in[threadIdx.x]); }"};
        for (const std::optional<UserKernel>& user : {std::optional<UserKernel>(), {own}}) {
            const Report report = m_runner.run({.user = user,
                                                .n = 100,
                                                .block = Dim3{100 + (user ? 0U : 28U)},
                                                .input = {{InputKind::Iota}},
                                                .backend = Backend::Gpu});
            QCOMPARE(report.gpuResult.value(), 5050.0);
            QCOMPARE(report.timing->origin, Origin::Measured);
            QCOMPARE(report.timing->device, "Stand-in GPU");
        }
    }

    void aSweepSharesOneConnection() {
        reach(standIn());
        app::Sweeper sweeper(m_runner.compiler(), nullptr);
        Sweep sweep = sweeper.outline(SweepKind::Ladder, {.n = 1024});
        sweep.points.resize(3);
        sweeper.complete(sweep);
        QCOMPARE(sweeper.source().device.name, "Stand-in GPU");
        for (const SweepPoint& point : sweep.points) {
            QCOMPARE(point.state, PointState::Timed);
            QCOMPARE(point.total.samples, sweep.points[0].total.samples);
        }
    }

    void aFailureCostsOneRun() {
        reach(standIn());
        for (const auto& [n, says] : {std::pair(hangsUp, "connection to it was lost"),
                                      std::pair(tooLargeForIt, "more than the GPU has free")}) {
            const Report lost = m_runner.run({.n = n});
            QVERIFY(!lost.ranOnGpu && lost.correct().value());
            QVERIFY2(lost.gpuNote.render().find(says) != std::string::npos,
                     lost.gpuNote.render().c_str());
            QVERIFY(m_runner.run({}).ranOnGpu);
        }
    }

    void aStoppedRunLeavesNothingRunningThere() {
#ifdef Q_OS_LINUX
        reach(standIn());
        const auto prepared = [&](std::uint64_t n) {
            return prepare({.n = n}, findGpuModel("a100"), m_runner.compiler());
        };
        auto link = std::make_unique<app::GpuLink>(Progress());
        const std::uint32_t process =
            app::measureInChild(*link, prepared(1), {}, 1min, {}).measurement.total.samples;
        QVERIFY_THROWS_EXCEPTION(Error,
                                 app::measureInChild(*link, prepared(neverEnds), {}, 300ms, {}));
        const QString program = QString("/proc/%1/exe").arg(process);
        QVERIFY(QFile::exists(program));
        link.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!QFile::exists(program), 20000);
#endif
    }

    void aWrongAnswerIsExplained_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("says");
        QTest::newRow("banner") << "echo Welcome to the lab; " + standIn()
                                << "printed \"Welcome to the lab\"";
        QTest::newRow("release") << "echo 'warpwalk-gpu-link 9.9 (link 7)'; true"
                                 << "starts Warpwalk 9.9 (link 7)";
        QTest::newRow("not installed") << "/nowhere/warpwalk-cli" << "did not reach warpwalk-cli";
    }
    void aWrongAnswerIsExplained() {
        QFETCH(QString, command);
        QFETCH(QString, says);
        reach(command);
        QVERIFY2(problem().contains(says), qPrintable(problem()));
        QCOMPARE(m_runner.run({}).timing->origin, Origin::Recorded);
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().contains(app::gpuLinkCommand)) playGpu();
    RemoteTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "RemoteTest.moc"
