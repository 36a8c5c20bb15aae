#include "app/process/System.h"

#include <QFile>

#include <csignal>
#include <cstring>
#include <limits>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace ww::app {

#ifdef Q_OS_UNIX
namespace {

QByteArray readPseudoFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

ProcessUsage usageOf(qint64 process) {
    const QByteArray status = readPseudoFile(QString("/proc/%1/stat").arg(process));
    // Counted as proc(5) does, where the third follows the program's name.
    const QByteArrayList fields = status.mid(status.lastIndexOf(')') + 2).split(' ');
    const auto field = [&](int number) { return fields.value(number - 3).toLongLong(); };
    return {static_cast<std::uint64_t>(field(24) * ::sysconf(_SC_PAGESIZE)),
            std::chrono::milliseconds((field(14) + field(15)) * 1000 / ::sysconf(_SC_CLK_TCK))};
}

std::uint64_t machineMemoryBytes() {
    const auto physical =
        static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE));
    const std::uint64_t allowed =
        readPseudoFile("/sys/fs/cgroup/memory.max").trimmed().toULongLong();
    return allowed != 0 ? std::min(allowed, physical) : physical;
}

std::string describeSignal(int number) { return ::strsignal(number); }

QString errorTerminal() { return QString::fromLocal8Bit(::ttyname(STDERR_FILENO)); }
#else
ProcessUsage usageOf(qint64) { return {}; }
std::uint64_t machineMemoryBytes() { return std::numeric_limits<std::uint64_t>::max(); }
std::string describeSignal(int number) { return std::to_string(number); }
QString errorTerminal() { return {}; }
#endif

std::stop_token catchInterrupts() {
    static std::stop_source source; // nobody registers a callback, so a request only sets a flag
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) { source.request_stop(); });
    return source.get_token();
}

} // namespace ww::app
