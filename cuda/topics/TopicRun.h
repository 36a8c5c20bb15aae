#pragma once

#include "cuda/compiler/Compiler.h"
#include "cuda/sim/Device.h"

#include <map>
#include <variant>

namespace ww::topics {

/// What an `int*` parameter points to.
struct TopicArray {
    std::string name;
    std::vector<std::int32_t> values;
};
/// An array, or an integer of any width.
using TopicArgument = std::variant<TopicArray, std::int64_t>;

struct TopicRun {
    sim::Outcome outcome;
    std::vector<Finding> findings; ///< those that execution itself meets: no race is looked for
    std::map<std::string, std::vector<std::int32_t>> arrays; ///< as the kernel left them
};

/// One kernel of a file among topicFiles(), ready for the interpreter.
ptx::Kernel decodeTopicKernel(Compiler& compiler, std::string_view file, const std::string& kernel,
                              const Progress& progress = {});

/// Interprets one launch, with an argument for each of the kernel's parameters.
TopicRun runTopicKernel(const ptx::Kernel& program, const Launch& launch,
                        const std::vector<TopicArgument>& arguments,
                        const sim::Options& options = {},
                        const std::vector<sim::Observer*>& observers = {});

} // namespace ww::topics
