#include "cuda/timing/experiments/Procedure.h"

#include "cuda/compiler/CodeFingerprint.h"
#include "cuda/compiler/KernelFiles.h"
#include "cuda/gpu/Driver.h"
#include "cuda/timing/Meter.h"
#include "cuda/timing/experiments/ChapterProcedures.h"
#include "cuda/timing/experiments/HardwareProcedures.h"
#include "cuda/timing/experiments/MemoryExperiments.h"
#include "cuda/timing/experiments/StreamsExperiment.h"

#include <algorithm>

namespace ww::gpu {

std::string Procedure::fingerprint() const {
    return fingerprintOfCode(code.empty() ? topicFile(file).text : code);
}

std::span<const Procedure> procedures() {
    static const std::vector<Procedure> all = [] {
        std::vector<Procedure> some{
            placementProcedure(),      bandwidthByWarpsProcedure(), cooperativeLimitProcedure(),
            streamsProcedure(),        memory::lifeProcedure(),     memory::spacesProcedure(),
            memory::copiesProcedure(), memory::overlapProcedure(),  memory::staleProcedure(),
            memory::tripProcedure(),
        };
        for (const chapters::Chapter& chapter : chapters::all())
            some.push_back(procedureOf(chapter));
        return some;
    }();
    return all;
}

const Procedure& findProcedure(std::string_view name) {
    const auto found = std::ranges::find(procedures(), name, &Procedure::name);
    if (found == procedures().end())
        throw Error(Engine::tr("There is no experiment '%1'.").arg(std::string(name)));
    return *found;
}

Readings conduct(const Experiment& experiment, Compiler& compiler) {
    const Procedure& procedure = findProcedure(experiment.name);
    const GpuModel gpu = findGpu();
    check(cudaSetDevice(0)); // makes the context that modules are loaded into
    return {experiment, Origin::Measured, gpu, procedure.fingerprint(),
            procedure.run(experiment, compiler)};
}

} // namespace ww::gpu
