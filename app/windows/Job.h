#pragma once

#include <QProcess>

#include <memory>
#include <optional>

namespace ww::app {

/// A job object. It holds a program, and all that the program starts, to a limit of memory, and
/// kills them when it is destroyed or this process dies.
class Job {
public:
    /// Makes `process` start suspended, so that it does nothing outside the job. Throws an Error.
    Job(QProcess& process, std::optional<std::uint64_t> maxMemory);

    /// Takes in the process, once it has started, and lets it run. Throws an Error.
    void admit();
    void kill();

private:
    std::shared_ptr<void> m_handle;
    Q_PROCESS_INFORMATION* m_started = nullptr; ///< QProcess owns it
};

} // namespace ww::app
