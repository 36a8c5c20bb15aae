#pragma once

#include "cuda/compiler/Compiler.h"

#include <QByteArray>

namespace ww::app {

/// Compiles a user's source in child processes that can be killed: with NVRTC, or with nvcc where
/// it has host code. That code is compiled at most, never run.
Compiled compileIsolated(const CompileJob& job, const Progress& progress);

/// The child's side: a job in, the answer out.
QByteArray answerCompileJob(const QByteArray& bytes);

/// The registers a thread that ptxas gives a kernel on such a GPU; none if there is no answer.
std::optional<std::uint32_t> assembledRegisters(const std::string& ptx, const std::string& entry,
                                                int capability, const Progress& progress);

} // namespace ww::app
