#include "cuda/reduction/Report.h"

#include <algorithm>

namespace ww {

Configuration configurationOf(const Request& request, const Launch& first,
                              const std::string& kernel) {
    const std::string& name = request.user ? kernel : request.variant;
    return {name, request.type, request.op, request.n, first.block, first.grid};
}

std::optional<bool> Report::matchesCpu() const {
    if (!expected) return std::nullopt;
    const std::optional<double> value = result();
    if (value) return Reference{*expected}.accepts(*value, tolerance);
    return findings.empty() ? std::nullopt : std::optional(false);
}

std::optional<bool> Report::correct() const {
    const std::optional<bool> matches = matchesCpu();
    if (matches != true) return matches;
    if (std::ranges::count(findings, FindingKind::WrongResult, &Finding::kind) > 0) return false;
    return unfitting ? std::nullopt : matches;
}

const BlockSteps* Report::trace() const {
    if (request.watch.launch >= launches.size()) return nullptr;
    const std::optional<BlockSteps>& watched = launches[request.watch.launch].trace;
    return watched ? &*watched : nullptr;
}

bool Report::endangersGpu() const { return std::ranges::any_of(findings, &Finding::endangersGpu); }

Configuration Report::configuration() const {
    return configurationOf(request, launches.front().launch, listing.kernel);
}

Facts Report::facts(int step) const {
    Facts all;
    const auto add = [&](const char* name, auto count) { all[name] = static_cast<double>(count); };
    add("launches", launches.size());
    add("findings", findings.size());
    if (result()) add("result", *result());
    const BlockSteps* watched = trace();
    if (watched == nullptr) return all;
    add("blocks", watched->launch.grid.count());
    add("warps", watched->launch.warps());
    add("steps", watched->steps.size());
    const Counters& counters = launches[request.watch.launch].counters;
    add("global_load_sectors", counters.globalLoadSectors);
    add("atomics", counters.atomics);
    if (step < 0 || step >= std::ssize(watched->steps)) return all;
    const Step& current = watched->steps[step];
    add("active_threads", current.activeThreads);
    add("active_warps", current.activeWarps);
    add("divergent_warps", current.divergentWarps);
    add("bank_conflicts", current.bankConflicts);
    return all;
}

} // namespace ww
