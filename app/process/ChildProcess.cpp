#include "app/process/ChildProcess.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace ww::app {

Child::Child(const QString& program, const QStringList& arguments,
             std::optional<std::uint64_t> maxMemory,
             const std::function<void(QProcess&)>& prepare) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    maxMemory.reset(); // a sanitizer maps terabytes
#endif
#ifdef Q_OS_UNIX
    setChildProcessModifier([maxMemory] {
        // A session of its own is killed as a whole, and has no terminal for ssh to wait on.
        ::setsid();
#ifdef Q_OS_LINUX
        ::prctl(PR_SET_PDEATHSIG, SIGKILL); // should this process be killed outright
#endif
        if (!maxMemory) return;
        const rlimit cap{*maxMemory, *maxMemory};
        ::setrlimit(RLIMIT_DATA, &cap);
    });
#else
    m_job.emplace(*this, maxMemory);
#endif
    if (prepare) prepare(*this);
    start(program, arguments);
    if (!waitForStarted())
        throw Error(Engine::tr("%1 cannot be started: %2")
                        .arg(program.toStdString())
                        .arg(errorString().toStdString()));
#ifdef Q_OS_WIN
    m_job->admit();
#endif
}

Child::~Child() {
    if (state() == NotRunning) return;
#ifdef Q_OS_UNIX
    ::kill(-static_cast<pid_t>(processId()), SIGKILL);
#else
    m_job->kill();
#endif
    waitForFinished();
}

bool Child::await(std::chrono::milliseconds limit, const Progress& progress,
                  const std::function<bool()>& satisfied) {
    constexpr int pollMilliseconds = 20;
    const QDeadlineTimer deadline(limit);
    while (state() != NotRunning && !(satisfied && satisfied())) {
        progress.check();
        if (deadline.hasExpired()) return false;
        // Once the program has closed its output, only its end is left to wait for.
        if (!satisfied || !waitForReadyRead(pollMilliseconds)) waitForFinished(pollMilliseconds);
    }
    return true;
}

ChildResult runChild(const QString& program, const QStringList& arguments, const QByteArray& input,
                     std::chrono::milliseconds limit, const Progress& progress,
                     std::optional<std::uint64_t> maxMemory,
                     const std::function<void(QProcess&)>& prepare) {
    Child child(program, arguments, maxMemory, prepare);
    child.write(input);
    child.closeWriteChannel();
    const bool ended = child.await(limit, progress);
    progress.check();
    return {!ended, ended && child.exitStatus() == QProcess::CrashExit, child.exitCode(),
            child.readAllStandardOutput(), child.readAllStandardError()};
}

QString cliPath() { return QCoreApplication::applicationDirPath() + "/warpwalk-cli"; }

} // namespace ww::app
