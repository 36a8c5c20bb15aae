#include "app/windows/Job.h"

#include "cuda/support/Message.h"

#include <windows.h>

namespace ww::app {
namespace {

[[noreturn]] void failToLimit() {
    throw Error(Engine::tr("Windows cannot hold a child process to its limits: %1")
                    .arg(qt_error_string(static_cast<int>(::GetLastError())).toStdString()));
}

} // namespace

Job::Job(QProcess& process, std::optional<std::uint64_t> maxMemory)
    : m_handle(::CreateJobObjectW(nullptr, nullptr), ::CloseHandle) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // A crash must end the child, and not leave it waiting behind Windows's dialog.
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              (maxMemory ? JOB_OBJECT_LIMIT_JOB_MEMORY : 0);
    limits.JobMemoryLimit = maxMemory.value_or(0);
    if (!m_handle || !::SetInformationJobObject(m_handle.get(), JobObjectExtendedLimitInformation,
                                                &limits, sizeof limits))
        failToLimit();
    process.setCreateProcessArgumentsModifier([this](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED;
        m_started = arguments->processInformation;
    });
}

void Job::admit() {
    if (!::AssignProcessToJobObject(m_handle.get(), m_started->hProcess)) failToLimit();
    ::ResumeThread(m_started->hThread);
}

void Job::kill() { ::TerminateJobObject(m_handle.get(), 1); }

} // namespace ww::app
