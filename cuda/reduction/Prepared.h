#pragma once

#include "cuda/compiler/Compiler.h"
#include "cuda/ptx/Kernel.h"
#include "cuda/reduction/Report.h"

namespace ww {

/// One launch, ready for the interpreter or for a GPU.
///
/// Buffers: `in` and `in2` each hold the launch's n elements, which for a later launch are the
/// `out` of the one before. `out` starts as the operation's identity and the others as zeros.
struct PreparedLaunch {
    Launch launch;
    std::shared_ptr<const ptx::Kernel> program;
    std::vector<Argument> arguments;
    ElementType type = ElementType::I32;
    Operation op = Operation::Sum;
    std::uint64_t outputLength = 1; ///< elements; the last launch's, combined, are the result
    std::map<Role, std::string> names = {}; ///< of buffers, where the user's parameters give them
    std::uint64_t secondInputFrom = 0;      ///< as in UserKernel
    double outputStart = 0;                 ///< in place of an identity, under Operation::None

    /// The buffers that its arguments refer to.
    [[nodiscard]] std::vector<Role> buffers() const;
    [[nodiscard]] std::string nameOf(Role buffer) const {
        return names.contains(buffer) ? names.at(buffer) : roleNames(buffer);
    }
    [[nodiscard]] std::uint64_t bytesOf(Role buffer) const;
    /// The kernel's parameter block, given where each buffer lies.
    [[nodiscard]] std::vector<std::byte>
    parameters(const std::function<std::uint64_t(Role)>& addressOf) const;
};

/// A request, compiled and planned.
struct Prepared {
    Request request;
    GpuModel device;
    Listing listing;
    std::vector<PreparedLaunch> launches;
    std::vector<Message> notes;
    bool takesUnsigned = false;    ///< so a negative input would be misread
    bool stalls = false;           ///< the launches do not get down to one value
    bool needsClearOutput = false; ///< resetting `out` is part of every call, so it is timed too

    /// The longest chain of operations that any one element can pass through.
    [[nodiscard]] std::uint64_t additions() const;
    /// The last launch's output, combined. None under Operation::None, or if the launches stall.
    [[nodiscard]] std::optional<double> resultOf(std::span<const double> output) const;
};

/// Throws an Error where the launch does not suit its kernel or the GPU.
void validate(const PreparedLaunch& prepared, const GpuModel& device);

/// Validates, compiles and plans. Automatic grids follow from `device`. Throws Error.
Prepared prepare(const Request& request, const GpuModel& device, Compiler& compiler,
                 const Progress& progress = {});

} // namespace ww
