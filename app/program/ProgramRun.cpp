#include "app/program/ProgramRun.h"
#include "app/program/ProgramCache.h"

#include "app/formats/Utf8.h"
#include "app/process/ChildProcess.h"
#include "app/process/System.h"
#include "cuda/compiler/Toolkit.h"
#include "cuda/runtime/Protocol.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QTemporaryFile>

namespace ww::app {
namespace {

using namespace std::chrono_literals;
using Stop = ProgramReport::Stop;

constexpr auto defaultTimeout = 600s;
constexpr auto longestSilence = 60s; // of processor time
constexpr qsizetype maxCapturedBytes = 64 << 20;

QString settingsFor(const BuiltProgram& program, const ProgramOptions& options,
                    const QString& report) {
    QJsonObject files;
    for (const auto& [path, name] : program.files.asKeyValueRange()) files[path] = name;
    const QJsonObject settings{
        {"report", report},
        {"terminal", options.terminal},
        {"cudart", QString::fromStdU16String(toolkit().cudart.u16string())},
        {"ptxas",
         toolkit().nvcc ? QString::fromStdU16String(toolkit().ptxas().u16string()) : QString()},
        {"cache", ProgramCache::folder()},
        {"journal", options.journal},
        {"first_kept", static_cast<qint64>(options.firstKeptLaunch)},
        {"files", files},
        {"device", text(options.device)},
        {"schedule", text(scheduleNames(options.schedule))},
        {"order", options.order ? QString::number(*options.order) : QString()},
        {"checks", options.checks},
        {"has_timeout", options.timeout.has_value()}};
    return QJsonDocument(settings).toJson(QJsonDocument::Compact);
}

/// Holds a running program to the limits on time and memory.
class Limiter {
public:
    explicit Limiter(const ProgramOptions& options)
        : m_options(options), m_deadline(options.timeout.value_or(defaultTimeout)) {}

    /// `heard`: the runtime has reported something since the last time.
    std::optional<Stop> check(qint64 process, bool heard) {
        const ProcessUsage usage = usageOf(process);
        if (heard || m_options.onGpu) m_lastHeard = usage.processorTime;
        if (usage.residentBytes > m_maxBytes)
            return Stop{
                Engine::tr("The program uses more than the limit of %1 MiB, which is half of this "
                           "machine's memory.")
                    .arg(m_maxBytes >> 20),
                true};
        if (m_deadline.hasExpired())
            return Stop{
                Engine::tr("The program was still running at the limit of %1 seconds. --timeout "
                           "sets another.")
                    .arg(QString::number(std::chrono::duration<double>(
                                             m_options.timeout.value_or(defaultTimeout))
                                             .count())
                             .toStdString()),
                true};
        if (!m_options.timeout && usage.processorTime - m_lastHeard > longestSilence)
            return Stop{
                Engine::tr(
                    "The host code has run for the limit of %1 seconds with no CUDA call. If "
                    "that is no endless loop, --timeout gives it longer.")
                    .arg(longestSilence.count()),
                true};
        return std::nullopt;
    }

private:
    const ProgramOptions& m_options;
    QDeadlineTimer m_deadline;
    std::uint64_t m_maxBytes = machineMemoryBytes() / 2;
    std::chrono::milliseconds m_lastHeard{};
};

} // namespace

ProgramReport runProgram(const BuiltProgram& program, const ProgramOptions& options,
                         const Progress& progress) {
    QTemporaryFile lines;
    if (!lines.open())
        throw Error(Engine::tr("A temporary file cannot be written: %1")
                        .arg(lines.errorString().toStdString()));
    Child child(program.executable, options.arguments, {}, [&](QProcess& process) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(runtime::settingsVariable,
                           settingsFor(program, options, lines.fileName()));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(options.workingFolder);
        if (!options.input) process.setInputChannelMode(QProcess::ForwardedInputChannel);
        if (!options.capturesOutput) process.setProcessChannelMode(QProcess::ForwardedChannels);
    });

    if (options.input) {
        child.write(*options.input);
        child.closeWriteChannel();
    }

    ProgramReport report;
    report.onGpu = options.onGpu;
    report.checked = options.checks && !options.onGpu;
    QByteArray unread;
    bool cut = false;
    const auto capture = [&](QByteArray& into, const QByteArray& more) {
        cut = cut || into.size() + more.size() > maxCapturedBytes;
        into += more.left(maxCapturedBytes - into.size());
    };
    const auto listen = [&] {
        if (options.capturesOutput) {
            capture(report.output, child.readAllStandardOutput());
            capture(report.errors, child.readAllStandardError());
        }
        const QByteArray more = lines.readAll();
        QByteArrayList complete = (unread + more).split('\n');
        unread = complete.takeLast();
        for (const QByteArray& line : complete) report.take(line);
        return !more.isEmpty();
    };

    constexpr int pollMilliseconds = 20;
    Limiter limiter(options);
    std::optional<Stop> ended;
    while (!ended && child.state() != QProcess::NotRunning &&
           !child.waitForFinished(pollMilliseconds)) {
        ended = limiter.check(child.processId(), listen());
        if (progress.listener)
            progress.listener(Engine::tr("Running launch %1").arg(report.launches().size()),
                              report.fractionOfLaunch);
        if (progress.stop.stop_requested())
            ended = {Engine::tr("The program was interrupted."), true};
    }
    if (ended) {
        child.terminate(); // the runtime then says where the program was
        child.await(1s, {});
    }
    listen();

    if (ended)
        report.stop = ended;
    else if (child.exitStatus() == QProcess::CrashExit)
        report.stop = {
            Engine::tr("The host code crashed: %1.").arg(describeSignal(child.exitCode()))};
    else if (!report.stop)
        report.exitStatus = child.exitCode();
    if (cut)
        report.addNote(
            Engine::tr("The program wrote more than the limit of 64 MiB. The rest is not kept."));
    if (!report.checked)
        report.addNote(
            options.onGpu
                ? Engine::tr("The program ran on the GPU, where nothing is checked or counted.")
                : Engine::tr("Races, barriers and undefined values were not checked."));
    return report;
}

} // namespace ww::app
