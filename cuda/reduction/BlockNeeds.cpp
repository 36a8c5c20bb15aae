#include "cuda/reduction/BlockNeeds.h"
#include "cuda/reduction/UserKernel.h"

#include <regex>

namespace ww {
namespace {

std::optional<std::uint32_t> numberBefore(const std::string& words, const std::string& log) {
    std::smatch match;
    if (!std::regex_search(log, match, std::regex("([0-9]+) " + words))) return std::nullopt;
    return std::stoul(match[1]);
}

} // namespace

BlockNeeds needsOf(const Prepared& prepared, Compiler& compiler) {
    const PreparedLaunch& first = prepared.launches.front();
    const std::string log =
        compiler.assemblerLog({.source = prepared.listing.source,
                               .kernel = prepared.listing.kernel,
                               .defines = prepared.request.user ? userCompileJob(prepared).defines
                                                                : std::vector<std::string>(),
                               .builtIn = true},
                              prepared.device.capability);
    const std::optional<std::uint32_t> registers = numberBefore("registers", log);
    if (!registers) throw Error(Engine::tr("The compiler gave no register count: %1").arg(log));
    return {first.launch.threads(), *registers,
            first.launch.sharedBytes + numberBefore("bytes smem", log).value_or(0)};
}

} // namespace ww
