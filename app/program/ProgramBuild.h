#pragma once

#include "cuda/ptx/Syntax.h"
#include "cuda/support/Limits.h"
#include "cuda/support/Progress.h"

#include <QMap>
#include <QStringList>

namespace ww::app {

/// A user's whole program. Paths are as the user typed them.
struct ProgramSources {
    QStringList files;
    QStringList includeFolders;
    QStringList defines; ///< NAME or NAME=VALUE
    int arch = limits::oldestCapability;
    bool forGpu = false; ///< linked with NVIDIA's runtime in place of Warpwalk's
    QString folder = {}; ///< that the paths start from, if not the current one
};

struct BuiltProgram {
    QString executable;
    /// The user's sources and headers, from real path to the name to show.
    QMap<QString, QString> files;

    /// Those, for a module of this program.
    [[nodiscard]] ptx::syntax::UserFiles userFiles() const;
};

/// By its suffix: a source, and no header.
bool isCompiled(const QString& path);

/// Builds with nvcc, unless the cache has this program and none of its files has changed. Nothing
/// of the program runs. Throws an Error with the compiler's messages, or Cancelled.
BuiltProgram buildProgram(const ProgramSources& sources, const Progress& progress = {});

/// The PTX of each .cu file with the names of its variables, from nvcc -G. As buildProgram().
std::vector<std::string> buildDebugPtx(const ProgramSources& sources,
                                       const Progress& progress = {});

/// Says what to install, unless there is a host compiler and an nvcc whose programs can be run.
void requireProgramToolkit(bool forGpu = false);
/// Beside the programs where they were built, and in lib/warpwalk once installed.
QString runtimeLibrary();

} // namespace ww::app
