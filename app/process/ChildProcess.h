#pragma once

#include "cuda/support/Progress.h"

#include <QProcess>
#include <QStringList>

#include <chrono>
#include <optional>

#ifdef Q_OS_WIN
#include "app/windows/Job.h"
#endif

namespace ww::app {

/// A running program. It is killed with this object, and so are the programs that it started.
/// It works on any thread, but on that one alone.
class Child : public QProcess {
public:
    /// Throws an Error if it cannot be started. `maxMemory` is in bytes.
    Child(const QString& program, const QStringList& arguments,
          std::optional<std::uint64_t> maxMemory = {},
          const std::function<void(QProcess&)>& prepare = {});
    ~Child() override;

    /// Waits until `satisfied` or the program's end. False if the limit came first. Throws
    /// Cancelled.
    bool await(std::chrono::milliseconds limit, const Progress& progress,
               const std::function<bool()>& satisfied = {});

#ifdef Q_OS_WIN
private:
    std::optional<Job> m_job;
#endif
};

struct ChildResult {
    bool timedOut = false;
    bool crashed = false;
    int exitCode = 0;
    QByteArray output;
    QByteArray errors;
};

/// Runs a Child to its end, or to the limit. Throws Cancelled, or an Error if it cannot be started.
ChildResult runChild(const QString& program, const QStringList& arguments, const QByteArray& input,
                     std::chrono::milliseconds limit, const Progress& progress,
                     std::optional<std::uint64_t> maxMemory = {},
                     const std::function<void(QProcess&)>& prepare = {});

/// warpwalk-cli, which lies beside every program of the project.
QString cliPath();

} // namespace ww::app
