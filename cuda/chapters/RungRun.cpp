#include "cuda/chapters/RungRun.h"

#include "cuda/launch/CheckedLaunch.h"

#include <sstream>

namespace ww::chapters {
namespace {

Facts countsOf(const Counters& all, const trace::Costs& costs, std::size_t launches) {
    std::uint64_t globalAtomics = 0;
    for (const auto& [key, cost] : costs.accesses)
        if (key.kind == trace::AccessCost::Kind::Atomic && !key.shared)
            globalAtomics += costs.lines.at(key.place).atomics;
    return {{"launches", launches},
            {"sectors", all.globalLoadSectors + all.globalStoreSectors},
            {"wavefronts", all.sharedLoadWavefronts + all.sharedStoreWavefronts},
            {"bank_conflicts", all.sharedBankConflicts},
            {"global_atomics", globalAtomics},
            {"barriers", all.barriers},
            {"warp_instructions", all.warpInstructions}};
}

RungRun runOf(const Chapter& chapter, const Chapter::Rung& rung, Compiler& compiler,
              const Progress& progress) {
    sim::Device device;
    std::map<std::string, std::uint64_t> addresses;
    checks::MemoryUse inputs;
    for (const Chapter::Array& array : chapter.arrays) {
        const sim::Allocation& made =
            device.allocate({array.name, evaluate(array.length, chapter.shown) * sizeOf(array.type),
                             sizeOf(array.type)});
        const std::vector<std::byte> contents = array.contents(chapter.shown);
        std::ranges::copy(contents, made.data);
        inputs.written.add(made.address, contents.size());
        addresses[array.name] = made.address;
    }
    const auto written = std::make_shared<std::ostringstream>();
    replay::JournalWriter journal(written, 0);
    journal.note(device, 0, inputs);

    RungRun run;
    FindingLog log;
    Counters counters;
    checks::DefinedMemory defined;
    std::vector<std::string> debugPtx;
    for (std::uint32_t number = 0; const Chapter::Call& call : rung.calls) {
        Compiled compiled = compiler.compile(rung.compileJob(call), progress);
        debugPtx.push_back(compiler.compile(rung.compileJob(call, /*debug=*/true), progress).ptx);
        const ptx::Kernel kernel = ptx::decode(std::move(compiled.ptx), compiled.entry);
        replay::LaunchEntry entry{.number = number,
                                  .symbol = kernel.entry,
                                  .launch = call.launch(chapter.shown),
                                  .arguments = call.parameters(kernel, chapter.shown, addresses)};
        for (const sim::Allocation* variable : device.variablesOf(kernel.module))
            entry.variables.push_back(variable->address);
        journal.beginLaunch(device, number, entry, *kernel.module);
        log.beginLaunch(number);
        launch::Care care = launch::Care::Exact;
        const launch::Result result = launch::run(
            {device, kernel, entry.launch, entry.arguments, {.progress = progress}, &defined}, care,
            log);
        journal.note(device, number++, result.use);
        counters += result.counters;
        run.costs += result.costs;
    }
    run.counts = countsOf(counters, run.costs, rung.calls.size());
    run.findings = log.findings();
    const sim::Allocation& result = *device.find(addresses.at(chapter.result));
    const ElementType type =
        std::ranges::find(chapter.arrays, chapter.result, &Chapter::Array::name)->type;
    for (std::uint64_t at = 0; at < result.bytes; at += result.elementBytes)
        run.result.push_back(readElement(type, result.data + at));
    const auto bytes = std::make_shared<const std::string>(written->str());
    run.replayer = std::make_shared<replay::Replayer>(
        std::make_shared<const replay::Journal>(std::as_bytes(std::span(*bytes)), bytes),
        std::move(debugPtx), ptx::syntax::onlyKernelFile);
    return run;
}

} // namespace

const RungRun& interpret(const Chapter& chapter, const Chapter::Rung& rung, Compiler& compiler,
                         const Progress& progress) {
    static std::mutex mutex;
    static std::map<const Chapter::Rung*, RungRun> known;
    const std::scoped_lock lock(mutex);
    if (!known.contains(&rung)) known.emplace(&rung, runOf(chapter, rung, compiler, progress));
    return known.at(&rung);
}

std::vector<Waypoint> walk(const Chapter::Rung& rung, const RungRun& run, std::uint64_t block,
                           std::uint32_t thread, const Progress& progress) {
    std::vector<Waypoint> way;
    for (std::size_t launch = 0; launch < rung.calls.size(); ++launch) {
        const Launch shape = run.replayer->shapeOf(launch);
        const std::uint32_t own = std::min(thread, shape.threads() - 1);
        replay::BlockTrace trace = run.replayer->trace(
            launch, std::min(block, shape.grid.count() - 1), own / lanesPerWarp, progress);
        for (replay::Array& array : trace.arrays)
            if (rung.sharedRows.contains(array.name))
                array.rowLength = rung.sharedRows.at(array.name);
        const auto steps = std::make_shared<const replay::ThreadSteps>(
            std::make_shared<const replay::BlockTrace>(std::move(trace)), own);
        for (int step = 0; step < steps->count(); ++step)
            if (!steps->stopAt(step) || !steps->usesAt(step).empty()) way.push_back({steps, step});
    }
    return way;
}

} // namespace ww::chapters
