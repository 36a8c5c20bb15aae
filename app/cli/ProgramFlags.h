#pragma once

#include "app/program/ProgramRun.h"

#include <QCommandLineParser>

namespace ww::cli {

void addProgramFlags(QCommandLineParser& parser);
/// These throw an Error. `arguments` are the program's own.
app::ProgramOptions programOptionsFrom(const QCommandLineParser& parser,
                                       const QStringList& arguments);
std::pair<app::ProgramSources, app::ProgramOptions> programFrom(const QCommandLineParser& parser);

} // namespace ww::cli
