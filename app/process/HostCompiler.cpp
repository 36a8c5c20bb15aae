#include "app/process/HostCompiler.h"

#include <QStandardPaths>

namespace ww::app {

std::optional<Message> missingHostCompiler() {
    if (!qEnvironmentVariableIsEmpty("NVCC_CCBIN") || // the user has named another to nvcc
        !QStandardPaths::findExecutable("g++").isEmpty())
        return std::nullopt;
    return Engine::tr("A source with host code needs the C++ compiler g++, which was not found. "
                      "Install it with:\n%1")
        .arg("sudo apt install g++       (Debian, Ubuntu)\n"
             "sudo dnf install gcc-c++   (Fedora)");
}

} // namespace ww::app
