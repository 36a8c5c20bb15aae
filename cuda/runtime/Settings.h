#pragma once

#include "cuda/models/GpuModel.h"

#include <map>

namespace ww::runtime {

/// What the program is to be run with: see Protocol.h.
struct RunSettings {
    std::string report;
    std::string terminal;
    std::string cudart;
    std::string ptxas;
    std::string cacheFolder;
    std::string journal; ///< empty for none
    std::uint64_t firstKeptLaunch = 0;
    std::map<std::string, std::string> files;
    GpuModel gpu;
    Schedule schedule = Schedule::Volta;
    std::optional<std::uint64_t> order;
    bool checks = true;
    bool hasTimeout = false; ///< the user has said how long the program may take
};

/// From the environment. A program that Warpwalk did not start is started again by it.
RunSettings readSettings();

} // namespace ww::runtime
