#pragma once

#include "app/process/ChildProcess.h"

#include <memory>

namespace ww::app {

/// The hidden command of warpwalk-cli that calls serveGpuLink.
inline constexpr const char* gpuLinkCommand = "gpu-link";

/// What starts warpwalk-cli where the GPU is, such as "ssh lab warpwalk-cli"; empty for this
/// machine. Only the user's own setting or flag may set it: never a file that someone can send.
QString gpuCommand();
void setGpuCommand(const QString& command);

enum class GpuJob : char { Gpu = 'C', Measure = 'M', Experiment = 'E' };

/// A warpwalk-cli that has the GPU, here or behind gpuCommand(). A fault, a time limit or a lost
/// connection ends it with no harm to this process. It serves the thread that made it.
class GpuLink {
public:
    /// Throws Cancelled, or an Error of kind NoGpu if no warpwalk-cli of this release answers.
    explicit GpuLink(const Progress& progress);

    /// Throws Cancelled, the Error that the other side threw, or a GpuFault that ends the link.
    QByteArray ask(GpuJob job, const QByteArray& details, std::chrono::milliseconds limit,
                   const Progress& progress);

private:
    void awaitGreeting(const Progress& progress);
    std::string complaint();

    QString m_command;
    std::unique_ptr<Child> m_child;
};

/// The other side, on standard input and output. It ends the process as soon as its input closes,
/// even in the middle of a job, so that no kernel outlives its connection.
[[noreturn]] void serveGpuLink(const std::function<QByteArray(GpuJob, const QByteArray&)>& answer);

} // namespace ww::app
