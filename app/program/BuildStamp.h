#pragma once

#include "app/program/ProgramBuild.h"

namespace ww::app {

// What warpwalk-nvcc compiles carries the names of its sources, folders and macros. With these, a
// finding's array can be looked up in a debug build, long after the Makefile has run.

/// Of an nvcc command in the current folder. It is one word, which no shell changes.
QString stampFor(QStringList arguments);
/// One for each compilation that went into a program.
std::vector<ProgramSources> sourcesStampedIn(const QString& executable);

} // namespace ww::app
