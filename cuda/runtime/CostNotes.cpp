// Why a program is slow, as far as counts can tell.

#include "cuda/runtime/Runtime.h"
#include "cuda/trace/MemoryCost.h"

namespace ww::runtime {

void Runtime::noteCosts() {
    constexpr std::uint64_t fewestBytes = 1 << 20;
    for (const trace::CostNote& note : trace::rankCosts(costs))
        reporter.note(note.message, note.place);
    std::uint64_t used = 0;
    for (const auto& [key, cost] : costs.accesses)
        if (!key.shared) used += cost.least * sectorBytes;
    if (!costs.lines.empty() && copiedBytes >= fewestBytes && copiedBytes >= used)
        reporter.note(Engine::tr("The program copies %1 bytes between host and device, and its "
                                 "kernels read and write %2. "
                                 "A GPU's own memory is far faster than that link, so keep data "
                                 "there for more work.")
                          .arg(copiedBytes)
                          .arg(used));
}

} // namespace ww::runtime
