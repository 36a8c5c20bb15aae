#pragma once

#include <QCommandLineParser>
#include <QJsonObject>

namespace ww::cli {

enum ExitStatus : std::uint8_t { Clean = 0, HasFindings = 1, BadInput = 2, NoGpu = 3 };

/// A subcommand. Every one has --json and --help. An Error that it throws becomes a message on
/// standard error and the matching exit status.
struct Command {
    QString name;
    QString summary; ///< empty for those that only Warpwalk itself calls
    void (*addOptions)(QCommandLineParser&);
    ExitStatus (*run)(const QCommandLineParser&);
    bool takesFiles = false;
};

void print(const QString& text);
void printJson(const QJsonObject& object);
/// Says on standard error if another machine's could not be reached.
bool findsGpu();

Command programCommand();
Command inspectCommand();
Command launchCommand();
Command markCommand();
Command runCommand();
Command variantsCommand();
Command devicesCommand();
Command sweepCommand();
Command benchCommand();
Command recordCommand();
Command occupancyCommand();
Command streamsCommand();
Command gpuJobCommand();
Command compileCommand();
Command fetchCommand(); ///< on Windows only

} // namespace ww::cli
