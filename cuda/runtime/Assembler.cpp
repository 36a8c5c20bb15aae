#include "cuda/runtime/Assembler.h"

#include "cuda/support/Fingerprint.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace ww::runtime {

std::string assemblerLog(const std::string& ptxas, const std::string& ptx, int capability,
                         const std::string& cacheFolder) {
    const std::string arch = "-arch=sm_" + std::to_string(capability);
    const std::string log = cacheFolder + '/' + fingerprintOf(ptxas + arch + ptx) + ".log";
    if (std::error_code ignored; !std::filesystem::exists(log, ignored)) {
        std::filesystem::create_directories(cacheFolder, ignored);
        const std::string draft = log + std::to_string(::getpid());
        const std::string source = draft + ".ptx";
        std::ofstream(source) << ptx;
        posix_spawn_file_actions_t streams;
        posix_spawn_file_actions_init(&streams);
        posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, draft.c_str(), O_WRONLY | O_CREAT,
                                         0600);
        posix_spawn_file_actions_adddup2(&streams, STDERR_FILENO, STDOUT_FILENO);
        const std::array<const char*, 7> words{ptxas.c_str(), arch.c_str(), "-v",
                                               "-o",          "/dev/null",  source.c_str()};
        if (pid_t child = 0; posix_spawn(&child, words[0], &streams, nullptr,
                                         const_cast<char**>(words.data()), environ) == 0)
            ::waitpid(child, nullptr, 0);
        posix_spawn_file_actions_destroy(&streams);
        std::filesystem::remove(source, ignored);
        std::filesystem::rename(draft, log, ignored);
    }
    return (std::ostringstream() << std::ifstream(log).rdbuf()).str();
}

} // namespace ww::runtime
