#pragma once

#include "cuda/compiler/Compiler.h"
#include "cuda/compiler/KernelFiles.h"

namespace ww {

/// One kernel of a file among topicFiles().
inline Compiled compileTopicKernel(Compiler& compiler, std::string_view file, std::string kernel,
                                   const Progress& progress = {}) {
    const CompileJob job{
        .source = std::string(topicFile(file).text), .kernel = std::move(kernel), .builtIn = true};
    return compiler.compile(job, progress);
}

} // namespace ww
