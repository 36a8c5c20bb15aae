#pragma once

#include "app/program/ProgramBuild.h"
#include "app/program/ProgramReport.h"

#include <chrono>

namespace ww::app {

struct ProgramOptions {
    QStringList arguments;
    bool onGpu = false; ///< as it was built
    std::string device = "h200";
    Schedule schedule = Schedule::Volta;
    std::optional<std::uint64_t> order;
    bool checks = true;
    /// It replaces every default limit on time.
    std::optional<std::chrono::milliseconds> timeout;
    bool capturesOutput = false; ///< or else the program writes to this process's own streams
    QString terminal;            ///< the path of one to show progress on
    std::optional<QByteArray> input = {}; ///< in place of this process's own standard input
    QString workingFolder = {};
    QString journal = {}; ///< a file to keep the device's memory in, for a Replayer
    std::uint64_t firstKeptLaunch = 0;
};

/// Runs the user's host code, natively and with their rights, in a child process. A request to stop
/// ends it, and still gives a report.
ProgramReport runProgram(const BuiltProgram& program, const ProgramOptions& options,
                         const Progress& progress = {});

} // namespace ww::app
