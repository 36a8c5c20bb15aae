#pragma once

#include "cuda/compiler/Compiler.h"
#include "cuda/models/Readings.h"

namespace ww::gpu {

/// How one kind of experiment is carried out.
struct Procedure {
    std::string name;
    /// The source of its kernels among topicFiles(). The folder names its part of a recording.
    std::string file;
    /// Throws an Error for settings that it cannot read or that pass its limits: they may come
    /// from anybody's saved file.
    Table (*run)(const Experiment&, Compiler&);
    /// The experiments that a recording holds.
    std::vector<Experiment> recorded;
    std::string code = {}; ///< in place of that file's, where it has several

    [[nodiscard]] std::string part() const { return file.substr(0, file.find('/')); }
    [[nodiscard]] std::string fingerprint() const;
};

std::span<const Procedure> procedures();
/// Throws an Error.
const Procedure& findProcedure(std::string_view name);

/// Carries an experiment out on the GPU. The driver reads its number of connections only once,
/// so this must be the first use of the GPU in the process.
Readings conduct(const Experiment& experiment, Compiler& compiler);

} // namespace ww::gpu
