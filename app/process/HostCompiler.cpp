#include "app/process/HostCompiler.h"

#include "cuda/compiler/Toolkit.h"

#include <QStandardPaths>

namespace ww::app {

void requireHostCompiler() {
    if (!runsHostCode)
        throw Error(Engine::tr(
            "On Windows, Warpwalk runs kernels but no host code. For a whole program, install "
            "Warpwalk for Linux in WSL2."));
    if (!toolkit().nvcc)
        throw ToolkitMissing(
            Engine::tr("A source with host code needs nvcc, which was not found."));
    if (qEnvironmentVariableIsEmpty("NVCC_CCBIN") && // where the user names another to nvcc
        QStandardPaths::findExecutable("g++").isEmpty())
        throw Error(
            Engine::tr("A source with host code needs the C++ compiler g++, which was not found. "
                       "Install it with:\n%1")
                .arg("sudo apt install g++       (Debian, Ubuntu)\n"
                     "sudo dnf install gcc-c++   (Fedora)"));
}

} // namespace ww::app
