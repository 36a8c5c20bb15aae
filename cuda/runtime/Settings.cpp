#include "cuda/runtime/Settings.h"

#include "cuda/runtime/Protocol.h"

#include <nlohmann/json.hpp>

#include <dlfcn.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace ww::runtime {

namespace {

/// This runs before main(), so the program has done nothing yet.
[[noreturn]] void restartUnderWarpwalk() {
    namespace fs = std::filesystem;
    Dl_info library{};
    ::dladdr(reinterpret_cast<void*>(readSettings), &library);
    std::vector<std::string> words{"warpwalk-cli", "launch", "--",
                                   fs::read_symlink("/proc/self/exe")};
    std::ifstream commandLine("/proc/self/cmdline");
    commandLine.ignore(std::numeric_limits<std::streamsize>::max(), '\0');
    for (std::string word; std::getline(commandLine, word, '\0');) words.push_back(word);
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    for (const char* cli : {"warpwalk-cli", "../../bin/warpwalk-cli"}) // as built, and as installed
        ::execv((fs::path(library.dli_fname).parent_path() / cli).c_str(), pointers.data());
    std::perror("This program was built to run under warpwalk-cli");
    std::_Exit(2);
}

} // namespace

RunSettings readSettings() {
    const char* text = std::getenv(settingsVariable);
    if (text == nullptr) restartUnderWarpwalk();
    const nlohmann::json given = nlohmann::json::parse(text);
    const std::string order = given.at("order");
    return {given.at("report"),
            given.at("terminal"),
            given.at("cudart"),
            given.at("ptxas"),
            given.at("cache"),
            given.at("journal"),
            given.at("first_kept"),
            given.at("files"),
            findGpuModel(given.at("device").get<std::string>()),
            *scheduleNames.find(given.at("schedule").get<std::string>()),
            order.empty() ? std::nullopt : std::optional(std::stoull(order)),
            given.at("checks"),
            given.at("has_timeout")};
}

} // namespace ww::runtime
