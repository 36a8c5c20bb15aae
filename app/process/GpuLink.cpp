#include "app/process/GpuLink.h"

#include "cuda/support/Values.h"

#include <QtEndian>

#include <cstdio>
#include <future>
#include <mutex>

#ifdef Q_OS_UNIX
#include <unistd.h>
#else
#include <io.h>
#endif

// The server greets with one line. After it each message is its length, one letter and its bytes.

namespace ww::app {
namespace {

constexpr QByteArrayView linkMagic = "warpwalk-gpu-link ";
/// Raise the number with any change to what is sent. Releases must agree too: values travel as
/// their bytes.
constexpr QByteArrayView linkVersion = WARPWALK_VERSION " (link 2)";
constexpr std::chrono::seconds connectLimit(20);
constexpr qint64 longestGreeting = 200;
constexpr quint32 longestLinkMessage = 1 << 30;
constexpr qint64 lengthBytes = sizeof(quint32);
/// An answer's letter. A failure's is its Error::Kind instead.
constexpr char answered = 'A';

struct ChosenCommand {
    std::mutex mutex;
    QString text;
};

ChosenCommand& chosenCommand() {
    static ChosenCommand chosen;
    return chosen;
}

QByteArray framed(char letter, const QByteArray& bytes) {
    QByteArray length(lengthBytes, 0);
    qToLittleEndian(static_cast<quint32>(bytes.size() + 1), length.data());
    return length + letter + bytes;
}

/// Keeps standard output for the link alone: a kernel's printf goes there too.
std::FILE* takeStandardOutput() {
#ifdef Q_OS_UNIX
    std::FILE* taken = fdopen(dup(STDOUT_FILENO), "wb");
    const char* nowhere = "/dev/null";
#else
    std::FILE* taken = _fdopen(_dup(_fileno(stdout)), "wb");
    const char* nowhere = "NUL";
#endif
    if (taken == nullptr || std::freopen(nowhere, "w", stdout) == nullptr)
        throw Error(Engine::tr("Standard output cannot be written."));
    return taken;
}

QByteArray readOrExit(qint64 size) {
    QByteArray bytes(size, 0);
    if (std::fread(bytes.data(), size, 1, stdin) != 1) std::_Exit(0);
    return bytes;
}

} // namespace

QString gpuCommand() {
    const std::scoped_lock lock(chosenCommand().mutex);
    return chosenCommand().text;
}

void setGpuCommand(const QString& command) {
    const std::scoped_lock lock(chosenCommand().mutex);
    chosenCommand().text = command.trimmed();
}

GpuLink::GpuLink(const Progress& progress) : m_command(gpuCommand()) {
    QStringList words =
        m_command.isEmpty() ? QStringList{cliPath()} : QProcess::splitCommand(m_command);
    if (m_command.isEmpty()) m_command = words.first();
    const QString program = words.isEmpty() ? QString() : words.takeFirst();
    try {
        m_child = std::make_unique<Child>(program, words << gpuLinkCommand);
        awaitGreeting(progress);
    } catch (const Error& error) {
        throw Error(Error::Kind::NoGpu, error.message());
    }
}

void GpuLink::awaitGreeting(const Progress& progress) {
    const std::string command = m_command.toStdString();
    const bool inTime = m_child->await(connectLimit, progress, [&] {
        return m_child->canReadLine() || m_child->bytesAvailable() > longestGreeting;
    });
    const QByteArray line = m_child->readLine(longestGreeting);
    if (line.isEmpty() && !inTime)
        throw Error(Engine::tr("'%1' gave no answer in %2 s. %3")
                        .arg(command)
                        .arg(connectLimit.count())
                        .arg(complaint()));
    if (line.isEmpty())
        throw Error(
            Engine::tr("'%1' did not reach warpwalk-cli. %2").arg(command).arg(complaint()));
    if (!line.startsWith(linkMagic))
        throw Error(Engine::tr("'%1' printed \"%2\" where warpwalk-cli should answer. A login "
                               "script must print nothing when it runs a command.")
                        .arg(command)
                        .arg(QString::fromUtf8(line).simplified().toStdString()));
    if (line.endsWith("\r\n"))
        throw Error(
            Engine::tr("'%1' opens a terminal, which garbles data. Give ssh -T.").arg(command));
    if (const QByteArray theirs = line.mid(linkMagic.size()).trimmed(); theirs != linkVersion)
        throw Error(Engine::tr("'%1' starts Warpwalk %2, but this is %3. Install the same release "
                               "on both machines.")
                        .arg(command)
                        .arg(theirs.toStdString())
                        .arg(linkVersion.toByteArray().toStdString()));
}

std::string GpuLink::complaint() {
    return QString::fromUtf8(m_child->readAllStandardError()).simplified().left(300).toStdString();
}

QByteArray GpuLink::ask(GpuJob job, const QByteArray& details, std::chrono::milliseconds limit,
                        const Progress& progress) {
    m_child->write(framed(static_cast<char>(job), details));
    quint32 length = 0;
    const auto complete = [&] {
        if (m_child->bytesAvailable() < lengthBytes) return false;
        length = qFromLittleEndian<quint32>(m_child->peek(lengthBytes).constData());
        if (length == 0 || length > longestLinkMessage)
            throw Error(Error::Kind::GpuFault,
                        Engine::tr("Something other than warpwalk-cli wrote into its answer."));
        return m_child->bytesAvailable() >= lengthBytes + length;
    };
    if (!m_child->await(limit, progress, complete))
        throw Error(Error::Kind::GpuFault,
                    Engine::tr("The run on the GPU was stopped at its limit of %1 s.")
                        .arg(formatElement(ElementType::F64,
                                           std::chrono::duration<double>(limit).count())));
    if (!complete())
        throw Error(Error::Kind::GpuFault,
                    Engine::tr("The GPU's process ended, or the connection to it was lost. The "
                               "next run starts it again. %1")
                        .arg(complaint()));

    m_child->skip(lengthBytes);
    const char letter = m_child->read(1).front();
    QByteArray bytes = m_child->read(length - 1);
    if (letter != answered)
        throw Error(static_cast<Error::Kind>(letter), Message::verbatim(bytes.toStdString()));
    return bytes;
}

void serveGpuLink(const std::function<QByteArray(GpuJob, const QByteArray&)>& answer) {
    std::FILE* output = takeStandardOutput();
    const auto send = [output](const QByteArray& bytes) {
        std::fwrite(bytes.constData(), bytes.size(), 1, output);
        std::fflush(output);
    };
    const auto serve = [&](const QByteArray& message) {
        try {
            send(framed(answered, answer(static_cast<GpuJob>(message.front()), message.mid(1))));
        } catch (const Error& error) {
            send(framed(static_cast<char>(error.kind()), error.what()));
        } catch (const std::exception& error) {
            send(framed(static_cast<char>(Error::Kind::GpuFault), error.what()));
        }
    };

    send(linkMagic.toByteArray() + linkVersion.toByteArray() + '\n');
    for (std::future<void> job;;) {
        const auto length = qFromLittleEndian<quint32>(readOrExit(lengthBytes).constData());
        if (length == 0 || length > longestLinkMessage) std::_Exit(EXIT_FAILURE);
        const QByteArray message = readOrExit(length);
        if (job.valid()) job.wait();
        job = std::async(std::launch::async, serve, message);
    }
}

} // namespace ww::app
