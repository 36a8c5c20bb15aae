#pragma once

#include "cuda/compiler/Signatures.h"
#include "cuda/findings/Finding.h"
#include "cuda/reduction/Request.h"
#include "cuda/reduction/Timing.h"
#include "cuda/support/Settings.h"
#include "cuda/trace/BlockSteps.h"
#include "cuda/trace/Counters.h"

namespace ww {

/// What one block took from the input and left in global memory.
struct BlockSummary {
    std::uint64_t block = 0;
    std::uint64_t loads = 0; ///< input elements
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    std::optional<double> output; ///< its only value, where it wrote just one
    bool atomic = false;          ///< that value went through an atomic
    bool collects = false;        ///< it read what other blocks wrote
};

struct LaunchReport {
    Launch launch;
    bool interpreted = false; ///< wholly, or its watched block alone
    Counters counters;
    std::vector<BlockSummary> blocks; ///< the first ones, the last and the watched one, in order
    std::optional<BlockSteps> trace;
};

/// The code that ran, with what was guessed about it.
struct Listing {
    std::string fileName;
    std::string source;
    std::string ptx;
    std::string kernel;
    std::vector<Argument> arguments;
    std::vector<KernelSignature> kernels;
    bool cooperative = false;
    std::uint64_t outputLength = 0;
    std::uint32_t staticSharedBytes = 0;
    std::string watchedSource = {}; ///< where a later launch is watched, and has another source
};

/// `kernel` stands for the variant in a request of the user's own.
Configuration configurationOf(const Request& request, const Launch& first,
                              const std::string& kernel = {});

struct Report {
    Request request;
    Listing listing;
    std::vector<LaunchReport> launches;
    bool watchedBlockOnly = false; ///< too large to interpret whole

    std::optional<double> interpreterResult;
    std::optional<double> gpuResult;
    std::optional<double> expected;
    std::optional<double> unfitting; ///< the true result, where the type cannot hold it
    double tolerance = 0;
    std::vector<double> output; ///< under Operation::None
    std::optional<bool> gpuOutputMatches;
    std::string printed; ///< by the kernel's printf
    std::vector<Finding> findings;
    std::vector<Message> notes; ///< what the reader should know, though it is no fault

    bool ranOnGpu = false;
    std::optional<Timing> timing;
    Message gpuNote; ///< why a GPU that is present did not run it

    [[nodiscard]] std::optional<double> result() const {
        return gpuResult ? gpuResult : interpreterResult;
    }
    /// Whether the result is what the CPU gets in the same type, overflow and all.
    [[nodiscard]] std::optional<bool> matchesCpu() const;
    /// True only for the true result, from a kernel that no other input has shown to be wrong.
    [[nodiscard]] std::optional<bool> correct() const;
    [[nodiscard]] const BlockSteps* trace() const;
    [[nodiscard]] bool endangersGpu() const;
    [[nodiscard]] Configuration configuration() const;
    /// Of the whole run, and of one step of the watched block.
    [[nodiscard]] Facts facts(int step) const;
};

} // namespace ww
