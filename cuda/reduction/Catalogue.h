#pragma once

#include "cuda/models/GpuModel.h"
#include "cuda/reduction/Request.h"
#include "cuda/support/Message.h"

namespace ww {

/// A built-in kernel. Its source is resources/kernels/<entry>.cu.
struct Variant {
    /// How the automatic grid is chosen.
    enum class Grid : std::uint8_t {
        CoversInput, ///< as many blocks as the input needs
        FillsDevice, ///< no more than are resident at once: threads loop over the rest
        Tuned,       ///< block and grid both follow from the input's size and the device
    };

    std::string name;
    Message title;
    Message fixes;
    Message limits;
    std::string arguments = "in,out,n";
    Grid grid = Grid::CoversInput;
    std::uint32_t elementsPerThread = 1;
    bool dynamicShared = true; ///< one element a thread
    bool singleLaunch = false; ///< leaves the whole result in out[0]
    bool needsClearOutput = false;
    bool templatedOnBlock = false;
    bool unsafe = false;
    int arch = 75;
    /// What Mark Harris's "Optimizing Parallel Reduction in CUDA" (2007) gives for the kernel that
    /// it descends from: a G80 summing 2^22 ints in blocks of 128 threads.
    std::optional<double> g80Milliseconds;

    /// The kernel's name, which is also its file's.
    [[nodiscard]] std::string entry() const;
    /// For any type and operation: see PlainSource.h.
    [[nodiscard]] std::string_view source() const;
    /// Changes whenever the code that it is compiled from does, but not with its comments.
    [[nodiscard]] std::string fingerprint() const;
};

/// The ladder, slowest rung first.
std::span<const Variant> variants();
/// Throws an Error that lists the known names.
const Variant& findVariant(std::string_view name);

} // namespace ww
