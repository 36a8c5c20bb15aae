#pragma once

#include <string>

namespace ww::runtime {

/// What ptxas says of all of a module's kernels when it assembles them for a GPU; empty if it
/// cannot be run. Answers are kept in a folder.
std::string assemblerLog(const std::string& ptxas, const std::string& ptx, int capability,
                         const std::string& cacheFolder);

} // namespace ww::runtime
