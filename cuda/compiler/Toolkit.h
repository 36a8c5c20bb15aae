#pragma once

#include "cuda/support/Message.h"

#include <filesystem>
#include <optional>

namespace ww {

#ifdef _WIN32
inline constexpr bool runsHostCode = false;
#else
inline constexpr bool runsHostCode = true;
#endif

/// The parts of a CUDA Toolkit that compile. None is linked, so the programs start without them.
struct Toolkit {
    std::filesystem::path nvrtc;
    std::vector<std::filesystem::path> includeFolders;
    std::optional<std::filesystem::path> nvcc;
    int majorVersion = 0;
    std::filesystem::path cudart;

    /// Where there is an nvcc.
    [[nodiscard]] std::filesystem::path ptxas() const { return nvcc->parent_path() / "ptxas"; }
};

/// Something has to be compiled, and the tool for it is not installed. Says what to install.
class ToolkitMissing : public Error {
public:
    explicit ToolkitMissing(const Message& need);
};

/// The first toolkit of version 12 or 13 in the places that docs/installing.md lists. A search that
/// fails is repeated next time, so installing one takes no restart. Throws ToolkitMissing.
const Toolkit& toolkit();

/// Where a user's own copy of NVIDIA's wheels is looked for.
std::filesystem::path wheelsFolder();

} // namespace ww
