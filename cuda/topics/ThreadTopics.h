#pragma once

#include "cuda/topics/Mapping.h"
#include "cuda/topics/TopicRun.h"
#include "cuda/topics/WarpAccess.h"
#include "cuda/topics/WarpPaths.h"

namespace ww::topics {

/// A launch of a kernel in kernels/threads, whose file has the kernel's name.
struct ThreadsCall {
    std::string kernel;
    Launch launch;
    std::vector<TopicArgument> arguments;

    [[nodiscard]] std::string file() const { return "threads/" + kernel + ".cu"; }
    TopicRun interpret(Compiler& compiler, const sim::Options& options,
                       const std::vector<sim::Observer*>& observers = {}) const {
        return runTopicKernel(decodeTopicKernel(compiler, file(), kernel, options.progress), launch,
                              arguments, options, observers);
    }
};

/// Throws an Error for a launch that CUDA refuses, or that is too large to draw.
ThreadsCall callFor(const MappingQuestion& question);
ThreadsCall callFor(const AccessQuestion& question);
ThreadsCall callFor(const PathQuestion& question);

/// These interpret the call and watch it.
Mapping observe(Compiler& compiler, const MappingQuestion& question, const Progress& progress = {});
WarpAccess observe(Compiler& compiler, const AccessQuestion& question,
                   const Progress& progress = {});
WarpPaths observe(Compiler& compiler, const PathQuestion& question, const Progress& progress = {});

} // namespace ww::topics
