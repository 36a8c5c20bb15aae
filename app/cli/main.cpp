#include "app/cli/Command.h"
#include "app/process/GpuLink.h"
#include "app/process/GpuRunner.h"
#include "cuda/support/Message.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QTextStream>

#include <algorithm>
#include <cstdio>

namespace ww::cli {

void print(const QString& text) { QTextStream(stdout) << text << Qt::endl; }

bool findsGpu() {
    const app::GpuStatus status = app::gpuStatus();
    if (!status.warning().empty()) qInfo("%s", status.warning().render().c_str());
    return status.device.has_value();
}

void printJson(const QJsonObject& object) {
    QTextStream(stdout) << QJsonDocument(object).toJson() << Qt::flush;
}

namespace {

QString usage(const std::vector<Command>& commands) {
    QString text = "usage: warpwalk-cli COMMAND [options]\n\n";
    for (const Command& command : commands)
        if (!command.summary.isEmpty())
            text += QString("  %1 %2\n").arg(command.name, -10).arg(command.summary);
    return text + "\n'warpwalk-cli COMMAND --help' lists a command's options.";
}

ExitStatus dispatch(QStringList arguments) {
    const std::vector<Command> commands{
        programCommand(), inspectCommand(), runCommand(),     markCommand(),   variantsCommand(),
        devicesCommand(), sweepCommand(),   benchCommand(),   recordCommand(), occupancyCommand(),
        streamsCommand(), gpuJobCommand(),  compileCommand(), launchCommand(),
#ifdef Q_OS_WIN
        fetchCommand(),
#endif
    };
    const QString name = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (name == "--help" || name == "-h" || name == "--version") {
        print(name == "--version" ? "warpwalk-cli " WARPWALK_VERSION : usage(commands));
        return Clean;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end())
        throw Error((name.isEmpty() ? Engine::tr("Name a command.\n%2")
                                    : Engine::tr("There is no command '%1'.\n%2"))
                        .arg(name.toStdString())
                        .arg(usage(commands).toStdString()));

    QCommandLineParser parser;
    parser.setApplicationDescription(command->summary);
    const QCommandLineOption help = parser.addHelpOption();
    parser.addOption({"json", "Print JSON."});
    const QCommandLineOption remote(
        "gpu-command", "Reach the GPU through a command, such as 'ssh lab warpwalk-cli'.",
        "COMMAND");
    // These work on the machine that they run on.
    const bool mayBeRemote = name != "bench" && name != "record" && name != "program" &&
                             name != "inspect" && name != "mark";
    if (mayBeRemote) parser.addOption(remote);
    if (command->addOptions) command->addOptions(parser);
    if (!parser.parse(arguments)) throw Error(Message::verbatim(parser.errorText().toStdString()));
    if (parser.isSet(help)) parser.showHelp();
    if (!command->takesFiles && !parser.positionalArguments().isEmpty())
        throw Error(Engine::tr("'%1' belongs to no option.")
                        .arg(parser.positionalArguments().first().toStdString()));
    if (mayBeRemote) app::setGpuCommand(parser.value(remote));
    const ExitStatus status = command->run(parser);
    // On a full disk, a script must not take a cut report for a whole one.
    if (std::ferror(stdout) != 0) throw Error(Engine::tr("Standard output cannot be written."));
    return status;
}

ExitStatus fail(const char* message, ExitStatus status) {
    QTextStream(stderr) << "warpwalk-cli: " << QString::fromUtf8(message) << Qt::endl;
    return status;
}

} // namespace
} // namespace ww::cli

int main(int argc, char** argv) {
    using namespace ww::cli;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(WARPWALK_VERSION);
    try {
        return dispatch(QCoreApplication::arguments());
    } catch (const ww::Error& error) {
        if (error.kind() == ww::Error::Kind::GpuFault) return fail(error.what(), HasFindings);
        return fail(error.what(), error.kind() == ww::Error::Kind::NoGpu ? NoGpu : BadInput);
    } catch (const std::bad_alloc&) {
        return fail("This request needs more memory than the machine has.", BadInput);
    } catch (const std::exception& error) {
        return fail(error.what(), BadInput);
    }
}
