#pragma once

#include "app/program/ProgramRun.h"
#include "cuda/replay/Replayer.h"

namespace ww::app {

/// A run of a program that can be stepped through afterwards.
struct KeptRun {
    BuiltProgram program;
    ProgramReport report;
    std::shared_ptr<replay::Replayer> replayer;
};

/// Builds a program for running and for stepping, and runs it with all checks. Throws as
/// buildProgram().
KeptRun runAndKeep(const ProgramSources& sources, ProgramOptions options, const Progress& progress);

/// Gives the findings' elements their arrays' declared shapes. That may take a build of
/// each unit. The findings name their files from `folder`.
void shapeElements(ProgramReport& report, const QString& folder,
                   const std::vector<ProgramSources>& units, const Progress& progress);

} // namespace ww::app
